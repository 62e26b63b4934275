// What a game's module provides. A page loads one such module before its own script.

import { UNKNOWN } from "../state/marks.js";

/** @import { Position } from "../state/moves.js" */
/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {(number | "?" | null)[]} givens
 * @property {number[] | null} regions
 */
/**
 * `id`, `grade` and `digest` are "" where the chart has none. `solutions` is null if the solver ran out of
 * time.
 * @typedef {Layout & {id: string, key: string, link: string, title: string, subtitle: string, grade: string,
 *   path: string, digest: string, solutions: number | null, next: {path: string, label: string}}} Chart
 */
/**
 * @typedef {{text: string, name: string, provisional?: boolean, note?: string}} Face How a cell is drawn and
 *   spoken.
 */
/** @typedef {{marks: string, notes: Position["notes"]}} Marked A board with its givens' marks in place. */
/**
 * @typedef {object} Game
 * @property {string} name
 * @property {Record<string, string>} markNames
 * @property {string} givenMark
 * @property {string | null} padMark What a controller's A makes; null for the selected mode.
 * @property {(marks: string) => string} pattern The marks as the rules read them.
 * @property {(layout: Layout, board: Marked) => Face[]} faces
 * @property {(layout: Layout, board: Marked, cells: number[]) => string[]} counts About the first of `cells`
 *   that has any.
 * @property {(layout: Layout, board: Marked) => boolean} looksDone
 * @property {(layout: Layout) => boolean} hasTool
 * @property {(layout: Layout, board: Marked, cursor: number, digit?: number) => {move?: string, says: string}
 *   | null} tool
 *   The game's own button, or a digit key.
 */

/** @type {Game} */
export let game;

/** @param {Game} provided */
export function provide(provided) {
  game = provided;
}

/** @param {Layout} layout @param {string} marks */
export const withGivens = (layout, marks = UNKNOWN.repeat(layout.givens.length)) =>
  layout.givens.map((given, cell) => (given === null ? marks[cell] : game.givenMark)).join("");
