// A position that one player sends to another, in the fragment of a chart's address, which no server sees.

import { BLANK, digest, FILLED, UNKNOWN } from "./marks.js";
import { boardMoves, emptyPosition } from "./moves.js";
import { withGivens } from "./puzzle.js";

/** @import { Board } from "./board.js" */

const PREFIX = "#marks=";
// Three cells make one digit in base 27.
const SIGNS = [UNKNOWN, FILLED, BLANK];

/** Tells a position that was altered, or is another puzzle's. @param {string} key @param {string} marks */
const seal = (key, marks) => digest(key + marks).slice(-6);

/**
 * Such as `#marks=c0d4-1f09be`, or "" if there is no mark to send.
 * @param {string} key @param {string} marks The player's own.
 */
export function fragmentOf(key, marks) {
  const trits = [...marks].map((mark) => SIGNS.indexOf(mark)).join("");
  if (!/[12]/.test(trits)) return "";
  const digits = trits.replace(/.{1,3}/g, (three) => Number.parseInt(three.padEnd(3, "0"), 3).toString(27));
  return `${PREFIX}${digits}-${seal(key, marks)}`;
}

/** The position's fragment in any text, or "". @param {string} text */
export const fragmentIn = (text) => new RegExp(`${PREFIX}[\\w-]*`).exec(text)?.[0] ?? "";

/**
 * The marks that were sent, or null if they are damaged.
 * @param {string} fragment @param {string} key @param {number} cells
 */
export function marksIn(fragment, key, cells) {
  const [digits] = fragment.slice(PREFIX.length).split("-");
  const trits = [...digits].map((digit) => Number.parseInt(digit, 27).toString(3).padStart(3, "0")).join("");
  const marks = [...trits.slice(0, cells)].map((trit) => SIGNS[Number(trit)]).join("");
  return marks.length === cells && fragmentOf(key, marks) === fragment ? marks : null;
}

/** @param {Board} board @param {string} marks */
export const isShowing = (board, marks) => withGivens(board.game, board.layout, marks) === board.marks;

/**
 * One step, which Undo reverses. The help is noted first, since the marks may finish the chart.
 * @param {Board} board @param {string} marks
 */
export function showSent(board, marks) {
  if (board.paused) board.tell({ type: "resume" });
  board.tell({ type: "hint" });
  board.play(boardMoves(marks.length).moveTo({ ...emptyPosition(marks.length), marks }));
}
