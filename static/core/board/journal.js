// A journal: everything done on one board, in order, and only ever added to. See docs/formats.md.
//
// It is nearly always one line of entries. Where two browsers went different ways it holds a line for each,
// so merging is a union, which comes out the same in any order and however often it is done.

import { FINISH, HINT, present, replay } from "./history.js";
import { digest } from "./marks.js";

/** @import { Moves } from "./history.js" */
/**
 * @typedef {object} Line
 * @property {string} entries Each is a move, `@`, the tenths of a second on the clock since the last, and a
 *   space. Where that would not tell when the move was made, `_` and the moment follow. Both are in base 36.
 * @property {number} ms The clock at the last entry.
 * @property {number} movedAt When the board last changed.
 * @typedef {Line[]} Journal The oldest line first.
 */

/** @type {Line} */
export const NO_LINE = { entries: "", ms: 0, movedAt: 0 };

const TIMED_WITHIN_MS = 500;
const NOT_MOVES = new RegExp(`(${HINT}|${FINISH})@\\w+ |@\\w+`, "g");

/** Orders by each pair of values in turn. @param {...[unknown, unknown]} pairs */
export function compare(...pairs) {
  const [a, b] = /** @type {[any, any]} */ (pairs.find(([a, b]) => a !== b) ?? [0, 0]);
  return a < b ? -1 : Number(a > b);
}

/**
 * Every line whose moves no other continues.
 * @param {Journal} one @param {Journal} other @returns {Journal}
 */
export function mergeJournals(one, other) {
  // Of lines with the same moves, the one that says most is kept, and of those the latest.
  const lines = [...one, ...other].sort((a, b) =>
    compare([countOf(a), countOf(b)], [a.movedAt, b.movedAt], [a.entries, b.entries], [a.ms, b.ms]),
  );
  if (lines.length < 2) return lines;
  const moves = lines.map(movesOf);
  return lines
    .filter(
      (_, index) =>
        !moves.some((rival, at) => (rival === moves[index] ? at > index : rival.startsWith(moves[index]))),
    )
    .sort((a, b) => compare([a.movedAt, b.movedAt], [a.entries, b.entries]));
}

/** The lines that no other has joined, the oldest first. @param {Journal} journal */
export const looseLines = (journal) =>
  journal.filter((line) => {
    const join = journal.length > 1 && `~${nameOf(line)}`;
    return !join || !journal.some(({ entries }) => entries.includes(join));
  });

/**
 * @param {Journal} journal @param {Line} line The one in play. @param {string} entry
 * @param {{ms: number, movedAt?: number}} when `movedAt` is left out if the entry changes no mark.
 */
export function withEntry(journal, line, entry, { ms, movedAt }) {
  const tenths = Math.max(0, Math.floor(ms / 100) - Math.floor(line.ms / 100));
  // A move is later than all that it has seen, even on a device whose clock is behind.
  const at = movedAt === undefined ? line.movedAt : Math.max(movedAt, line.movedAt + 1);
  const isDated = line.entries.lastIndexOf("_") > line.entries.lastIndexOf("~");
  const follows = isDated && Math.abs(at - line.movedAt - 100 * tenths) < TIMED_WITHIN_MS;
  const stamp = movedAt === undefined || follows ? "" : `_${Math.floor(at / 100).toString(36)}`;
  const entries = `${line.entries}${entry}@${tenths.toString(36)}${stamp} `;
  const longer = { entries, ms: Math.max(ms, line.ms), movedAt: at };
  return journal.length > 1 ? mergeJournals(journal, [longer]) : [longer];
}

/**
 * The same board with its past forgotten, in as little room as it can take. Lines that have yet to be joined
 * need their past.
 * @template Position @param {Moves<Position>} moves @param {Journal} journal @returns {Journal}
 */
export function fold(moves, journal) {
  const [line, ...others] = looseLines(journal);
  if (!line || others.length > 0) return journal;
  const move = moves.moveTo(present(replay(moves, line.entries)));
  const folded = [{ ...line, entries: `${[move, ...journal.map(nameOf)].join("~")} ` }];
  return sizeOf(folded) < sizeOf(journal) ? folded : journal;
}

/** @param {Journal} journal */
export const sizeOf = (journal) => journal.reduce((size, { entries }) => size + entries.length, 0);

/** @param {Line} line */
const countOf = ({ entries }) => entries.split(" ").length;

/**
 * Without its times, hints and finish, which differ between two browsers that made the same moves.
 * @param {Line} line
 */
const movesOf = ({ entries }) => entries.replace(NOT_MOVES, "");

/** What a join calls the line that it takes in. @param {Line} line */
export const nameOf = (line) => digest(movesOf(line));

/** @param {string} entry Without its time. */
export const isMove = (entry) => entry !== HINT && entry !== FINISH;
