// How long an attempt has run, and whether it is still unbroken.

/** In the order that an attempt can pass through them; none goes back. */
export const STATES = /** @type {const} */ (["first", "local", "assisted"]);

/** @typedef {{wall: number, mono: number, page: string}} Now `mono` compares only within one `page`. */
/**
 * @typedef {object} Clock
 * @property {typeof STATES[number]} state
 * @property {string} reason What ended the First solve, or "".
 * @property {"showing" | "hidden" | "left"} presence
 * @property {number} ms Time played, up to `seen`.
 * @property {number} awayMs
 * @property {Now} seen
 * @property {string} ticket The server's, or "".
 */
/** @typedef {"tick" | "hide" | "leave" | "freeze"} Presence A tick means that the page is showing. */

export const AWAY_ALLOWED_MS = 60_000;
// Far longer than any stall of a slow phone's once-a-second tick.
const LONGEST_TICK_MS = 10_000;
const DRIFT_ALLOWED_MS = 2000;

/** @param {Now} now @returns {Clock} */
export const startClock = (now) => ({
  state: "first",
  reason: "",
  presence: "showing",
  ms: 0,
  awayMs: 0,
  seen: now,
  ticket: "",
});

/** @param {Clock} clock @param {Presence} sign @param {Now} now @param {boolean} running @returns {Clock} */
export function runClock(clock, sign, now, running) {
  // An absence is judged whole, when it ends.
  if (clock.presence !== "showing" && sign !== "tick") {
    return sign === "leave" ? { ...clock, presence: "left" } : clock;
  }
  const next = running ? passTime(clock, now) : { ...clock, seen: now };
  if (sign === "freeze") return running ? demote(next, "suspended") : next;
  return {
    ...next,
    presence: /** @type {const} */ ({ tick: "showing", hide: "hidden", leave: "left" })[sign],
  };
}

/**
 * Ends a First solve; other states have nothing to lose.
 * @param {Clock} clock @param {string} reason @returns {Clock}
 */
export const demote = (clock, reason) =>
  clock.state === "first" ? { ...clock, state: "local", reason, ticket: "" } : clock;

/**
 * `newer`, but never in a better state than `older` had reached.
 * @param {Clock} older @param {Clock} newer
 */
export const mergeClocks = (older, newer) =>
  STATES.indexOf(older.state) > STATES.indexOf(newer.state)
    ? { ...newer, state: older.state, reason: older.reason, ticket: "" }
    : newer;

/** @param {Clock} clock @param {Now} now @returns {Clock} */
function passTime(clock, now) {
  let next = { ...clock, seen: now };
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
