// A set's page: the player's progress through it, and everybody's times.

import { say } from "../core/messages.js";
import { toContinue } from "../core/saves/next-chart.js";
import { playedAmong } from "../core/saves/progress.js";
import { canBeClaimed } from "../core/saves/save.js";
import { handle } from "../input/actions.js";
import { address } from "../net/api.js";
import { store, watchSaves } from "../site/saves.js";
import { copyField, showQr, wholeAddress } from "../site/share.js";
import { showDialog } from "../view/dialogs.js";
import { find, findAll, setAttributes, setText } from "../view/dom.js";
import { showProgress } from "../view/tiles.js";
import { nextOpen } from "./contents.js";
import { keepSet, makerAddress, secretOf } from "./known-sets.js";
import { watchTable } from "./table.js";

const id = find("#set").dataset.id ?? "";
const stops = findAll("#stops a");
/** The ids on the table, each of which begins its receipt. Null until it has come. @type {string[] | null} */
let entries = null;

function draw() {
  const played = playedAmong(
    store,
    stops.map(({ dataset }) => dataset.key ?? ""),
  );
  const own = stops.map((stop) => played.find(({ key }) => key === stop.dataset.key));
  stops.forEach((stop, place) => {
    const results = own[place]?.results ?? [];
    const absent = entries?.every((entry) => !results.some(({ receipt }) => receipt.startsWith(entry)));
    showProgress(find(".tile", stop), own[place]);
    find(".unclaimed", stop).hidden = !(absent && results.some((result) => canBeClaimed(result, Date.now())));
  });
  const finished = own.map((chart) => Boolean(chart?.result));
  setText(
    find("#subtitle"),
    say("{count} of {total} finished", { count: finished.filter(Boolean).length, total: stops.length }),
  );
  setAttributes(find("#edit"), { href: makerAddress(id), hidden: !secretOf(id) });
  const started = toContinue(played);
  drawLead(stops[started ? own.indexOf(started) : nextOpen(finished)], own.some(Boolean));
}

/** @param {HTMLElement | undefined} next @param {boolean} begun */
function drawLead(next, begun) {
  setText(find("#lead bdi"), next ? find("bdi", next).textContent : say("All finished"));
  setText(find("#lead p"), next ? find("small", next).textContent : say("You have solved the whole set."));
  setText(find("#lead a"), next ? (begun ? say("Continue") : say("Start")) : say("See the times"));
  setAttributes(find("#lead a"), { href: next?.getAttribute("href") ?? "#times" });
}

function share() {
  const link = wholeAddress(address(`sets/${id}`));
  /** @type {HTMLInputElement} */ (find("#players-link")).value = link;
  showDialog("share-set");
  return showQr(find("#qr"), link);
}

handle({ copy: copyField, "share-set": share });
watchSaves(draw);
watchTable(id, {
  onDrawn({ rows }) {
    entries = rows.flatMap(({ times }) => Object.values(times).map(([entry]) => entry));
    draw();
  },
});

keepSet(id, { title: find("h1").textContent });
