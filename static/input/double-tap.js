// The one guard against a double tap or press whose second half would land on something that the first
// brought up.

import { openDialog } from "../view/dialogs.js";
import { make } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";

export const ECHO_MS = 450;
const TARGETS = "a, button, label, input, textarea, select, dialog, .viewport";

/** @typedef {{x: number, y: number, at: number}} Tap */

/** @type {TabMemory<Tap>} */
const lastTap = new TabMemory("tap");
const lastPress = { name: "", at: -Infinity };

/**
 * Notes a key or a controller button, and says whether it is the repeat of one that has just worked a
 * control.
 * @param {string} name @param {boolean} onBoard
 */
export function isEcho(name, onBoard) {
  const echo = onBoard && name === lastPress.name && performance.now() - lastPress.at < ECHO_MS;
  if (!echo) Object.assign(lastPress, { name: onBoard ? "" : name, at: performance.now() });
  return echo;
}

/** For a moment after a tap on a control, shields that spot if anything else comes to lie under it. */
export function guardAgainstDoubleTaps() {
  const shield = make("div", { class: "shield" });
  let watcher = new MutationObserver(() => {});
  let timer = 0;

  /** @param {Tap} tap @param {() => boolean} hasChanged */
  function guard({ x, y, at }, hasChanged) {
    lower();
    shield.style.translate = `${x}px ${y}px`;
    const look = () => {
      // Outside a modal dialog the shield would be inert.
      const host = openDialog() ?? document.body;
      if (shield.isConnected ? shield.parentNode !== host : hasChanged()) host.append(shield);
    };
    watcher = new MutationObserver(look);
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    timer = setTimeout(lower, at + ECHO_MS - Date.now());
    return look;
  }

  function lower() {
    watcher.disconnect();
    clearTimeout(timer);
    shield.remove();
  }

  addEventListener(
    "click",
    (event) => {
      const control = /** @type {Element} */ (event.target).closest(TARGETS);
      if (event.detail === 0 || event.target === shield || !control || control.matches(".viewport")) return;
      const tap = { x: event.clientX, y: event.clientY, at: Date.now() };
      const label = control.textContent;
      lastTap.set(tap);
      guard(
        tap,
        () =>
          document.elementFromPoint(tap.x, tap.y)?.closest(TARGETS) !== control ||
          control.textContent !== label,
      );
    },
    true,
  );
  // The first tap may have been on the page before this one.
  const earlier = lastTap.get();
  if (earlier && Math.abs(Date.now() - earlier.at) < ECHO_MS) guard(earlier, () => true)();
}
