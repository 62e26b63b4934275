// What every page has: the saves, the settings, the devices, the dialogs and the offline copy.

import { GAMES } from "../games/games.js";
import { handle } from "../input/actions.js";
import { watchDevices } from "../input/devices.js";
import { lazily, notify, resume } from "../site/notices.js";
import { installOfflineCopy } from "../site/offline.js";
import { isSynced, store } from "../site/saves.js";
import { settings, wireSettings } from "../site/settings.js";
import { isBeingTimed } from "../state/turn.js";
import { showDialog } from "../view/dialogs.js";
import { findAll } from "../view/dom.js";
import { TROUBLES } from "../view/words.js";

/** @import { Played } from "../state/progress.js" */

/** The game that this page is about, on the pages that are about one. */
export const game = GAMES[document.body.dataset.game ?? ""];

/** @param {string[]} keys */
function confirmCharts(keys) {
  if (keys.length === 0) return;
  import("../site/confirm.js").then(
    ({ confirmResults }) => confirmResults(keys),
    () => {},
  );
}

/** Has the server confirm the finishes that were called without it. @param {Played[]} played */
export const confirmFinishes = (played) =>
  confirmCharts(
    played.flatMap(({ key, results }) => (results.some(({ confirmed }) => !confirmed) ? key : [])),
  );

store.onTrouble = () => notify(store.trouble ? TROUBLES[store.trouble] : "");
wireSettings();

handle({
  open: showDialog,
  menu: () => showDialog("menu"),
  // Whatever is open on the page closes before the page is left.
  back: () => findAll("#back, [data-back]:not([hidden], [hidden] *)").at(-1)?.click(),
  reload: () => location.reload(),
  "print-page": () => print(),
  watch: () => lazily(async () => (await import("../learn/demonstration.js")).watch(game)),
});
watchDevices(() => settings().letters);

// The server's own pictures stay if this cannot be loaded.
const diagrams = findAll("[data-board]");
if (diagrams.length > 0)
  import("../learn/diagrams.js").then(
    ({ drawDiagram }) => diagrams.forEach(drawDiagram),
    () => {},
  );

// A link in a dialog may lead to this same page, and Back should not find the dialog open.
addEventListener("click", ({ target }) =>
  /** @type {Element} */ (target).closest("a[href]:not([download])")?.closest("dialog")?.close(),
);

// A cookie of another name may be this site's, from before it moved.
if ("sync" in document.body.dataset && document.cookie.includes("atlas_sync"))
  import("../site/syncing.js").then(
    ({ syncNow }) => syncNow(),
    () => isSynced() && notify("Not synced: the server cannot be reached."),
  );

installOfflineCopy();
// By then the page's own script has given its actions their meaning.
setTimeout(resume);

// Whichever page follows a chart takes up what the server had yet to say about it.
setTimeout(() => {
  const left = store.all("attempt").filter(([, { clock }]) => clock.presence === "left");
  confirmCharts(
    left.flatMap(([key, attempt]) => (attempt.unheard.length || isBeingTimed(attempt) ? key : [])),
  );
}, 100);
