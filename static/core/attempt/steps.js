// What an attempt is made of, and the small steps that its reducer is written in. See attempt.js.

import { withEntry } from "../board/journal.js";
import { resultOf, withResult } from "../saves/save.js";
import { mergeClocks } from "./clock.js";

/** @import { Line } from "../board/journal.js" */
/** @import { Result, Save } from "../saves/save.js" */
/** @import { Trouble } from "../saves/store.js" */
/** @import { Clock, Now, Presence } from "./clock.js" */

export const PHASES = /** @type {const} */ (["playing", "paused", "timing", "overdue", "finished"]);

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
 * @property {number} [pauses] How often it has been paused or resumed.
 * @property {number} [finishedAt] Which of the save's results is its own.
 */
/**
 * @typedef {{type: Presence | "move" | "pause" | "resume" | "hint" | "refresh" | "revisit"}
 *   | {type: "open", reloaded?: boolean, shownMs?: number, trouble?: Trouble | null}
 *   | {type: "ticket", ticket: string}
 *   | {type: "verdict", board: Candidate, complete: boolean}
 *   | {type: "unreachable", ever?: boolean}
 *   | {type: "waited", for: "verdict" | "receipt"}
 *   | {type: "receipt", timed: {receipt: string, ms: number} | null}
 *   | {type: "ranked", result: Result, rank: number}} Event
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
 * @property {boolean} ticketed Whether the server times its First solves.
 * @property {boolean} [umpired] Whether another clock is the one that counts, so that nothing makes it Local.
 * @property {boolean} [early] Whether it is a daily or weekly whose date has not begun anywhere.
 * @property {number | null} [solutions]
 * @property {string} [credit]
 * @property {boolean} [testing] Whether its setter is trying it out from the editor.
 */
/**
 * @typedef {object} Situation
 * @property {Now} now
 * @property {Facts} chart
 * @property {(Candidate & {mayBeDone: boolean, line: Line}) | null} board The one in view, if there is one.
 * @typedef {Attempt & {save: Save, effects: Effect[]}} Turn
 */

/** @param {Attempt} attempt */
export const isUnfinished = ({ phase }) => phase === "playing" || phase === "paused";

/** @param {Attempt} attempt */
export const isBeingTimed = ({ phase }) => phase === "timing" || phase === "overdue";

/**
 * The later of two tabs' copies. A tab may write before it has seen the other's Pause, and then does not undo it.
 * @param {Attempt} earlier @param {Attempt} later @returns {Attempt}
 */
export function mergeAttempts(earlier, later) {
  const [stale, fresh] = (earlier.pauses ?? 0) > (later.pauses ?? 0) ? [later, earlier] : [earlier, later];
  return { ...fresh, clock: mergeClocks(stale.clock, fresh.clock) };
}

/** @param {Turn} turn @returns {Turn} */
export const settle = (turn) => ({ ...turn, phase: "finished", unheard: [] });

/** Another browser's result may rank before the one that this attempt reached. @param {Turn} turn */
export const ownResult = ({ save, finishedAt }) =>
  save.results.find((result) => result.finishedAt === finishedAt) ?? resultOf(save);

/** @param {Turn} turn @param {Result} result @returns {Turn} */
export const amend = (turn, result) => ({ ...turn, save: withResult(turn.save, result) });

/** @param {Turn} turn @param {string} entry @param {Situation} situation @returns {Turn} */
export function note(turn, entry, { board }) {
  if (!board) return turn;
  const ms = ownResult(turn)?.ms ?? turn.clock.ms;
  return {
    ...turn,
    save: { ...turn.save, journal: withEntry(turn.save.journal, board.line, entry, { ms }) },
  };
}

/** @param {Turn} turn @param {Effect} effect @returns {Turn} */
export const also = (turn, effect) => ({ ...turn, effects: [...turn.effects, effect] });
