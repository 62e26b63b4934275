// The page's one store, and word of whatever changes it behind the page's back.

import { SITE } from "../net/api.js";
import { today } from "../state/dates.js";
import { Store } from "../state/store.js";

// An import in another tab sends an event for every chart.
const QUIET_MS = 100;

export const store = new Store(() => localStorage);

/** The server sets this cookie, which says nothing more, beside the one that scripts cannot read. */
export const isSynced = () =>
  "sync" in document.body.dataset && document.cookie.includes(`atlas_sync${SITE}=on`);

/** @type {{listener: () => void, key?: string}[]} */
const watchers = [];
let timer = 0;
let day = today();
let overdue = false;

/**
 * Runs now, and whenever the saves or settings may have changed.
 * @param {() => void} listener
 * @param {string} [key] The one puzzle or draft that it shows, if it shows only one.
 */
export function watchSaves(listener, key) {
  watchers.push({ listener, key });
  listener();
}

export function savesChanged() {
  for (const { listener } of watchers) listener();
}

/** A page that nobody is looking at waits until somebody does. */
function refresh() {
  day = today();
  overdue = document.hidden;
  if (!overdue) savesChanged();
}

addEventListener("storage", (event) => {
  const name = event.key ?? "";
  // Another tab's clock is saved every second; a chart page reads it at its own next tick.
  if (/:(attempt|clock|sync):/.test(name)) return;
  for (const { listener, key } of watchers) if (key && name.endsWith(`:${key}`)) listener();
  clearTimeout(timer);
  timer = setTimeout(refresh, QUIET_MS);
});
// What the saves come to also changes at midnight.
setInterval(() => day === today() || refresh(), 1000);
document.addEventListener("visibilitychange", () => (overdue || day !== today()) && refresh());
addEventListener("pageshow", ({ persisted }) => persisted && savesChanged());
