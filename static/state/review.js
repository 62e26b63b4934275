// A finished solve, read back from its journal: each move with its time, and the moments worth a second look.

import { present, replay } from "./history.js";
import { lineInPlay } from "./journal.js";
import { UNKNOWN } from "./marks.js";
import { boardMoves } from "./moves.js";
import { withGivens } from "./puzzle.js";

/** @import { Counting, Layout } from "./puzzle.js" */
/** @import { Save } from "./save.js" */
/**
 * @typedef {object} Frame
 * @property {string} marks With the givens'.
 * @property {number[]} changed
 * @property {number} ms On the clock.
 * @property {number} thought Since the frame before.
 * @property {boolean} deliberate Whether its marks were made afresh and in ink, and not by Undo, Redo or in a
 *   Try.
 */
/**
 * @typedef {{kind: "pause" | "mistake", at: number, cell: number}} Moment `at` is the frame that it led to.
 */

const PAUSES = 3;
// A mark that becomes the other mark this soon was a cycling tap on its way there.
const PASSING_MS = 1200;
const HEAT_LEVELS = 4;

/**
 * From the empty board to the finish. There are none if the journal has been folded, or has no times.
 * @param {Counting} game @param {Layout} layout @param {Save} save @returns {Frame[]}
 */
export function framesOf(game, layout, { journal, results: [result] }) {
  const moves = boardMoves(layout.givens.length);
  const solves = [...journal, lineInPlay(moves, journal)].map(({ entries }) => {
    let history = replay(moves, "");
    let ms = 0;
    const frames = [
      {
        marks: withGivens(game, layout),
        changed: /** @type {number[]} */ ([]),
        ms,
        thought: 0,
        deliberate: false,
      },
    ];
    for (const entry of entries.split(" ").slice(0, -1)) {
      history = replay(moves, `${history.entries}${entry} `, history);
      ms += 100 * Number.parseInt(entry.split("@")[1] ?? "0", 36);
      const before = frames[frames.length - 1];
      const marks = withGivens(game, layout, present(history).marks);
      const changed = [...marks].flatMap((mark, cell) => (mark === before.marks[cell] ? [] : cell));
      if (changed.length === 0) continue;
      const deliberate = /^[#.?]/.test(entry) && present(history).tries.length === 0;
      frames.push({ marks, changed, ms, thought: ms - before.ms, deliberate });
      if (game.pattern(marks) === result?.marks) return entry.includes("@") ? frames : [];
    }
    return [];
  });
  // Of several browsers' solves, the one that took about as long as the result says.
  const miss = (/** @type {Frame[]} */ frames) =>
    Math.abs((frames.at(-1)?.ms ?? Infinity) - (result?.ms ?? 0));
  return solves.reduce((best, frames) => (miss(frames) < miss(best) ? frames : best), []);
}

/** The marks that agree with the finish. @param {string} marks @param {string} finish */
export const rightMarks = (marks, finish) =>
  [...marks].map((mark, cell) => (mark === finish[cell] ? mark : UNKNOWN)).join("");

/**
 * The longest pauses and every mistake, in the order that they came.
 * @param {Frame[]} frames
 * @param {string | null} solution Null if there are several, when no mark can be called wrong.
 * @returns {Moment[]}
 */
export function momentsOf(frames, solution) {
  const longest = [...frames.keys()]
    .filter((at) => frames[at].thought > 0)
    .sort((a, b) => frames[b].thought - frames[a].thought)
    .slice(0, PAUSES);
  return frames.flatMap(({ marks, changed, deliberate }, at) => {
    const next = frames[at + 1];
    const isPassing = (/** @type {number} */ cell) =>
      next?.changed.includes(cell) &&
      next.thought < PASSING_MS &&
      next.marks[cell] === solution?.[cell] &&
      next.deliberate;
    const wrong = changed.find(
      (cell) =>
        solution &&
        deliberate &&
        marks[cell] !== UNKNOWN &&
        marks[cell] !== solution[cell] &&
        !isPassing(cell),
    );
    /** @type {Moment[]} */
    const moments = [];
    if (longest.includes(at)) moments.push({ kind: "pause", at, cell: changed[0] });
    if (wrong !== undefined) moments.push({ kind: "mistake", at, cell: wrong });
    return moments;
  });
}

/**
 * For each cell, the time before the moves that changed it, from 0 to the hottest level.
 * @param {Frame[]} frames
 */
export function heatOf(frames) {
  const spent = [...frames[0].marks].map(() => 0);
  for (const { changed, thought } of frames)
    for (const cell of changed) spent[cell] += thought / changed.length;
  const most = Math.max(1, ...spent);
  return spent.map((ms) => Math.round((HEAT_LEVELS * ms) / most));
}
