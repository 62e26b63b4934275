// Settles with the server the finishes that a chart's page left unsettled.

import { perform } from "../net/judging.js";
import { doze, serverAnswers } from "../net/reach.js";
import { advance } from "../state/attempt.js";
import { keep } from "../state/board.js";
import { parseKey } from "../state/puzzle.js";
import { NO_SAVE } from "../state/save.js";
import { now } from "./presence.js";
import { savesChanged, store } from "./saves.js";

/** @import { Event } from "../state/turn.js" */

// Without records, only a set can have issued a ticket.
const TIMING = "records" in document.body.dataset ? "api" : "internal/sets";

const AFTER_FAILURE_MS = 1000;

/** The charts still to settle. @type {Set<string>} */
const waiting = new Set();

/** Keeps trying for as long as the page is open. @param {string[]} keys */
export async function confirmResults(keys) {
  const isUnderWay = waiting.size > 0;
  for (const key of keys) waiting.add(key);
  if (isUnderWay) return;
  for (const key of waiting) {
    while (!(await tell(key, { type: "revisit" }))) await doze(AFTER_FAILURE_MS).then(() => serverAnswers());
    savesChanged();
    waiting.delete(key);
  }
}

/**
 * Runs an attempt with no board in view, and returns whether the server answered.
 * @param {string} key @param {Event} event @returns {Promise<boolean>}
 */
async function tell(key, event) {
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
  return tell(key, await perform({ id: "", key, width }, effect, TIMING));
}
