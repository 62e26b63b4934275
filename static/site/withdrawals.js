// Takes off the records a time that turns out to have followed help on another device.

import { mustBeWithdrawn, NO_SAVE, withRank } from "../core/saves/save.js";
import { request } from "../net/api.js";
import { backOff } from "../net/retry.js";
import { store } from "./saves.js";

/** @import { ApiError } from "../net/api.js" */

/** The receipts that this page has taken up. @type {Set<string>} */
const takenUp = new Set();

/** Keeps trying for as long as the page is open. */
export async function withdrawHelpedTimes() {
  if (!("records" in document.body.dataset)) return;
  for (const [key, { results }] of store.all("chart"))
    for (const result of results.filter(mustBeWithdrawn)) {
      if (takenUp.has(result.receipt)) continue;
      takenUp.add(result.receipt);
      for (let failures = 1; !(await isAnswered(result.receipt)); failures++) await backOff(failures);
      store.set("chart", key, withRank(store.read("chart", key) ?? NO_SAVE, result, 0, Date.now()));
      store.flush();
    }
}

/** @param {string} receipt */
const isAnswered = (receipt) =>
  request("internal/withdrawals", { receipt }).then(
    () => true,
    (/** @type {ApiError} */ error) => !error.passing,
  );
