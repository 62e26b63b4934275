// Takes off the records a time that turns out to have followed help on another device.

import { say } from "../core/messages.js";
import { mustBeWithdrawn, NO_SAVE, withRank } from "../core/saves/save.js";
import { request } from "../net/api.js";
import { backOff } from "../net/retry.js";
import { notify } from "./notices.js";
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
      await withdraw(result.receipt);
      store.set("chart", key, withRank(store.read("chart", key) ?? NO_SAVE, result, 0, Date.now()));
      store.flush();
    }
}

/** A refusal that no later try could mend ends it too. @param {string} receipt */
async function withdraw(receipt) {
  for (let failures = 1; ; failures++) {
    try {
      const { removed } = await request("internal/withdrawals", { receipt });
      if (removed)
        notify(say("A time of yours came after help on another device, so it is off the records."));
      return;
    } catch (error) {
      if (!(/** @type {ApiError} */ (error).passing)) return;
      await backOff(failures);
    }
  }
}
