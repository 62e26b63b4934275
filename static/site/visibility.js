// Tells the clock when the page is showing, hidden, frozen or left.

import { randomName } from "../core/secrets.js";

/** @import { Now } from "../core/attempt/clock.js" */
/** @import { Event } from "../core/attempt/steps.js" */

const page = randomName(4);

/** @returns {Now} */
export const now = () => ({ wall: Date.now(), mono: Math.round(performance.now()), page });

/** Some browsers list no navigation timing, and some lack the Navigation API, so both are asked. */
export function wasReloaded() {
  const [timing] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return (timing?.type ?? window.navigation?.activation?.navigationType) === "reload";
}

/** A prerendered page or a background tab is hidden, and must start no clock. @returns {Promise<void>} */
export const firstShown = () =>
  new Promise((shown) => {
    if (document.hidden) document.addEventListener("visibilitychange", () => shown(), { once: true });
    else shown();
  });

/** @param {(event: Event) => void} tell @param {() => number} elapsed */
export function watchPresence(tell, elapsed) {
  let left = false;
  let timer = 0;
  // Each tick falls just after the shown second turns.
  const beat = () => {
    clearTimeout(timer);
    if (document.hidden || left) return;
    tell({ type: "tick" });
    timer = setTimeout(beat, Math.max(200, 1010 - (elapsed() % 1000)));
  };
  const hide = () => {
    clearTimeout(timer);
    tell({ type: "hide" });
  };

  document.addEventListener("visibilitychange", () => (document.hidden ? hide() : beat()));
  document.addEventListener("freeze", () => tell({ type: "freeze" }));
  // The print dialog stops the page's timers, and is an absence like any other.
  addEventListener("beforeprint", hide);
  addEventListener("afterprint", beat);
  addEventListener("pagehide", () => {
    left = true;
    tell({ type: "leave" });
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    left = false;
    tell({ type: "open" });
    beat();
  });
  beat();
}
