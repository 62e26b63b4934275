// What every page has: the saves, the settings, the controls, the dialogs and the offline copy.

import { handle } from "../input/actions.js";
import { watchControls } from "../input/controls.js";
import { ApiError, address } from "../net/api.js";
import { settingsIn } from "../state/settings.js";
import { Store } from "../state/store.js";
import { showDialog } from "../view/dialogs.js";
import { find, setText } from "../view/dom.js";
import { wireSettings } from "../view/settings.js";
import { TROUBLES } from "../view/words.js";

export const store = new Store(() => localStorage);

/** @type {(() => void)[]} */
const listeners = [];

/** Runs now, and whenever the saves may have changed behind the page's back. @param {() => void} listener */
export function onSaves(listener) {
  listeners.push(listener);
  listener();
}

/** Shows a problem that is not about the board. @param {string} text */
export const notify = (text) => setText(find("#notice"), text);

/**
 * Runs something that loads on first use, and so may find the server gone or upgraded.
 * @param {() => Promise<unknown>} work
 */
export async function lazily(work, report = notify) {
  try {
    await work();
  } catch (error) {
    report(
      error instanceof ApiError
        ? error.message
        : "This could not be loaded. It needs the server, and then a reload.",
    );
  }
}

function savesChanged() {
  for (const listener of listeners) listener();
}

store.onTrouble = () => notify(store.trouble ? TROUBLES[store.trouble] : "");
onSaves(wireSettings(store, savesChanged));
// Another tab's clock is saved every second; a chart page reads it at its own next tick.
addEventListener("storage", ({ key }) => key?.startsWith("atlas:clock:") || savesChanged());
addEventListener("pageshow", ({ persisted }) => persisted && savesChanged());

handle({
  open: showDialog,
  menu: () => showDialog("menu"),
  back: () => /** @type {HTMLElement | null} */ (document.querySelector("#back"))?.click(),
  print: () => print(),
  watch: () => lazily(async () => (await import("../view/demo.js")).watch(document.body.dataset.game ?? "")),
});
watchControls(() => settingsIn(store).letters);

// A link in a dialog may lead to this same page, and Back should not find the dialog open.
addEventListener("click", ({ target }) =>
  /** @type {Element} */ (target).closest("a[href]")?.closest("dialog")?.close(),
);

// Plain HTTP has no service worker. The wait leaves the network to the page itself at first.
setTimeout(() => navigator.serviceWorker?.register(address("sw.js")).catch(() => {}), 1500);
