// Questions to the deduction engine.

import { placeOf } from "../core/board/grid.js";
import { MARK_WORDS, rowsOf } from "../core/board/marks.js";
import { request } from "./api.js";

/** @typedef {{key: string, width: number, height: number}} Puzzle */

/** @param {string} path @param {Puzzle} puzzle @param {object} question */
const ask = (path, { key }, question) => request(path, { puzzle: key, ...question }, { seconds: 45 });

/** @param {Puzzle} puzzle @param {string} marks */
export const fetchHint = (puzzle, marks) => ask("api/hint", puzzle, { marks: rowsOf(marks, puzzle.width) });

/** @param {Puzzle} puzzle @param {string} marks @param {number} cell */
export const fetchExplanation = (puzzle, marks, cell) =>
  ask("api/explain", puzzle, { marks: rowsOf(marks, puzzle.width), cell: placeOf(puzzle, cell) });

/** @param {Puzzle} puzzle */
export const fetchPath = (puzzle) => ask("api/path", puzzle, {});

/**
 * The index of the last of these boards that some solution fits.
 * @param {Puzzle} puzzle @param {string[]} boards @returns {Promise<number>}
 */
export async function fetchLastSound(puzzle, boards) {
  const changes = (/** @type {string} */ marks, /** @type {number} */ index) =>
    marks.replace(/./g, (mark, cell) => (mark === (boards[index - 1]?.[cell] ?? "?") ? "" : cell + mark));
  const moves = boards.map((marks, index) => `${changes(marks, index)},`).join("");
  return (await ask("internal/soundness", puzzle, { moves })).last;
}

/** @param {Puzzle} puzzle @param {string} marks @param {string} technique @param {[number, string]} move */
export const judgeDrill = (puzzle, marks, technique, [cell, mark]) =>
  ask("internal/drill", puzzle, {
    marks: rowsOf(marks, puzzle.width),
    technique_id: technique,
    cell: placeOf(puzzle, cell),
    mark: MARK_WORDS[mark],
  });
