// A puzzle as the server describes it, and the few things that a board must know about its game.

import { UNKNOWN } from "./marks.js";

/** @import { Notes } from "./notes.js" */
/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {(number | "?" | null)[]} givens
 * @property {number[] | null} regions Each cell's region, in a game that has them.
 * @property {(number | null)[] | null} numbers Each region's given number.
 * @property {number[]} borders See `borderAt` in grid.js.
 * @property {string} borderPath The same borders as an SVG path.
 */
/**
 * @typedef {object} About
 * @property {string} key The puzzle's identity: its canonical link after the `?`.
 * @property {string} id "" for a linked puzzle.
 * @property {string} begins The first date of a daily or a weekly, or "".
 * @property {string} link
 * @property {string} path
 * @property {string} title
 * @property {string} subtitle
 * @property {string} grade "" if it has none.
 * @property {string} digest Of the one solution, or "".
 * @property {number | null} solutions Null if the solver could not say.
 * @property {string} notice What the player should know about a linked puzzle, or "".
 * @typedef {Layout & About} Chart
 */
/**
 * @typedef {{marks: string, notes: Notes}} Marked A board with its givens' marks in place.
 */
/**
 * Plain counts of the player's marks. None of them judges a board.
 * @typedef {object} Counting
 * @property {string} givenMark
 * @property {(marks: string) => string} pattern The marks as the rules read them.
 * @property {(layout: Layout, board: Marked) => boolean} looksDone Whether the player would expect a finish.
 * @property {(layout: Layout, board: Marked) => boolean} mayBeDone False only if marks are plainly missing.
 */

/** The game and size in a puzzle's key, such as `nanro/5/5/…`, or null. @param {string} key */
export function parseKey(key) {
  const [, game, width, height] = /^([a-z]+)\/([1-9]\d?)\/([1-9]\d?)\/[\w.+/-]*$/.exec(key) ?? [];
  return game ? { game, width: Number(width), height: Number(height) } : null;
}

/** @param {Counting} game @param {Layout} layout @param {string} marks The player's own. */
export const withGivens = (game, layout, marks = UNKNOWN.repeat(layout.givens.length)) =>
  layout.givens.map((given, cell) => (given === null ? marks[cell] : game.givenMark)).join("");
