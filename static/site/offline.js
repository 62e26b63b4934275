// The page's one sign that the server is away, and its way to the offline copy.

import { silence } from "../net/api.js";
import { serverAnswers } from "../net/retry.js";
import { setAttributes } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";
import { savesChanged } from "./saves.js";

/** Plain HTTP has no copy, and so fetches no code for one. @param {(copy: typeof import("./offline-copy.js")) => unknown} use */
export function withOfflineCopy(use) {
  if (isSecureContext) import("./offline-copy.js").then(use, () => {});
}

/** In a tunnel it takes seconds to find out, so the next page begins from what this one knew. @type {TabMemory<boolean>} */
const wasAway = new TabMemory("away");

export const isAway = () => "away" in document.body.dataset;

/** While the server is away, whatever has the class `online` is not offered. */
export function watchServer() {
  let isLooking = false;
  /** @param {boolean} away */
  function show(away) {
    if (away === isAway()) return;
    setAttributes(document.body, { "data-away": away });
    wasAway.set(away);
    savesChanged();
  }
  async function look() {
    if (isLooking) return;
    isLooking = true;
    await serverAnswers(() => show(true));
    isLooking = false;
    show(false);
  }
  silence.addEventListener("noticed", look);
  addEventListener("offline", look);
  // The page may itself be a copy.
  if (!navigator.serviceWorker?.controller) return;
  show(wasAway.get() === true);
  look();
}
