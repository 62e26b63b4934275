// Runs first on every page: the saves, the settings, the devices, the dialogs and the offline copy.

import { isBeingTimed } from "../core/attempt/steps.js";
import { say } from "../core/messages.js";
import { gameOfPage } from "../games/games.js";
import { handle } from "../input/actions.js";
import { onceThereIsAPad, watchDevices } from "../input/devices.js";
import { lazily, noteRenewal, notify } from "../site/notices.js";
import { watchServer, withOfflineCopy } from "../site/offline.js";
import { isSynced, store, upgradeSaves, watchStorage } from "../site/saves.js";
import { settings, wireSettings } from "../site/settings.js";
import { showDialog } from "../view/dialogs.js";
import { findAll } from "../view/dom.js";
import { TROUBLES } from "../view/words.js";

const ignore = () => {};
// In another site's frame a page has no settings, and keeps no copy of this site.
const isFramed = "framed" in document.body.dataset;

store.onTrouble = () => notify(store.trouble ? TROUBLES[store.trouble] : "");
noteRenewal();
watchStorage();
if (!isFramed) wireSettings();
upgradeSaves();

handle({
  open: showDialog,
  menu: () => showDialog("menu"),
  // Whatever is open on the page closes before the page is left.
  back: () => findAll("#back, [data-back]:not([hidden], [hidden] *)").at(-1)?.click(),
  reload: () => location.reload(),
  "print-page": () => print(),
  watch: () => lazily(async () => (await import("../learn/demonstration.js")).watch(gameOfPage())),
  rules() {
    showDialog("rules");
    import("../learn/help.js").then(({ showWholeHelp }) => showWholeHelp(gameOfPage().name)).catch(ignore);
  },
});
watchDevices(() => settings().letters);
onceThereIsAPad((pads) =>
  import("../input/controller.js").then(({ watchControllers }) => watchControllers(pads), ignore),
);

// The server's own pictures stay if this cannot be loaded.
const diagrams = findAll("[data-board]");
if (diagrams.length > 0)
  import("../learn/help.js").then(({ drawDiagram }) => diagrams.forEach(drawDiagram), ignore);

// A link in a dialog may lead to this same page, and Back should not find the dialog open.
addEventListener("click", ({ target }) =>
  /** @type {Element} */ (target).closest("a[href]:not([download])")?.closest("dialog")?.close(),
);

// A cookie of another name may be this site's, from before it moved.
if ("sync" in document.body.dataset && document.cookie.includes("atlas_sync"))
  import("../sync/background.js").then(
    ({ backgroundSync }) => backgroundSync().now(),
    () => isSynced() && notify(say("Not synced: the server cannot be reached.")),
  );

// A finish in a set gets to its table from whichever page is open.
if (store.names("atlas:report:").length > 0)
  import("../sets/reports.js").then(({ sendReports }) => sendReports(), ignore);

watchServer();
if (!isFramed) withOfflineCopy(({ installOfflineCopy }) => installOfflineCopy());

// Whichever page follows a chart takes up what the server had yet to say about it.
setTimeout(() => {
  const left = store.all("attempt").filter(([, { clock }]) => clock.presence === "left");
  const keys = left.flatMap(([key, attempt]) => (attempt.unheard.length || isBeingTimed(attempt) ? key : []));
  if (keys.length > 0)
    import("../site/pending-finishes.js").then(({ settleFinishes }) => settleFinishes(keys), ignore);
}, 100);
