// An attempt's time and state: one pure function of the clock so far, an event and the time now.

/** In the order that an attempt can pass through them; none goes back. */
export const STATES = /** @type {const} */ (["first", "local", "assisted", "practice"]);

/** @typedef {typeof STATES[number]} State */
/** @typedef {{wall: number, mono: number, page: string}} Now `mono` compares only within one `page`. */
/**
 * @typedef {object} Clock
 * @property {State} state
 * @property {string} reason What ended the First solve, or "".
 * @property {"running" | "paused" | "stopped"} run
 * @property {"showing" | "hidden" | "left"} presence
 * @property {number} ms Time played, up to `seen`.
 * @property {number} awayMs
 * @property {Now} seen
 * @property {string} ticket The server's, or "".
 */
/**
 * @typedef {{type: "tick" | "hide" | "leave" | "open" | "reload" | "freeze" | "pause" | "resume" | "hint" |
 *   "move"}
 *   | {type: "ticket", ticket: string} | {type: "break", reason: string} | {type: "finish", ms: number}}
 * ClockEvent
 */

const AWAY_ALLOWED_MS = 60_000;
// Far longer than any stall of a slow phone's once-a-second tick.
const LONGEST_TICK_MS = 10_000;
const DRIFT_ALLOWED_MS = 2000;
/** The events that can come while the player is not there. */
const UNATTENDED = ["hide", "leave", "freeze", "ticket", "break"];

/** @param {Now} now @returns {Clock} */
export const startClock = (now) => ({
  state: "first",
  reason: "",
  run: "running",
  presence: "showing",
  ms: 0,
  awayMs: 0,
  seen: now,
  ticket: "",
});

/** @param {Clock} clock @param {ClockEvent} event @param {Now} now @returns {Clock} */
export function advance(clock, event, now) {
  if (clock.run === "stopped") return event.type === "move" ? { ...clock, state: "practice" } : clock;
  // An absence is judged whole, when it ends.
  const stillAway = clock.presence !== "showing" && UNATTENDED.includes(event.type);
  const next = stillAway ? clock : passTime(arrive(clock, event), now);
  switch (event.type) {
    case "hide":
      // Browsers differ on whether a page is hidden before or after it is left.
      return clock.presence === "left" ? next : { ...next, presence: "hidden" };
    case "leave":
      return { ...next, presence: "left" };
    case "freeze":
      return clock.presence === "showing" ? demote(next, "suspended") : next;
    case "pause":
      return { ...demote(next, "pause"), run: "paused" };
    case "resume":
      return { ...next, run: "running" };
    case "hint":
      return { ...next, state: "assisted", ticket: "" };
    case "ticket":
      return next.state === "first" ? { ...next, ticket: event.ticket } : next;
    case "break":
      return demote(next, event.reason);
    case "finish":
      return { ...next, run: "stopped", ms: event.ms, ticket: "" };
    default:
      return { ...next, presence: "showing" };
  }
}

/**
 * Ends a First solve; other states have nothing to lose.
 * @param {Clock} clock
 * @param {string} reason
 * @returns {Clock}
 */
export const demote = (clock, reason) =>
  clock.state === "first" ? { ...clock, state: "local", reason, ticket: "" } : clock;

/**
 * `newer`, but never in a better state than `older` had reached.
 * @param {Clock} older
 * @param {Clock} newer
 */
export const mergeClocks = (older, newer) =>
  STATES.indexOf(older.state) > STATES.indexOf(newer.state)
    ? { ...newer, state: older.state, reason: older.reason, ticket: "" }
    : newer;

/**
 * Opening a chart is a return only if its last page was left.
 * @param {Clock} clock
 * @param {ClockEvent} event
 */
function arrive(clock, event) {
  if (event.type === "reload") return demote(clock, "reload");
  return event.type === "open" && clock.presence !== "left" ? demote(clock, "reopened") : clock;
}

/** @param {Clock} clock @param {Now} now @returns {Clock} */
function passTime(clock, now) {
  let next = { ...clock, seen: now };
  if (clock.run === "paused") return next;
  const wall = now.wall - clock.seen.wall;
  const mono = now.page === clock.seen.page ? now.mono - clock.seen.mono : Math.max(wall, 0);
  const showing = clock.presence === "showing";
  // A pocketed phone sleeps and stops the monotonic clock, so while away the wall clock may run ahead.
  const drift = showing ? Math.abs(mono - wall) : mono - wall;
  if (drift > DRIFT_ALLOWED_MS) next = demote(next, "clock");
  if (showing) return mono > LONGEST_TICK_MS ? demote(next, "suspended") : { ...next, ms: clock.ms + mono };

  const gone = Math.max(wall, mono);
  next = { ...next, awayMs: clock.awayMs + gone, ms: clock.ms + (gone > AWAY_ALLOWED_MS ? 0 : gone) };
  return next.awayMs > AWAY_ALLOWED_MS ? demote(next, "away") : next;
}
