// Settles with the server the finishes that a chart's page left unsettled.

import { advance } from "../core/attempt/attempt.js";
import { keep } from "../core/board/board.js";
import { parseKey } from "../core/board/puzzle.js";
import { NO_SAVE } from "../core/saves/save.js";
import { perform } from "../net/judging.js";
import { backOff } from "../net/retry.js";
import { savesChanged, store } from "./saves.js";
import { now } from "./visibility.js";
import { withdrawHelpedTimes } from "./withdrawals.js";

/** @import { Event } from "../core/attempt/steps.js" */
/** @import { Played } from "../core/saves/progress.js" */

/** The charts still to settle. @type {Set<string>} */
const waiting = new Set();

/** Keeps trying for as long as the page is open. @param {string[]} keys */
export async function settleFinishes(keys) {
  const isUnderWay = waiting.size > 0;
  for (const key of keys) waiting.add(key);
  if (isUnderWay) return;
  for (const key of waiting) {
    for (let failures = 1; !(await tell(key, { type: "revisit" })); failures++) await backOff(failures);
    savesChanged();
    waiting.delete(key);
  }
}

/**
 * Has the server confirm the finishes that were called without it, and drop the times that no longer stand.
 * @param {Played[]} played
 */
export function confirmFinishes(played) {
  settleFinishes(
    played.flatMap(({ key, results }) => (results.some(({ confirmed }) => !confirmed) ? key : [])),
  );
  withdrawHelpedTimes();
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
  return tell(key, await perform({ id: "", key, width }, effect));
}
