// What each kind of stored entry holds, and the check that it passes when read. See docs/saves.md.

import { STATES } from "./clock.js";
import { replay } from "./history.js";
import { DEEPEST_TRY } from "./moves.js";

/** @import { Clock } from "./clock.js" */
/** @import { History } from "./history.js" */
/** @typedef {{id: string, grade: string, openedAt: number}} Visit `id` is "" for a linked puzzle. */
/** @typedef {{history: History, ms: number, movedAt: number}} Board `ms` is the clock at the last move. */
/**
 * @typedef {object} Result
 * @property {"first" | "local" | "assisted"} state
 * @property {string} reason
 * @property {number} ms
 * @property {number} finishedAt
 * @property {string} marks
 * @property {boolean} confirmed Whether the server has seen these marks.
 * @property {string} receipt Kept until the time is put on the records.
 * @property {number} rank The place that it took there, or 0.
 */
/**
 * @typedef {{theme: string, warnings: boolean, cycle: boolean, clock: boolean, letters: boolean, name:
 *   string}} Settings
 * @typedef {{width: number, height: number, givens: (number | "?" | null)[], borders: number[]}} Sketch
 * @typedef {{sketches: Sketch[], at: number, editedAt: number}} Draft
 * @typedef {{visit: Visit, board: Board, clock: Clock, result: Result, settings: Settings, draft: Draft}}
 *   Entries
 * @typedef {keyof Entries} Kind
 * @typedef {(value: any) => boolean} Test
 */

export const VERSION = 1;

/** @type {Test} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {Test} */
const isText = (value) => typeof value === "string" && value.length < 10_000;
/** @type {Test} */
const isFlag = (value) => typeof value === "boolean";
/** @type {Test} */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Test} */
const isSide = (value) => isCount(value) && value >= 1 && value <= 30;
/** @param {readonly unknown[]} choices @returns {Test} */
const oneOf = (choices) => (value) => choices.includes(value);
/** @param {Test} test @returns {Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @param {Record<string, Test>} fields @returns {Test} */
const shaped = (fields) => (value) =>
  isObject(value) && Object.entries(fields).every(([name, test]) => test(value[name]));

/** The game and size in a puzzle's key, such as `nanro/5/5/…`, or null. @param {string} key */
export function parseKey(key) {
  const [, game, width, height] = /^([a-z]+)\/(\d+)\/(\d+)\/[\w.+/-]*$/.exec(key) ?? [];
  const size = { width: Number(width), height: Number(height) };
  return isSide(size.width) && isSide(size.height) ? { game, ...size } : null;
}

/** @param {number} cells @returns {Partial<Record<Kind, Test>>} */
function puzzleTests(cells) {
  /** @type {Test} */
  const isMarks = (value) => isText(value) && value.length === cells && /^[#.?]*$/.test(value);
  const isPosition = shaped({
    marks: isMarks,
    tries: (tries) => listOf(isMarks)(tries) && tries.length <= DEEPEST_TRY,
    notes: (notes) => isObject(notes) && Object.values(notes).every(isCount),
  });
  return {
    visit: shaped({ id: isText, grade: isText, openedAt: Number.isFinite }),
    board: shaped({ base: isPosition, moves: isText, at: isCount, ms: isCount, movedAt: Number.isFinite }),
    clock: shaped({
      state: oneOf(STATES),
      reason: isText,
      run: oneOf(["running", "paused", "stopped"]),
      presence: oneOf(["showing", "hidden", "left"]),
      ms: isCount,
      awayMs: isCount,
      seen: shaped({ wall: Number.isSafeInteger, mono: isCount, page: isText }),
      ticket: isText,
    }),
    result: shaped({
      state: oneOf(["first", "local", "assisted"]),
      reason: isText,
      ms: isCount,
      finishedAt: Number.isFinite,
      marks: isMarks,
      confirmed: isFlag,
      receipt: isText,
      rank: isCount,
    }),
  };
}

/** @type {Test} */
const isSketch = (sketch) =>
  shaped({
    width: isSide,
    height: isSide,
    givens: listOf((given) => given === null || given === "?" || isCount(given)),
    borders: listOf(isCount),
  })(sketch) && sketch.givens.length === sketch.width * sketch.height;

/** @type {Partial<Record<Kind, Test>>} */
const SITE_TESTS = {
  settings: shaped({
    theme: oneOf(["system", "light", "dark"]),
    warnings: isFlag,
    cycle: isFlag,
    clock: isFlag,
    letters: isFlag,
    name: isText,
  }),
  draft: (draft) =>
    shaped({ sketches: listOf(isSketch), at: isCount, editedAt: Number.isFinite })(draft) &&
    draft.at < draft.sketches.length,
};

/** @param {any} stored */
export const isNewer = (stored) =>
  isObject(stored) && typeof stored.version === "number" && stored.version > VERSION;

/**
 * The value in a stored entry, or null if it is not a sound one of its kind.
 * @template {Kind} K @param {K} kind @param {string} key @param {any} stored @returns {Entries[K] | null}
 */
export function decode(kind, key, stored) {
  const puzzle = parseKey(key);
  const tests = puzzle ? puzzleTests(puzzle.width * puzzle.height) : SITE_TESTS;
  if (stored?.version !== VERSION || !Object.hasOwn(tests, kind) || !tests[kind]?.(stored)) return null;
  const { version: _, ...value } = stored;
  if (kind !== "board") return value;
  const history = replay(value.base, value.moves ? value.moves.split(" ") : [], value.at);
  return history && /** @type {Entries[K]} */ ({ history, ms: value.ms, movedAt: value.movedAt });
}

/** @param {Entries[Kind]} value */
export function encode(value) {
  if (!("history" in value)) return { version: VERSION, ...value };
  const { history, ...times } = value;
  return {
    version: VERSION,
    base: history.positions[0],
    moves: history.moves.join(" "),
    at: history.at,
    ...times,
  };
}
