// Undo and Redo. A history is never stored: it is what replaying a journal's entries comes to.

/**
 * What a journal is about: a board, or a sketch in the editor.
 * @template Position
 * @typedef {object} Moves
 * @property {Position} start
 * @property {(position: Position, move: string) => Position | null} play Null if the move cannot be made.
 * @property {(position: Position) => string} moveTo The move that leads there from anywhere.
 */
/**
 * @template Position
 * @typedef {object} History
 * @property {Position[]} positions
 * @property {number} at Which of them is the present one.
 * @property {number} leap How far the next Redo goes: all the way back after a rewind, and otherwise one
 *   step.
 * @property {string} entries What has been replayed.
 */

export const HINT = "hint";
export const FINISH = "finish";

/** @template Position @param {History<Position>} history */
export const present = (history) => history.positions[history.at];

/**
 * The entry that undoes (below 0) or redoes some steps, or null if there are not that many.
 * @param {{positions: unknown[], at: number}} history @param {number} steps
 */
export function travelling({ positions, at }, steps) {
  if (steps === 0 || !(at + steps in positions)) return null;
  return `${steps < 0 ? "undo" : "redo"}${Math.abs(steps) > 1 ? Math.abs(steps) : ""}`;
}

/**
 * An entry that cannot be made is passed over, so that it costs one move and not the chart.
 * @template Position @param {Moves<Position>} moves @param {string} entries
 * @param {History<Position>} [earlier] Spares replaying the entries that it has been through.
 * @param {(entry: string, position: Position) => void} [visit] Told of each entry, and of what it led to.
 * @returns {History<Position>}
 */
export function replay(moves, entries, earlier, visit) {
  const from = earlier && entries.startsWith(earlier.entries) ? earlier : null;
  const positions = from ? [...from.positions] : [moves.start];
  let { at, leap } = from ?? { at: 0, leap: 1 };
  for (const entry of entries.slice(from?.entries.length).split(" ").filter(Boolean)) {
    const [move] = entry.split(/[@~]/);
    const [, way, count] = /^(undo|redo)(\d*)$/.exec(move) ?? [];
    const steps = Number(count || 1) * (way === "undo" ? -1 : 1);
    const next = !way && moves.play(positions[at], move);
    if (way && at + steps in positions) [at, leap] = [at + steps, Math.max(1, -steps)];
    // A join that leads to where the board already is makes no step.
    else if (next && !(entry.includes("~") && move === moves.moveTo(positions[at]))) {
      positions.splice(++at, Infinity, next);
      leap = 1;
    }
    visit?.(entry, positions[at]);
  }
  return { positions, at, leap, entries };
}
