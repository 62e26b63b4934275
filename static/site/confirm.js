// Settles with the server the finishes that a chart's page left unsettled.

import { perform } from "../net/judging.js";
import { advance } from "../state/attempt.js";
import { keep } from "../state/board.js";
import { parseKey } from "../state/puzzle.js";
import { NO_SAVE } from "../state/save.js";
import { now } from "./presence.js";

/** @import { Event } from "../state/turn.js" */
/** @import { Store } from "../state/store.js" */

// Without records, only a set can have issued a ticket.
const TIMING = "records" in document.body.dataset ? "api" : "internal/sets";

/** @param {Store} store @param {string[]} keys @param {() => void} changed */
export async function confirmResults(store, keys, changed) {
  for (const key of keys) {
    if (!(await tell(store, key, { type: "revisit" }))) break;
    changed();
  }
}

/**
 * Runs an attempt with no board in view, and returns whether the server answered.
 * @param {Store} store @param {string} key @param {Event} event @returns {Promise<boolean>}
 */
async function tell(store, key, event) {
  const { width } = parseKey(key) ?? { width: 0 };
  const before = { attempt: store.read("attempt", key), save: store.read("chart", key) ?? NO_SAVE };
  const chart = {
    id: "",
    grade: "",
    digest: "",
    ticketed: Boolean(before.attempt?.clock.ticket),
  };
  const after = advance(before, event, { chart, board: null, now: now() });
  keep(store, key, after);
  const [effect] = after.effects;
  if (!effect) return event.type !== "unreachable";
  return tell(store, key, await perform({ id: "", key, width }, effect, TIMING));
}
