// How a board stands to its chart's results: at a finish, or in Practice.

import { withGivens } from "./puzzle.js";

/** @import { Result } from "../saves/save.js" */
/** @import { History, Moves } from "./history.js" */
/** @import { Ground } from "./merge.js" */
/** @import { Position } from "./moves.js" */
/** @import { Counting, Layout } from "./puzzle.js" */

/** @param {Counting} game @param {Layout} layout @param {Position} position */
const patternOf = (game, layout, { marks }) => game.pattern(withGivens(game, layout, marks));

/** @param {Result[]} results @param {string} pattern */
const isAmong = (results, pattern) => results.some(({ marks }) => marks === pattern);

/**
 * @param {Counting} game @param {Layout} layout @param {Result[]} results @param {Moves<Position>} moves
 * @returns {Ground}
 */
export const groundOf = (game, layout, results, moves) => ({
  moves,
  regions: layout.regions,
  isFinish: (position) => isAmong(results, patternOf(game, layout, position)),
});

/**
 * Whether a finished board has been changed, or solved afresh. A slip that Undo took back was neither, and nor
 * was one cell put right by hand.
 * @param {Counting} game @param {Layout} layout @param {Result[]} results @param {History<Position>} history
 */
export function isPractice(game, layout, results, { positions, at }) {
  if (results.length === 0) return false;
  const finish = patternOf(game, layout, positions[at]);
  if (!isAmong(results, finish)) return true;
  const patterns = positions.slice(0, at + 1).map((position) => patternOf(game, layout, position));
  return patterns
    .slice(patterns.indexOf(finish))
    .some((pattern) => [...pattern].filter((mark, cell) => mark !== finish[cell]).length > 1);
}
