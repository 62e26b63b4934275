// What a game's module provides: how a cell is drawn, named and counted.

/** @import { Counting, Layout, Marked } from "../state/puzzle.js" */
/**
 * @typedef {{text: string, name: string, provisional?: boolean, note?: string}} Face How a cell is drawn and
 *   spoken.
 */
/**
 * @typedef {object} Showing
 * @property {string} name
 * @property {Record<string, string>} markNames
 * @property {string | null} padMark What a controller's A makes; null for the selected mode.
 * @property {(layout: Layout, board: Marked) => Face[]} faces
 * @property {(layout: Layout, board: Marked, cells: number[]) => string[]} counts About the first of `cells`
 *   that has any.
 * @property {(layout: Layout) => boolean} hasTool
 * @property {(layout: Layout, board: Marked, cursor: number, digit?: number) => ToolUse | null} tool The
 *   game's
 *   own button, or a digit key.
 * @typedef {{move?: string, says: string}} ToolUse
 * @typedef {Counting & Showing} Game
 */

import { nanro } from "./nanro.js";
import { nuribou } from "./nuribou.js";

/** @type {Record<string, Game>} */
export const GAMES = { nanro, nuribou };
