// A move is a short string, and `play` is the one function that applies it. See docs/formats.md.

import { present } from "./history.js";
import { UNKNOWN, withChanges } from "./marks.js";

/** @import { History, Moves } from "./history.js" */
/** @import { Notes } from "./notes.js" */
/**
 * @typedef {object} Position
 * @property {string} marks The player's own; a given's cell stays unknown here.
 * @property {string[]} tries The marks as they were when each open Try began, outermost first.
 * @property {Notes} notes
 */

export const TRY = "try";
export const KEEP = "keep";
export const DISCARD = "discard";
export const RESTART = "restart";
export const DEEPEST_TRY = 9;

/** @param {number} cells @returns {Position} */
export const emptyPosition = (cells) => ({ marks: UNKNOWN.repeat(cells), tries: [], notes: {} });

/** The moves of a board with so many cells. @param {number} cells @returns {Moves<Position>} */
export const boardMoves = (cells) => ({ start: emptyPosition(cells), play, moveTo: moveLeadingTo });

/** The move that makes these marks, such as `#4,5.9`. @param {Iterable<[number, string]>} changes */
export function marking(changes) {
  let move = "";
  let previous = "";
  for (const [cell, mark] of changes) {
    move += `${mark === previous ? "," : mark}${cell}`;
    previous = mark;
  }
  return move;
}

/**
 * The move that leads to a position from any other, such as `set:#.??/#???;0=3`.
 * @param {Position} position
 */
function moveLeadingTo({ marks, tries, notes }) {
  // Equal positions must give equal moves. An object lists whole-number names first, and in order, which is how
  // released journals have them, zeros and all.
  const kept = Object.entries(notes).filter(([name, value]) => value || /^\d/.test(name));
  const noted = Object.entries(Object.fromEntries(kept.sort())).map((note) => `;${note.join("=")}`);
  return `set:${[marks, ...tries].join("/")}${noted.join("")}`;
}

/**
 * The position after a move, or null if it cannot be made there.
 * @param {Position} position
 * @param {string} move
 */
export function play(position, move) {
  const { marks, tries, notes } = position;
  if (move === RESTART) return emptyPosition(marks.length);
  if (move === TRY) return tries.length < DEEPEST_TRY ? { ...position, tries: [...tries, marks] } : null;
  if (move === KEEP || move === DISCARD) {
    const before = tries.at(-1);
    return before ? { marks: move === KEEP ? marks : before, tries: tries.slice(0, -1), notes } : null;
  }
  if (move.startsWith("set:")) return positionIn(move, marks.length);
  const noted = notesIn(move.split(";"));
  if (noted) return { ...position, notes: { ...notes, ...noted } };
  const changes = changesIn(move);
  const fits = changes.length > 0 && changes.every(([cell]) => cell < marks.length);
  return fits ? { ...position, marks: withChanges(marks, changes) } : null;
}

/** @param {string} move @returns {[number, string][]} */
function changesIn(move) {
  if (!/^[#.?]\d+([#.?,]\d+)*$/.test(move)) return [];
  let mark = "";
  return [...move.matchAll(/(\D)(\d+)/g)].map(([, sign, cell]) => {
    if (sign !== ",") mark = sign;
    return [Number(cell), mark];
  });
}

/** @param {string[]} parts Such as `c4=2`. @returns {Notes | null} */
function notesIn(parts) {
  if (!parts.every((part) => /^(c?\d+|[rt]\d+x\d+)=\d+$/.test(part))) return null;
  return Object.fromEntries(
    parts.map((part) => part.split("=")).map(([name, value]) => [name, Number(value)]),
  );
}

/** @param {string} move @param {number} cells @returns {Position | null} */
function positionIn(move, cells) {
  const [boards, ...noted] = move.slice("set:".length).split(";");
  const [marks, ...tries] = boards.split("/");
  const notes = notesIn(noted);
  const fits = [marks, ...tries].every((board) => board.length === cells && /^[#.?]+$/.test(board));
  return fits && notes ? { marks, tries, notes } : null;
}

/**
 * How many Tries deep a cell's mark is, or 0 for ink.
 * @param {string[]} tries @param {string} marks @param {number} cell
 */
export const pencilDepth = (tries, marks, cell) =>
  tries.findLastIndex((before) => before[cell] !== marks[cell]) + 1;

/**
 * For each open Try, the cell of its earliest mark that still stands, or -1.
 * @param {History<Position>} history
 */
export function suppositions(history) {
  const { marks, tries } = present(history);
  const past = history.positions.slice(0, history.at + 1);
  return tries.map((before, depth) => {
    const upTo = tries[depth + 1] ?? marks;
    const firstIn = (/** @type {Position} */ position) =>
      [...position.marks].findIndex((mark, cell) => mark !== before[cell] && mark === upTo[cell]);
    const opened = past.findLastIndex((position) => position.tries.length <= depth);
    const first = past.slice(opened + 1).find((position) => firstIn(position) >= 0);
    return first ? firstIn(first) : -1;
  });
}
