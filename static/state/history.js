// Undo and Redo: a list of moves, the position before and after each, and how many are in effect.

import { play } from "./moves.js";

/** @import { Position } from "./moves.js" */
/** @typedef {{moves: string[], positions: Position[], at: number}} History */

// Together these keep the whole atlas under half of the storage quota.
export const MOST_MOVES = 1000;
const MOST_CHARACTERS = 8000;

/** @param {Position} base @returns {History} */
export const beginHistory = (base) => ({ moves: [], positions: [base], at: 0 });

/** @param {History} history */
export const present = (history) => history.positions[history.at];

/**
 * The history after one more move, or null if it cannot be made.
 * @param {History} history
 * @param {string} move
 */
export function record(history, move) {
  const position = play(present(history), move);
  if (!position) return null;
  const moves = [...history.moves.slice(0, history.at), move];
  const positions = [...history.positions.slice(0, history.at + 1), position];
  let characters = moves.join(" ").length;
  while (moves.length > MOST_MOVES || characters > MOST_CHARACTERS) {
    characters -= moves[0].length + 1;
    moves.shift();
    positions.shift();
  }
  return { moves, positions, at: moves.length };
}

/**
 * Undoes or redoes to a move count, or null if there is none such.
 * @param {History} history
 * @param {number} at
 */
export const travel = (history, at) => (at >= 0 && at <= history.moves.length ? { ...history, at } : null);

/**
 * Rebuilds a saved history, or null if any of it fails to replay.
 * @param {Position} base @param {string[]} moves @param {number} at
 */
export function replay(base, moves, at) {
  if (moves.length > MOST_MOVES) return null;
  const positions = [base];
  for (const move of moves) {
    const next = play(positions[positions.length - 1], move);
    if (!next) return null;
    positions.push(next);
  }
  return travel({ moves, positions, at }, at);
}
