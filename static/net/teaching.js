// Questions to the deduction engine. While it cannot be reached, a kept logical path answers them.

import { placeOf } from "../core/board/grid.js";
import { KeptPath } from "../core/board/kept-path.js";
import { MARK_WORDS, rowsOf } from "../core/board/marks.js";
import { address, keptData, request } from "./api.js";
import { sleep } from "./retry.js";

/** @import { Hint, Path } from "../core/board/kept-path.js" */
/** @import { ApiError } from "./api.js" */
/** @typedef {{key: string, width: number, height: number}} Puzzle */

// In a tunnel a request hangs rather than fails.
const PATIENCE_MS = 2000;

/** Each atlas's paths, once they have been read. @type {Map<string, Record<string, Path>>} */
const atlases = new Map();

/** @param {string} path */
const copyOf = (path) =>
  globalThis.caches
    ?.match(address(path), { ignoreVary: true })
    .then((copy) => copy?.json())
    .catch(() => undefined);

/** @param {string} key @returns {Promise<Path | undefined>} */
async function keptPath(key) {
  const [game] = key.split("/");
  const atlas = atlases.get(game) ?? (await copyOf(keptData(`paths/${game}`)));
  if (atlas) atlases.set(game, atlas);
  return atlas?.[key] ?? copyOf(`internal/path?key=${key}`);
}

/** For a puzzle with one solution. @param {string} key @returns {Promise<Path>} */
export const keptOrFetchedPath = async (key) => (await keptPath(key)) ?? request(`internal/path?key=${key}`);

/** @param {string} path @param {Puzzle} puzzle @param {object} question */
const ask = (path, { key }, question) => request(path, { puzzle: key, ...question }, { seconds: 45 });

/**
 * @template Answer @param {Puzzle} puzzle @param {Promise<Answer>} asking @param {(path: Path) => Answer} instead
 * @returns {Promise<Answer>}
 */
async function orFromPath({ key }, asking, instead) {
  const unlessPassing = (/** @type {ApiError} */ error) =>
    error.passing ? undefined : Promise.reject(error);
  const inTime = await Promise.race([asking.catch(unlessPassing), sleep(PATIENCE_MS)]);
  if (inTime !== undefined) return inTime;
  const path = await keptPath(key);
  return path ? instead(path) : asking;
}

/** @param {Puzzle} puzzle @param {string} marks @returns {Promise<Hint>} */
export function fetchHint(puzzle, marks) {
  const asking = ask("api/hint", puzzle, { marks: rowsOf(marks, puzzle.width) });
  return orFromPath(puzzle, asking, (path) => new KeptPath(path).hint(marks));
}

/** @param {Puzzle} puzzle @param {string} marks @param {number} cell @returns {Promise<{steps: Hint[]}>} */
export function fetchExplanation(puzzle, marks, cell) {
  const asking = ask("api/explain", puzzle, {
    marks: rowsOf(marks, puzzle.width),
    cell: placeOf(puzzle, cell),
  });
  return orFromPath(puzzle, asking, (path) => new KeptPath(path).explanation(marks, cell));
}

/** @param {Puzzle} puzzle @returns {Promise<{steps: Hint[]}>} */
export const fetchPath = (puzzle) => orFromPath(puzzle, ask("api/path", puzzle, {}), (path) => path);

/** The index of the last of these boards that some solution fits. @param {Puzzle} puzzle @param {string[]} boards */
export function fetchLastSound(puzzle, boards) {
  const changes = (/** @type {string} */ marks, /** @type {number} */ index) =>
    marks.replace(/./g, (mark, cell) => (mark === (boards[index - 1]?.[cell] ?? "?") ? "" : cell + mark));
  const moves = boards.map((marks, index) => `${changes(marks, index)},`).join("");
  const asking = ask("internal/soundness", puzzle, { moves }).then(({ last }) => Number(last));
  return orFromPath(puzzle, asking, (path) => new KeptPath(path).lastSound(boards));
}

/** @param {Puzzle} puzzle @param {string} marks @param {string} technique @param {[number, string]} move */
export const judgeDrill = (puzzle, marks, technique, [cell, mark]) =>
  ask("internal/drill", puzzle, {
    marks: rowsOf(marks, puzzle.width),
    technique_id: technique,
    cell: placeOf(puzzle, cell),
    mark: MARK_WORDS[mark],
  });
