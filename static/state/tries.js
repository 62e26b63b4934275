// What the open Tries come to: which marks are in pencil, and which were supposed.

import { present } from "./history.js";

/** @import { History } from "./history.js" */
/** @import { Position } from "./moves.js" */

/**
 * How many Tries deep a cell's mark is, or 0 for ink.
 * @param {string[]} tries @param {string} marks @param {number} cell
 */
export const pencilDepth = (tries, marks, cell) =>
  tries.findLastIndex((before) => before[cell] !== marks[cell]) + 1;

/**
 * For each open Try, the cell of its earliest mark that still stands, or -1.
 * @param {History<Position>} history
 */
export function suppositions(history) {
  const { marks, tries } = present(history);
  const past = history.positions.slice(0, history.at + 1);
  return tries.map((before, depth) => {
    const upTo = tries[depth + 1] ?? marks;
    const firstIn = (/** @type {Position} */ position) =>
      [...position.marks].findIndex((mark, cell) => mark !== before[cell] && mark === upTo[cell]);
    const opened = past.findLastIndex((position) => position.tries.length <= depth);
    const first = past.slice(opened + 1).find((position) => firstIn(position) >= 0);
    return first ? firstIn(first) : -1;
  });
}
