// An attempt, from opening a chart to its result: one pure function from a state and an event to the next
// state and the effects to run. Each effect is answered by a later event.
//
//   playing ⇄ paused          timing: the server is working out a First solve's time
//      ↓                      overdue: it is slow about it, so the finish shows without one
//   timing → overdue
//      ↓        ↓
//   finished ←──┘             Practice is a finished attempt whose board has moved on.

import { HINT } from "../board/history.js";
import { sizeOf } from "../board/journal.js";
import { resultOf, withHelp, withRank } from "../saves/save.js";
import { AWAY_ALLOWED_MS, demote, runClock, startClock } from "./clock.js";
import { askReceipt, hear, recognise, resumeTiming, revisit, takeReceipt, watchBoard } from "./finish.js";
import { also, isBeingTimed, isUnfinished, mergeAttempts, note, ownResult, settle } from "./steps.js";

/** @import { Save } from "../saves/save.js" */
/** @import { Clock, Now, Presence } from "./clock.js" */
/** @import { Attempt, Effect, Event, Situation, Turn } from "./steps.js" */

// With the board in view for longer than this, a ticket would leave out too much of the solve.
const LATEST_TICKET_MS = 5000;

/**
 * The tabs on one chart share one clock. Each keeps to itself what follows the finish.
 * @param {Attempt} own @param {Attempt} stored @returns {Attempt}
 */
export const shareAttempt = (own, stored) =>
  isUnfinished(own) && isUnfinished(stored) ? mergeAttempts(own, stored) : own;

/**
 * @param {{attempt: Attempt | null, save: Save}} state @param {Event} event @param {Situation} situation
 * @returns {{attempt: Attempt, save: Save, effects: Effect[]}}
 */
export function advance({ attempt, save }, event, situation) {
  /** @type {Turn} */
  let turn = { ...(attempt ?? begin(save, event, situation.now)), save, effects: [] };
  if (event.type !== "move") turn = agreeWithSave(turn);
  turn = watchBoard(respond(turn, event, situation), situation);
  if (situation.chart.umpired && turn.clock.state === "local")
    turn.clock = { ...turn.clock, state: "first", reason: "" };
  // A second going by never rewrites the save. Nor does word of another's save, or two would trade them for
  // ever.
  if (
    event.type !== "tick" &&
    event.type !== "refresh" &&
    isUnfinished(turn) &&
    turn.clock.ms > turn.save.ms
  ) {
    turn.save = { ...turn.save, ms: turn.clock.ms };
  }
  const { save: saved, effects, ...rest } = turn;
  return { attempt: { ...rest, timed: sizeOf(saved.journal) }, save: saved, effects };
}

/** @param {Save} save @param {Event} event @param {Now} now @returns {Attempt} */
function begin(save, event, now) {
  const { reloaded, trouble, shownMs = 0 } = event.type === "open" ? event : {};
  /** @type {Clock} */
  let clock = { ...startClock(now), presence: "left" };
  // The page's own picture showed the givens before this code came, perhaps on a visit that it never came to.
  clock = shownMs > AWAY_ALLOWED_MS ? demote(clock, "glimpse") : { ...clock, ms: shownMs };
  if (save.openedAt || save.journal.length || trouble === "damaged") clock = demote(clock, "restored");
  // Where nothing can be saved, a reload is the only sign of an earlier visit.
  if (reloaded && trouble) clock = demote(clock, "reload");
  return { phase: "playing", clock, timed: null, unheard: [] };
}

/** Takes in what another tab, a file or another device has done. @param {Turn} turn @returns {Turn} */
function agreeWithSave(turn) {
  const { save } = turn;
  const result = ownResult(turn);
  if (result) return isUnfinished(turn) || result.state === "first" ? settle(turn) : turn;
  let clock = save.glimpsed ? demote(turn.clock, "glimpse") : turn.clock;
  const playedElsewhere = save.ms > clock.ms || (turn.timed ?? sizeOf(save.journal)) !== sizeOf(save.journal);
  if (playedElsewhere || !isUnfinished(turn))
    clock = { ...demote(clock, "restored"), ms: Math.max(clock.ms, save.ms) };
  if (save.helped) clock = { ...clock, state: "assisted", ticket: "" };
  return { ...turn, clock, phase: isUnfinished(turn) ? turn.phase : "playing" };
}

/** @param {Turn} turn @param {Event} event @param {Situation} situation @returns {Turn} */
function respond(turn, event, situation) {
  const { now, chart } = situation;
  const result = resultOf(turn.save);
  switch (event.type) {
    case "open":
      return openTurn(turn, Boolean(event.reloaded), situation);
    case "revisit":
      return revisit(turn, now);
    case "tick":
    case "hide":
    case "leave":
    case "freeze":
      return run(turn, event.type, now);
    case "pause":
    case "resume": {
      if (result) return turn;
      const clock = demote(run(turn, "tick", now).clock, "pause");
      return {
        ...turn,
        clock,
        phase: event.type === "pause" ? "paused" : "playing",
        pauses: (turn.pauses ?? 0) + 1,
      };
    }
    case "hint": {
      const noted = note(run(turn, "tick", now), HINT, situation);
      const helped = { ...noted, save: withHelp(noted.save, now.wall) };
      return result ? helped : agreeWithSave({ ...helped, timed: null });
    }
    case "ticket":
      if (turn.clock.ticket || turn.clock.state !== "first") return turn;
      if (!event.ticket || isTooLateForTicket(turn.clock))
        return result ? settle(turn) : { ...turn, clock: demote(turn.clock, "start") };
      return askReceipt({ ...turn, clock: { ...turn.clock, ticket: event.ticket } });
    case "verdict":
      return hear(turn, event.board, event.complete, situation);
    case "unreachable": {
      const clock = event.ever || chart.ticketed || result ? turn.clock : demote(turn.clock, "start");
      const unheard = turn.unheard.map((board) => ({ ...board, late: true }));
      return recognise({ ...turn, clock, unheard }, situation);
    }
    case "waited":
      if (event.for === "verdict") return recognise(turn, situation);
      return turn.phase === "timing" ? { ...turn, phase: "overdue" } : turn;
    case "receipt":
      return takeReceipt(turn, event.timed, now);
    case "ranked":
      return { ...turn, save: withRank(turn.save, event.result, event.rank, now.wall) };
    default:
      return turn;
  }
}

/** @param {Turn} turn @param {boolean} reloaded @param {Situation} situation @returns {Turn} */
function openTurn(turn, reloaded, { now, chart }) {
  const { id, grade, credit, openedAt, removedAt, tested } = turn.save;
  const save = {
    ...turn.save,
    id: chart.id || id,
    grade: chart.grade || grade,
    credit: chart.credit || credit,
    openedAt: chart.testing ? openedAt : Math.max(now.wall, openedAt + 1, removedAt),
    tested: chart.testing || tested,
    unsolvable: chart.solutions === 0,
  };
  if (!isUnfinished(turn)) return resumeTiming({ ...turn, save }, now);

  let { clock } = turn;
  if (chart.early) clock = demote(clock, "early");
  if (reloaded && openedAt) clock = demote(clock, "reload");
  // Opening a chart is a return only if its last page was left.
  if (clock.presence !== "left") clock = demote(clock, "reopened");
  const opened = run({ ...turn, save, clock }, "tick", now);
  if (!chart.ticketed || opened.clock.state !== "first" || clock.ticket) return opened;
  if (isTooLateForTicket(opened.clock)) return { ...opened, clock: demote(opened.clock, "start") };
  return also(opened, { type: "ticket" });
}

/** @param {Clock} clock */
const isTooLateForTicket = ({ ms, awayMs }) => ms - awayMs >= LATEST_TICKET_MS;

/** @param {Turn} turn @param {Presence} sign @param {Now} now @returns {Turn} */
const run = (turn, sign, now) =>
  isUnfinished(turn) || isBeingTimed(turn)
    ? { ...turn, clock: runClock(turn.clock, sign, now, turn.phase === "playing") }
    : turn;
