// A finished solve, read back from its journal: each move with its time, and the moments worth a second look.

import { replay } from "../core/board/history.js";
import { UNKNOWN } from "../core/board/marks.js";
import { joinedLine } from "../core/board/merge.js";
import { boardMoves, KEEP } from "../core/board/moves.js";
import { groundOf } from "../core/board/practice.js";
import { withGivens } from "../core/board/puzzle.js";

/** @import { Counting, Layout } from "../core/board/puzzle.js" */
/** @import { Result, Save } from "../core/saves/save.js" */
/**
 * @typedef {object} Frame
 * @property {string} marks With the givens'.
 * @property {number[]} changed
 * @property {number} ms On the clock.
 * @property {number} thought Since the frame before.
 * @property {boolean} deliberate Whether its marks were made afresh and in ink, and not by Undo, Redo or in a
 *   Try.
 * @property {{cells: number[], ms: number}} [kept] The marks of a Try that was kept on this board, and when.
 */
/**
 * @typedef {object} Moment
 * @property {"pause" | "mistake"} kind
 * @property {number} at The frame that it led to.
 * @property {number} ms When it began.
 * @property {number[]} cells A mistake's wrong marks.
 * @property {boolean} [kept] Whether those came from a Try.
 */

const PAUSES = 3;
// Less than this is the hand moving, not thought.
const SHORTEST_PAUSE_MS = 3000;
// A mark that changes again this soon may be a cycling tap on its way to the right one.
const PASSING_MS = 1200;
const HEAT_LEVELS = 4;

/**
 * The solve of the chart's result, from the empty board to the finish, or else that of another of its results.
 * There are no frames if the journal has been folded, or has no times.
 * @param {Counting} game @param {Layout} layout @param {Save} save
 */
export function solveOf(game, layout, { journal, results }) {
  const ground = groundOf(game, layout, results, boardMoves(layout.givens.length));
  const solves = [...journal, joinedLine(ground, journal)].flatMap(({ entries }) => {
    /** @type {Frame[]} */
    const frames = [{ marks: withGivens(game, layout), changed: [], ms: 0, thought: 0, deliberate: false }];
    let [ms, finish, ink] = [0, "", frames[0].marks];
    replay(ground.moves, entries, undefined, (entry, position) => {
      ms += 100 * Number.parseInt(entry.split("@")[1] ?? "0", 36);
      const before = frames[frames.length - 1];
      const marks = withGivens(game, layout, position.marks);
      const changed = differing(marks, before.marks);
      const inked = ink;
      ink = withGivens(game, layout, position.tries[0] ?? position.marks);
      if (!finish && entry.startsWith(KEEP) && ink !== inked)
        before.kept = { cells: differing(ink, inked), ms };
      if (finish || changed.length === 0) return;
      const deliberate = /^[#.?]/.test(entry) && position.tries.length === 0;
      frames.push({ marks, changed, ms, thought: ms - before.ms, deliberate });
      if (ground.isFinish(position)) finish = entry;
    });
    const last = frames[frames.length - 1];
    // Several browsers may have finished. A line's own result is the one that took about as long as it did.
    const miss = (/** @type {Result} */ { ms }) => Math.abs(ms - last.ms);
    const [result] = results
      .filter(({ marks }) => marks === game.pattern(last.marks))
      .sort((a, b) => miss(a) - miss(b));
    return finish.includes("@") ? { result, frames, place: results.indexOf(result), miss: miss(result) } : [];
  });
  return solves.sort((a, b) => a.place - b.place || a.miss - b.miss)[0] ?? { result: results[0], frames: [] };
}

/** @param {string} marks @param {string} others */
const differing = (marks, others) => [...marks].flatMap((mark, cell) => (mark === others[cell] ? [] : cell));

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
    .filter((at) => frames[at].thought >= SHORTEST_PAUSE_MS)
    .sort((a, b) => frames[b].thought - frames[a].thought)
    .slice(0, PAUSES);
  return frames.flatMap(({ marks, changed, ms, thought, deliberate, kept }, at) => {
    const [before, next] = [frames[at - 1], frames[at + 1]];
    const isWrong = (/** @type {number} */ cell) =>
      solution !== null && marks[cell] !== UNKNOWN && marks[cell] !== solution[cell];
    // The taps may also be on their way from the right mark to none.
    const isPassing = (/** @type {number} */ cell) =>
      next?.deliberate &&
      next.thought < PASSING_MS &&
      (next.marks[cell] === solution?.[cell] ||
        (next.marks[cell] === UNKNOWN && before.marks[cell] !== UNKNOWN));
    const made = deliberate ? changed.filter((cell) => isWrong(cell) && !isPassing(cell)) : [];
    const inked = kept?.cells.filter(isWrong) ?? [];
    /** @type {Moment[]} */
    const moments = [];
    if (longest.includes(at)) moments.push({ kind: "pause", at, ms: ms - thought, cells: [] });
    if (made.length > 0) moments.push({ kind: "mistake", at, ms, cells: made });
    if (kept && inked.length > 0)
      moments.push({ kind: "mistake", at, ms: kept.ms, cells: inked, kept: true });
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
