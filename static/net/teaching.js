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
 * For each of these boards, whether some solution fits it.
 * @param {Puzzle} puzzle @param {string[]} boards @returns {Promise<boolean[]>}
 */
export async function fetchSoundness(puzzle, boards) {
  const changes = (/** @type {string} */ marks, /** @type {number} */ index) =>
    marks.replace(/./g, (mark, cell) => (mark === (boards[index - 1]?.[cell] ?? "?") ? "" : cell + mark));
  const moves = boards.map((marks, index) => `${changes(marks, index)},`).join("");
  return (await ask("internal/soundness", puzzle, { moves })).sound;
}

/** @param {Puzzle} puzzle @param {string} marks @param {string} technique @param {[number, string]} move */
export const judgeDrill = (puzzle, marks, technique, [cell, mark]) =>
  ask("internal/drill", puzzle, {
    marks: rowsOf(marks, puzzle.width),
    technique_id: technique,
    cell: placeOf(puzzle, cell),
    mark: MARK_WORDS[mark],
  });
