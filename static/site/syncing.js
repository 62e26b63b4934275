// Keeps a synced browser in step while a page is open, and says so when it cannot. Play never waits for it.

import { ApiError, address, request } from "../net/api.js";
import { Ledger } from "../state/ledger.js";
import { Sync } from "../state/sync.js";
import { TRAVELLING } from "../state/travelling.js";
import { find } from "../view/dom.js";
import { notify } from "./notices.js";
import { isSynced, savesChanged, store } from "./saves.js";
import { gatherSecrets } from "./set-links.js";
import { identify, isRecoveryNews } from "./sync-device.js";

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
  0: "Not synced: the server cannot be reached.",
  401: "Not synced: this device was taken out of sync. See Sync, in Settings.",
};
const SHORTFALLS = {
  newer: "Not all synced: another device has a newer version of the site. Reload to catch up.",
  oversized: "Not all synced: one chart’s history is too long to send.",
};

const REPLACED = "Your recovery code has been replaced. See Sync, in Settings.";

const sync = new Sync(store, new Ledger(() => localStorage, address("")), async (body) => {
  const stop = new AbortController();
  const keepalive = body.writes.length > 0 && JSON.stringify(body).length < MOST_KEPT_ALIVE;
  try {
    return await request("internal/sync/exchange", body, { seconds, stop, keepalive });
  } finally {
    if (stop.signal.aborted) seconds = Math.min(MOST_SECONDS, 2 * seconds);
  }
});
let seconds = LEAST_SECONDS;
/** @type {Promise<void> | null} */
let running = null;
let timer = 0;
let due = Infinity;
let refusals = 0;
let said = "";

/** Unlike a sync that is already under way, this one sees all that has happened by now. */
export async function syncAfresh() {
  await running;
  sync.touch();
  await syncNow(true);
}

/** Settles when the browser is in step, or the page has said why it is not. */
export function syncNow(urgent = false) {
  running ??= attempt(urgent).finally(() => {
    running = null;
    if (!document.hidden) syncIn(Math.min(MOST_WAIT_MS, POLL_MS * 2 ** refusals));
  });
  return running;
}

/** @param {boolean} urgent */
async function attempt(urgent) {
  clearTimeout(timer);
  due = Infinity;
  try {
    await identify();
    if (!isSynced()) return say("");
    await sync.run(urgent);
    refusals = 0;
    seconds = LEAST_SECONDS;
    say(whatIsAmiss());
  } catch (error) {
    const { status, message } =
      error instanceof ApiError ? error : { status: -1, message: "The answer made no sense." };
    if (!isSynced()) return say("");
    // Asking costs an absent server nothing, and it should be found as soon as it is back.
    refusals = status === 0 ? 0 : refusals + 1;
    // A board says for itself that the server is away.
    const known = status === 0 && document.querySelector("#unchecked:not([hidden], :empty)");
    say(known ? "Not synced." : (FAILURES[status] ?? `Not synced. ${message}`));
  }
}

function whatIsAmiss() {
  const { refusal, shortfall, recovery } = sync;
  if (refusal) return `This device’s changes are not synced. ${refusal.message}`;
  if (shortfall) return SHORTFALLS[shortfall];
  // The sync page says so itself.
  return isRecoveryNews(recovery) && !document.querySelector("#replaced") ? REPLACED : "";
}

/** @param {number} ms */
function syncIn(ms) {
  if (performance.now() + ms >= due) return;
  clearTimeout(timer);
  due = performance.now() + ms;
  timer = setTimeout(() => {
    due = Infinity;
    syncNow();
  }, ms);
}

/** Any other notice matters more. @param {string} text */
function say(text) {
  if ([said, ""].includes(find("#notice").textContent ?? "")) notify(text);
  said = text;
}

gatherSecrets();
sync.onGain = savesChanged;
store.onChange = (kind) => {
  if (!TRAVELLING.some((travelling) => travelling === kind)) return;
  sync.touch();
  if (refusals === 0) syncIn(GATHER_MS);
};
addEventListener("storage", ({ key }) => /:(attempt|clock):/.test(key ?? "") || sync.touch());
document.addEventListener("visibilitychange", () => syncNow());
addEventListener("online", () => syncNow());
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) sync.touch();
});
