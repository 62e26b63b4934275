// Hands the progress file to the browser and takes one from it. Each returns a sentence for the player.

import { plural } from "../games/counting.js";
import { today } from "../state/dates.js";
import { exportProgress, importProgress, Refusal } from "../state/transfer.js";
import { saveAsFile } from "../view/share.js";
import { gatherSecrets } from "./set-links.js";

/** @import { Store } from "../state/store.js" */
/** @import { Changes } from "../state/transfer.js" */

/** @param {Store} store */
export function download(store) {
  gatherSecrets();
  const name = `puzzle-atlas-${today()}.json`;
  saveAsFile(name, "application/json", exportProgress(store));
  const hasSecrets = store.all("maker").some(([, { secret }]) => secret);
  return hasSecrets
    ? `Exported as ${name}. It holds the secret links of your sets, so keep it to yourself.`
    : `Exported as ${name}.`;
}

/** @param {Store} store @param {File} file */
export async function restore(store, file) {
  try {
    const changes = await importProgress(store, file);
    if (!changes.saved)
      return `“${file.name}” was read, but this browser could not save all of it. Keep the file.`;
    return describe(changes) || `“${file.name}” holds nothing that this browser lacks.`;
  } catch (error) {
    return `“${file.name}” ${error instanceof Refusal ? error.message : "could not be read."} Nothing was changed.`;
  }
}

/** @param {Changes} changes */
function describe({ charts, boards, results, drafts, courses, sets }) {
  const sentences = [
    charts && `Imported progress on ${plural(charts, "chart")}.`,
    boards &&
      `On ${plural(boards, "chart")} both sides had played, so the boards are combined. Open one to see any cells that differed.`,
    results && `On ${plural(results, "chart")} both sides had finished, and both results are kept.`,
    drafts && `Imported ${plural(drafts, "draft")}; see Drafts in the editor. Where two differ, both stay.`,
    sets && `Imported the secret link of ${plural(sets, "set")}.`,
    courses && "Imported progress on the lessons.",
  ];
  return sentences.filter(Boolean).join(" ");
}
