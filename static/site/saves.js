// The page's one store, and word of whatever changes it behind the page's back.

import { today } from "../core/dates.js";
import { KNOWN_SET, VERSION_1_NAME } from "../core/saves/formats.js";
import { Store } from "../core/saves/store.js";
import { parsed } from "../core/saves/validate.js";
import { address, siteSuffix } from "../net/api.js";

// An import in another tab sends an event for every chart.
const QUIET_MS = 100;

/** When the player last erased their progress. */
export const ERASED = "atlas:erased";
// After an erasure, whatever the leaving page still saves goes where no page will look for it.
const erasure = { isDone: false };

/** @param {string} [scope] */
export const storeFor = (scope) => new Store(() => (erasure.isDone ? sessionStorage : localStorage), scope);

export const store = storeFor();

/** The server sets this cookie, which says nothing more, beside the one that scripts cannot read. */
export const isSynced = () =>
  "sync" in document.body.dataset && document.cookie.includes(`atlas_sync${siteSuffix()}=on`);

/** @type {{listener: () => void, key?: string}[]} */
const watchers = [];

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

export function eraseProgress() {
  for (const name of store.names("atlas:"))
    if (name !== ERASED && !name.startsWith("atlas:settings:")) store.setNote(name, null);
  erasure.isDone = true;
  // Back may bring this page out of the browser's memory.
  addEventListener("pageshow", () => location.reload());
  location.replace(address(""));
}

/** Settles once whatever an earlier release stored is in today's form. */
export async function upgradeSaves() {
  const holdsSecret = (/** @type {string} */ name) => parsed(store.note(name) ?? null)?.secret;
  const isOld = (/** @type {string} */ name) =>
    VERSION_1_NAME.test(name) || (name.startsWith(KNOWN_SET) && holdsSecret(name));
  if (!store.names().some(isOld)) return;
  // If this cannot be loaded, the old entries wait for the next page, and are merged then.
  const migration = await import("../core/saves/migration.js").catch(() => null);
  migration?.migrate(store);
  savesChanged();
}

/** Another tab's clock is saved every second, and a chart's page reads it at its own next tick. @param {StorageEvent} event */
export const changesProgress = ({ key }) => !/:(attempt|sync):/.test(key ?? "");

export function watchStorage() {
  let [timer, day, overdue] = [0, today(), false];

  /** A page that nobody is looking at waits until somebody does. */
  function refresh() {
    day = today();
    overdue = document.hidden;
    if (!overdue) savesChanged();
  }

  addEventListener("storage", (event) => {
    if (event.key === ERASED && event.newValue) return eraseProgress();
    if (!changesProgress(event)) return;
    for (const { listener, key } of watchers) if (key && event.key?.endsWith(`:${key}`)) listener();
    clearTimeout(timer);
    timer = setTimeout(refresh, QUIET_MS);
  });
  // What the saves come to also changes at midnight.
  setInterval(() => day === today() || refresh(), 1000);
  document.addEventListener("visibilitychange", () => (overdue || day !== today()) && refresh());
  addEventListener("pageshow", ({ persisted }) => persisted && savesChanged());
}
