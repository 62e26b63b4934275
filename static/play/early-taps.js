// The taps made on the page's own picture of the board, before this code came. See early/board.js.

import { ECHO_MS } from "../input/echoes.js";
import { sleep } from "../net/api.js";
import { BLANK, FILLED, UNKNOWN } from "../state/marks.js";
import { findAll, recall, remember } from "../view/dom.js";

/** @import { Screen } from "./screen.js" */
/** @typedef {{cell: number, mark: string, at: number}} EarlyTap */

/** A finger that is down just now may be beginning a hold, which takes this long to tell. */
export const pressSettled = () => document.querySelector("[data-pressed]") && sleep(400);

/** For how long the picture has shown a chart's givens with no clock. It answers once. @param {string} key */
export function shownEarly(key) {
  const at = recall(`shown:${key}`);
  remember(`shown:${key}`, null);
  return at ? Math.max(0, Date.now() - at) : 0;
}

/** In the order made, less the second half of a double tap on the page before. @returns {EarlyTap[]} */
export function earlyTaps() {
  const arrivedAt = recall("tap")?.at ?? 0;
  return findAll("[role=gridcell]")
    .flatMap(({ dataset }, cell) => {
      const at = Number(dataset.tapped);
      const counts = dataset.mark !== "unknown" && Math.abs(at - arrivedAt) >= ECHO_MS;
      return counts ? { cell, at, mark: dataset.mark === "filled" ? FILLED : BLANK } : [];
    })
    .sort((a, b) => a.at - b.at);
}

/** The picture showed no saved marks, so a tap on it undoes none. @param {Screen} screen @param {EarlyTap[]} taps */
export function playTaps({ board, view }, taps) {
  for (const { cell, mark } of taps) {
    if (board.solved || board.marks[cell] !== UNKNOWN) continue;
    view.place(cell);
    board.tap(cell, mark);
  }
}
