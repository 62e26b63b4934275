// Which synced device this browser is, what devices are called, and which recovery code it has heard of.

import { say, sayCount } from "../core/messages.js";
import { request, siteSuffix } from "../net/api.js";
import { isSynced, store } from "../site/saves.js";

/** @import { ApiError } from "../net/api.js" */

/** Safari starts such an app with a copy of its own cookies, and with empty storage. */
const isHomeScreenApp = () => "standalone" in navigator && navigator.standalone === true;
/** @type {Promise<void> | null} */
let identifying = null;

export const ownName = () => deviceName(navigator.userAgent, isHomeScreenApp());

/** The mark of the last recovery code that the player knows about. It is "" between joining and hearing. */
const noted = () => store.note(`atlas:sync:recovery${siteSuffix()}`);

/** @param {string} mark */
export const noteRecovery = (mark) => void store.setNote(`atlas:sync:recovery${siteSuffix()}`, mark);

/** Whether another device has replaced the code, which the player may not know. @param {string} mark */
export function isRecoveryNews(mark) {
  if (!noted()) noteRecovery(mark);
  return (noted() || mark) !== mark;
}

/** Gives the browser a cookie of its own, under this site's name, if it holds one that can be made so. */
export function identify() {
  identifying ??= claimCookie().catch((/** @type {ApiError} */ error) => {
    if (!error.passing) return;
    identifying = null;
    throw error;
  });
  return identifying;
}

async function claimCookie() {
  if (!isSynced() && document.cookie.includes("atlas_sync")) await request("internal/sync/adopt", {});
  if (isSynced() && isHomeScreenApp() && noted() === null) {
    await request("internal/sync/split", { device: ownName() });
    noteRecovery("");
  }
}

/** @type {[RegExp, string][]} Each browser also claims to be those below it. */
const BROWSERS = [
  [/Edg\w*\//, "Edge"],
  [/SamsungBrowser/, "Samsung Internet"],
  [/Firefox|FxiOS/, "Firefox"],
  [/Chrome|CriOS/, "Chrome"],
  [/Safari/, "Safari"],
];
/** @type {[RegExp, string][]} */
const SYSTEMS = [
  [/iPhone/, "iPhone"],
  [/iPad/, "iPad"],
  [/Android/, "Android"],
  [/CrOS/, "ChromeOS"],
  [/Macintosh/, "Mac"],
  [/Windows/, "Windows"],
  [/Linux/, "Linux"],
];

/** What the server stores for a device with no name. */
const UNNAMED = "Device";

/** Such as "Safari · iPhone". It is stored, so it is in no language. @param {string} agent */
export function deviceName(agent, isApp = false) {
  const [browser, system] = [BROWSERS, SYSTEMS].map((names) => names.find(([sign]) => sign.test(agent))?.[1]);
  return [isApp ? "Puzzle Atlas" : browser, system].filter(Boolean).join(" · ") || UNNAMED;
}

/**
 * Namesakes gain the start of their id, which is the same in every device's list.
 * @template {{id: string, name: string}} T @param {T[]} devices
 */
export const toldApart = (devices) =>
  devices.map((one) => {
    const name = one.name === UNNAMED ? say("Device") : one.name;
    const hasNamesake = devices.some((other) => other !== one && other.name === one.name);
    return { ...one, name: hasNamesake ? `${name} · ${one.id.slice(0, 4).toUpperCase()}` : name };
  });

/** @param {number} ms */
export function syncedAgo(ms) {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 2) return say("Synced just now");
  if (minutes < 120) return sayCount("Synced {n} minute ago", "Synced {n} minutes ago", minutes);
  if (minutes < 1440)
    return sayCount("Synced {n} hour ago", "Synced {n} hours ago", Math.floor(minutes / 60));
  return sayCount("Synced {n} day ago", "Synced {n} days ago", Math.floor(minutes / 1440));
}
