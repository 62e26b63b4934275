// What an attempt is made of, and the small steps that its reducer is written in. See attempt.js.

import { append } from "./journal.js";
import { boardMoves } from "./moves.js";
import { resultOf, withResult } from "./save.js";

export const PHASES = /** @type {const} */ ([
  "playing",
  "paused",
  "timing",
  "overdue",
  "finished",
  "practice",
]);

/** @import { Clock, Now, Presence } from "./clock.js" */
/** @import { Result, Save } from "./save.js" */
/** @import { Trouble } from "./store.js" */
/**
 * A board that may be a finish.
 * @typedef {object} Candidate
 * @property {string} marks As the rules read them.
 * @property {number} ms
 * @property {number} movedAt
 * @property {boolean} [late] Whether the server has already failed to answer about it.
 */
/**
 * What only this browser knows about an attempt.
 * @typedef {object} Attempt
 * @property {typeof PHASES[number]} phase
 * @property {Clock} clock
 * @property {number | null} timed How much of the journal was made against this clock.
 * @property {Candidate[]} unheard The boards that the server has yet to judge, oldest first.
 */
/**
 * @typedef {{type: Presence | "move" | "pause" | "resume" | "hint" | "refresh" | "revisit"}
 *   | {type: "open", reloaded?: boolean, trouble?: Trouble | null}
 *   | {type: "ticket", ticket: string}
 *   | {type: "verdict", board: Candidate, complete: boolean}
 *   | {type: "unreachable", ever?: boolean}
 *   | {type: "waited", for: "verdict" | "receipt"}
 *   | {type: "receipt", timed: {receipt: string, ms: number} | null}
 *   | {type: "ranked", rank: number}} Event
 * @typedef {{type: "ticket"}
 *   | {type: "verdict", board: Candidate}
 *   | {type: "receipt", ticket: string, marks: string}
 *   | {type: "wait", for: "verdict" | "receipt", ms: number}} Effect
 */
/**
 * @typedef {object} Facts
 * @property {string} id
 * @property {string} grade
 * @property {string} digest
 * @property {number} cells
 * @property {boolean} ticketed Whether the server times its First solves.
 * @property {boolean} [early] Whether it is a daily or weekly whose date has not begun anywhere.
 * @property {number | null} [solutions]
 * @property {string} [credit]
 * @property {boolean} [testing] Whether its setter is trying it out from the editor.
 */
/**
 * @typedef {object} Situation
 * @property {Now} now
 * @property {Facts} chart
 * @property {(Candidate & {mayBeDone: boolean}) | null} board The one in view, if there is one.
 * @typedef {Attempt & {save: Save, effects: Effect[]}} Turn
 */

/** @param {Attempt} attempt */
export const isUnfinished = ({ phase }) => phase === "playing" || phase === "paused";

/** @param {Attempt} attempt */
export const isBeingTimed = ({ phase }) => phase === "timing" || phase === "overdue";

/** @param {Turn} turn @returns {Turn} */
export const settle = (turn) => ({
  ...turn,
  phase: turn.save.practised ? "practice" : "finished",
  unheard: [],
});

/** @param {Turn} turn @param {Partial<Result>} news @returns {Turn} */
export function amend(turn, news) {
  const result = resultOf(turn.save);
  return result ? { ...turn, save: withResult(turn.save, { ...result, ...news }) } : turn;
}

/** @param {Turn} turn @param {string} entry @param {Situation} situation @returns {Turn} */
export function note(turn, entry, { chart }) {
  const ms = resultOf(turn.save)?.ms ?? turn.clock.ms;
  const journal = append(boardMoves(chart.cells), turn.save.journal, entry, { ms });
  return { ...turn, save: { ...turn.save, journal } };
}

/** @param {Turn} turn @param {Effect} effect @returns {Turn} */
export const also = (turn, effect) => ({ ...turn, effects: [...turn.effects, effect] });
