// What a game's module provides: how a cell is drawn, named and counted.

import { nanro } from "./nanro.js";
import { nuribou } from "./nuribou.js";

/** @import { Point } from "../core/board/grid.js" */
/** @import { Counting, Layout, Marked } from "../core/board/puzzle.js" */
/**
 * How a cell is drawn and spoken.
 * @typedef {object} Face
 * @property {string} text
 * @property {string} name
 * @property {"counted" | "noted"} [provisional] Where a number that is not given comes from.
 * @property {"settled" | "crossed"} [aid] Its group has reached its number, or it is left over in such a
 *   group.
 * @property {Point & {cells: number, across: boolean}} [length] The size of the shape that begins here, and where to write it.
 */
/** @typedef {{counts: boolean, cross: boolean}} Aids Which counts the player wants drawn on the board. */
/**
 * @typedef {object} Showing
 * @property {string} name
 * @property {string} title
 * @property {Record<string, string>} markNames
 * @property {Record<string, string>} markStates What a cell is with each mark, as a message's `{state}`.
 * @property {Record<string, string>} modeNames
 * @property {(layout: Layout, board: Marked, aids: Aids) => Face[]} faces
 * @property {(layout: Layout, board: Marked, cells: number[]) => string[]} counts About the first of `cells`
 *   that has any.
 * @property {(layout: Layout, board: Marked, cell: number) => number[]} groupOf The cells of its region, island
 *   or group, if it is in one.
 * @property {(layout: Layout, board: Marked) => string} stillToDo A sentence that counts what is missing, or
 *   "".
 * @property {(layout: Layout, board: Marked) => string} restToFill Says so when only the tool's marks are
 *   missing.
 * @property {(board: Marked) => {move?: string, says: string}} [tool] The game's own button.
 * @typedef {Counting & Showing} Game
 */

/** @type {Record<string, Game>} */
export const GAMES = { nanro, nuribou };

/** The game that this page is about. */
export const gameOfPage = () => GAMES[document.body.dataset.game ?? ""];
