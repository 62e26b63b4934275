// The end of an attempt: from a board that may be finished, through the server's word on it, to a result.

import { FINISH } from "../board/history.js";
import { digest } from "../board/marks.js";
import { NO_RESULT } from "../saves/save.js";
import { AWAY_ALLOWED_MS, demote } from "./clock.js";
import { also, amend, isBeingTimed, isUnfinished, note, ownResult, settle } from "./steps.js";

/** @import { Now } from "./clock.js" */
/** @import { Candidate, Situation, Turn } from "./steps.js" */

// How long the server has to call a finish before the chart's digest does, and then to time it before it
// shows.
const PATIENCE_MS = { verdict: 600, receipt: 1500 };
const LATEST_FINISH_MS = 3000;
const MOST_UNHEARD = 20;

/**
 * Keeps a board that may be a finish until it is judged.
 * @param {Turn} turn @param {Situation} situation @returns {Turn}
 */
export function watchBoard(turn, { board, chart }) {
  if (!board) return turn;
  const { marks, ms, movedAt } = board;
  if (!isUnfinished(turn) || !board.mayBeDone || turn.unheard.some((other) => other.marks === marks))
    return turn;
  const kept = { ...turn, unheard: [...turn.unheard, { marks, ms, movedAt }].slice(-MOST_UNHEARD) };
  return digest(marks) === chart.digest ? wait(kept, "verdict") : kept;
}

/**
 * @param {Turn} turn @param {Candidate} board @param {boolean} complete @param {Situation} situation
 * @returns {Turn}
 */
export function hear(turn, board, complete, situation) {
  if (!isUnfinished(turn)) {
    const seen = turn.save.results.filter(({ marks }) => complete && marks === board.marks);
    return seen.map((result) => ({ ...result, confirmed: true })).reduce(amend, turn);
  }
  const asFirstMade = turn.unheard.find(({ marks }) => marks === board.marks) ?? board;
  if (complete) return finish(turn, asFirstMade, true, situation);
  const unheard = turn.unheard.filter((other) => other !== asFirstMade);
  // The board in view is being asked about already.
  const next = unheard.find(({ marks }) => marks !== situation.board?.marks);
  return next ? also({ ...turn, unheard }, { type: "verdict", board: next }) : { ...turn, unheard };
}

/** Without the server, the chart's digest calls a finish. @param {Turn} turn @param {Situation} situation */
export function recognise(turn, situation) {
  const solution = turn.unheard.find(({ marks }) => digest(marks) === situation.chart.digest);
  return solution ? finish(turn, solution, false, situation) : turn;
}

/**
 * @param {Turn} turn @param {Candidate} board @param {boolean} confirmed @param {Situation} situation
 * @returns {Turn}
 */
function finish(turn, { marks, ms, movedAt, late }, confirmed, situation) {
  const { ticketed, umpired } = situation.chart;
  // A First solve is kept as Local until the server has timed it, so that a closed page loses nothing.
  const { state, reason } = ticketed || (late && !umpired) ? demote(turn.clock, "finish") : turn.clock;
  const finishedAt = movedAt || situation.now.wall;
  const result = { ...NO_RESULT, state, reason, ms, finishedAt, marks, confirmed };
  const finished = note(amend({ ...turn, finishedAt, unheard: [] }, result), FINISH, situation);
  if (!ticketed || turn.clock.state !== "first") return settle(finished);
  return wait(askReceipt({ ...finished, phase: "timing" }), "receipt");
}

/** A finish can come before its ticket, so this is tried at both. @param {Turn} turn */
export function askReceipt(turn) {
  const { ticket } = turn.clock;
  const marks = ownResult(turn)?.marks;
  return isBeingTimed(turn) && ticket && marks ? also(turn, { type: "receipt", ticket, marks }) : turn;
}

/**
 * The server's time stands, unless it holds a wait for the server that was no part of the solve.
 * @param {Turn} turn @param {{receipt: string, ms: number} | null} timed @param {Now} now
 */
export function takeReceipt(turn, timed, now) {
  const own = ownResult(turn);
  if (!own || !isBeingTimed(turn)) return turn;
  if (!timed) return settle(turn);
  const isLate = Math.min(timed.ms - own.ms, now.wall - own.finishedAt) > LATEST_FINISH_MS;
  const first = { ...timed, state: /** @type {const} */ ("first"), reason: "" };
  return settle(amend(turn, { ...own, ...(!isLate && first), confirmed: true }));
}

/**
 * Another page takes up whatever the server has yet to say about a chart that was left.
 * @param {Turn} turn @param {Now} now
 */
export function revisit(turn, now) {
  const result = turn.save.results.find(({ confirmed }) => !confirmed);
  if (isBeingTimed(turn)) return resumeTiming(turn, now);
  const unheard = turn.unheard.map((board) => ({ ...board, late: true }));
  const [board] = result ? [{ marks: result.marks, ms: result.ms, movedAt: 0 }] : unheard;
  const clock = now.wall - turn.clock.seen.wall > AWAY_ALLOWED_MS ? demote(turn.clock, "finish") : turn.clock;
  return board ? also({ ...turn, clock, unheard }, { type: "verdict", board }) : turn;
}

/**
 * The page that asked for the time has gone, so this one asks, unless it is too late.
 * @param {Turn} turn @param {Now} now
 */
export function resumeTiming(turn, now) {
  const since = now.wall - (ownResult(turn)?.finishedAt ?? 0);
  if (!isBeingTimed(turn) || !turn.clock.ticket || since > AWAY_ALLOWED_MS) return settle(turn);
  return askReceipt({ ...turn, phase: "overdue" });
}

/** @param {Turn} turn @param {"verdict" | "receipt"} answer */
const wait = (turn, answer) => also(turn, { type: "wait", for: answer, ms: PATIENCE_MS[answer] });
