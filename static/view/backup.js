// Hands the progress file to the browser and takes one from it. Each returns a sentence for the player.

import { today } from "../state/dates.js";
import { exportProgress, importProgress, Refusal } from "../state/transfer.js";
import { make } from "./dom.js";
import { plural } from "./words.js";

/** @import { Store } from "../state/store.js" */

/** @param {Store} store */
export function download(store) {
  const name = `puzzle-atlas-${today()}.json`;
  const href = URL.createObjectURL(new Blob([exportProgress(store)], { type: "application/json" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Exported as ${name}.`;
}

/** @param {Store} store @param {File} file */
export async function restore(store, file) {
  try {
    const { charts, saved } = await importProgress(store, file);
    if (!saved) return `“${file.name}” was read, but this browser could not save all of it. Keep the file.`;
    return charts
      ? `Imported progress on ${plural(charts, "chart")}.`
      : `“${file.name}” holds nothing newer.`;
  } catch (error) {
    return `“${file.name}” ${error instanceof Refusal ? error.message : "could not be read."} Nothing was changed.`;
  }
}
