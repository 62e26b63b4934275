// Keeps a synced browser in step while a page is open, and says so when it cannot. Play never waits for it.

import { say, sentences } from "../core/messages.js";
import { TRAVELLING } from "../core/saves/formats.js";
import { ApiError, address, request } from "../net/api.js";
import { waitAfter } from "../net/retry.js";
import { notify } from "../site/notices.js";
import { changesProgress, isSynced, savesChanged, store } from "../site/saves.js";
import { withdrawHelpedTimes } from "../site/withdrawals.js";
import { find } from "../view/dom.js";
import { identify, isRecoveryNews } from "./device.js";
import { Ledger } from "./ledger.js";
import { Sync } from "./sync.js";

/** @import { Exchange } from "./sync.js" */

const POLL_MS = 3000;
// A run of taps goes as one write.
const GATHER_MS = 700;
const MOST_WAIT_MS = 30_000;
// One long entry cannot be split, so a request that runs out of time is given more.
const LEAST_SECONDS = 30;
const MOST_SECONDS = 120;
// Browsers let no more than 64 KB outlive a page.
const MOST_KEPT_ALIVE = 50_000;

/** @type {Record<number, string>} By status. */
const FAILURES = {
  0: say("Not synced: the server cannot be reached."),
  401: say("Not synced: this device was taken out of sync. See Sync, in Settings."),
};
const SHORTFALLS = {
  newer: say("Not all synced: another device has a newer version of the site. Reload to catch up."),
  oversized: say("Not all synced: one chart’s history is too long to send."),
};

const REPLACED = say("Your recovery code has been replaced. See Sync, in Settings.");

class BackgroundSync {
  #sync = new Sync(store, new Ledger(store, address("")), (body) => this.#exchange(body));
  #seconds = LEAST_SECONDS;
  /** @type {Promise<void> | null} */
  #running = null;
  #timer = 0;
  #due = Infinity;
  #refusals = 0;
  #said = "";

  constructor() {
    const sync = this.#sync;
    sync.onGain = () => {
      savesChanged();
      withdrawHelpedTimes();
    };
    store.onChange = (kind) => {
      if (!TRAVELLING.some((travelling) => travelling === kind)) return;
      sync.touch();
      if (this.#refusals === 0) this.#runIn(GATHER_MS);
    };
    addEventListener("storage", (event) => changesProgress(event) && sync.touch());
    addEventListener("pageshow", ({ persisted }) => persisted && sync.touch());
    addEventListener("online", () => this.now());
    document.addEventListener("visibilitychange", () => this.now());
  }

  /** Settles when the browser is in step, or the page has said why it is not. */
  now(urgent = false) {
    this.#running ??= this.#attempt(urgent).finally(() => {
      this.#running = null;
      if (!document.hidden) this.#runIn(Math.max(POLL_MS, waitAfter(2 * this.#refusals + 2, MOST_WAIT_MS)));
    });
    return this.#running;
  }

  /** Unlike a sync that is already under way, this one sees all that has happened by now. */
  async afresh() {
    await this.#running;
    this.#sync.touch();
    await this.now(true);
  }

  /** @type {Exchange} */
  async #exchange(body) {
    const stop = new AbortController();
    const keepalive = body.writes.length > 0 && JSON.stringify(body).length < MOST_KEPT_ALIVE;
    try {
      return await request("internal/sync/exchange", body, { seconds: this.#seconds, stop, keepalive });
    } finally {
      if (stop.signal.aborted) this.#seconds = Math.min(MOST_SECONDS, 2 * this.#seconds);
    }
  }

  /** @param {boolean} urgent */
  async #attempt(urgent) {
    clearTimeout(this.#timer);
    this.#due = Infinity;
    try {
      await identify();
      if (!isSynced()) return this.#report("");
      await this.#sync.run(urgent);
      [this.#refusals, this.#seconds] = [0, LEAST_SECONDS];
      this.#report(whatIsAmiss(this.#sync));
    } catch (error) {
      if (!isSynced()) return this.#report("");
      const failure = error instanceof ApiError ? error : new ApiError(say("The answer made no sense."), -1);
      // Asking costs an absent server nothing, and it should be found as soon as it is back.
      this.#refusals = failure.status === 0 ? 0 : this.#refusals + 1;
      this.#report(whyNotSynced(failure));
    }
  }

  /** @param {number} ms */
  #runIn(ms) {
    if (performance.now() + ms >= this.#due) return;
    clearTimeout(this.#timer);
    this.#due = performance.now() + ms;
    this.#timer = setTimeout(() => {
      this.#due = Infinity;
      this.now();
    }, ms);
  }

  /** Any other notice matters more. @param {string} text */
  #report(text) {
    if ([this.#said, ""].includes(find("#notice").textContent ?? "")) notify(text);
    this.#said = text;
  }
}

/** @type {BackgroundSync | undefined} */
let started;

/** The page's one. */
export function backgroundSync() {
  started ??= new BackgroundSync();
  return started;
}

/** @param {ApiError} failure */
function whyNotSynced({ status, message }) {
  // A board says for itself that the server is away.
  if (status === 0 && document.querySelector("#unchecked:not([hidden], :empty)")) return say("Not synced.");
  return FAILURES[status] ?? sentences(say("Not synced."), message);
}

/** @param {Sync} sync */
function whatIsAmiss({ refusal, shortfall, recovery }) {
  if (refusal) return sentences(say("This device’s changes are not synced."), refusal.message);
  if (shortfall) return SHORTFALLS[shortfall];
  // The sync page says so itself.
  return isRecoveryNews(recovery) && !document.querySelector("#replaced") ? REPLACED : "";
}
