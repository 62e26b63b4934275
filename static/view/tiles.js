// A chart's tile: its number and grade, or that it is started, or its solved pattern and time.

import { FILLED } from "../state/marks.js";
import { drawing, find, make, setAttributes } from "./dom.js";
import { formatTime } from "./words.js";

/** @import { Played } from "../state/progress.js" */

/**
 * @param {Record<string, string>} attributes
 * @param {string} name Spoken.
 * @param {string} number Shown.
 * @param {string} caption
 */
export const makeTile = (attributes, name, number, caption) =>
  make(
    "a",
    { class: "tile", "data-name": name, ...attributes },
    make("span", { class: "face" }, number),
    make("span", { class: "caption" }, caption),
  );

/** @param {HTMLElement} tile @param {Played | undefined} played */
export function showProgress(tile, played) {
  if (!played) return;
  const { result, width, height } = played;
  const ranked = "records" in document.body.dataset && result?.rank;
  const time = result && (result.state === "assisted" ? "with help" : formatTime(result.ms));
  const spoken = result ? `finished, ${time}${ranked ? ", on the records" : ""}` : "started";
  setAttributes(tile, {
    "data-progress": result ? "finished" : "started",
    "data-ranked": Boolean(ranked),
    "aria-label": `${tile.dataset.name}, ${spoken}`,
  });
  find(".caption", tile).textContent = time ? `${ranked ? "★ " : ""}${time}` : "started";
  if (!result) return;
  const squares = [...result.marks].map((mark, cell) =>
    mark === FILLED ? `M${cell % width} ${Math.floor(cell / width)}h1v1h-1z` : "",
  );
  find(".face", tile).replaceChildren(drawing(`0 0 ${width} ${height}`, { pattern: squares.join("") }));
}
