// A chart's tile: its number and grade, or that it is started, or its solved pattern and time.

import { find, make, setAttributes } from "./dom.js";
import { thumbnail } from "./shapes.js";
import { formatTime } from "./words.js";

/** @import { Played } from "../state/progress.js" */

/** @type {WeakMap<HTMLElement, Played>} */
const shown = new WeakMap();

/** @param {string} href @param {string} name Spoken. @param {string} number Shown. */
export const makeTile = (href, name, number) =>
  make(
    "a",
    { class: "tile", href, "data-name": name, "aria-label": name },
    make("span", { class: "face" }, number),
    make("span", { class: "caption" }),
  );

/** @param {HTMLElement} tile @param {Played | undefined} played */
export function showProgress(tile, played) {
  if (!played || shown.get(tile) === played) return;
  shown.set(tile, played);
  const record = "records" in document.body.dataset && played.results.find(({ rank }) => rank === 1);
  const [result, fastest] = [record || played.result, Boolean(record)];
  const time = result && (result.state === "assisted" ? "with help" : formatTime(result.ms));
  const spoken = result ? `finished, ${time}${fastest ? ", the fastest on the records" : ""}` : "started";
  setAttributes(tile, {
    "data-progress": result ? "finished" : "started",
    "data-ranked": fastest,
    "aria-label": `${tile.dataset.name}, ${spoken}`,
  });
  find(".caption", tile).textContent = time ? `${fastest ? "★ " : ""}${time}` : "started";
  tile.querySelector("svg")?.remove();
  if (result) tile.prepend(thumbnail(played, result.marks));
}
