// Which synced device this browser is, and which recovery code it has heard of.

import { request, SITE } from "../net/api.js";
import { deviceName } from "../view/gadgets.js";
import { isSynced } from "./saves.js";

/** @import { ApiError } from "../net/api.js" */

/** Safari starts such an app with a copy of its own cookies, and with empty storage. */
const isHomeScreenApp = "standalone" in navigator && navigator.standalone === true;
const NOTE = `atlas:sync:recovery${SITE}`;
/** @type {Promise<void> | null} */
let identifying = null;

export const ownName = deviceName(navigator.userAgent, isHomeScreenApp);

/** The mark of the last recovery code that the player knows about. It is "" between joining and hearing. */
function noted() {
  try {
    return localStorage.getItem(NOTE);
  } catch {
    return "";
  }
}

/** @param {string} mark */
export function noteRecovery(mark) {
  try {
    localStorage.setItem(NOTE, mark);
  } catch {}
}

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
  if (isSynced() && isHomeScreenApp && noted() === null) {
    await request("internal/sync/split", { device: ownName });
    noteRecovery("");
  }
}
