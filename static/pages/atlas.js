// A game's atlas: progress on every tile and shelf, the chart to go on with, and the player's other charts.

import { handle } from "../input/actions.js";
import { moveFocus } from "../input/focus.js";
import { address } from "../net/api.js";
import { signpostTo } from "../site/charts.js";
import { lazily } from "../site/notices.js";
import { otherChartActions, showOthers } from "../site/other-charts.js";
import { keepPlace, returnToPlace } from "../site/place.js";
import { store, watchSaves } from "../site/saves.js";
import { refreshStandings } from "../site/standings.js";
import { offerSync } from "../site/sync-offer.js";
import { doneIn, OFFERED } from "../state/course.js";
import { today } from "../state/dates.js";
import { toContinue } from "../state/onward.js";
import { playedAmong, playedIn, streak } from "../state/progress.js";
import { afterPaint, find, findAll, setAttributes, setText } from "../view/dom.js";
import { showProgress } from "../view/tiles.js";
import { formatTime } from "../view/words.js";
import { confirmFinishes, game } from "./site.js";

/** @import { Played } from "../state/progress.js" */

const tiles = findAll(".shelf .tile");
const everything = () => playedIn(store, game.name);

const finishedOf = (/** @type {HTMLElement[]} */ tiles) =>
  tiles.filter(({ dataset }) => dataset.progress === "finished").length;

/** @param {Played[]} played */
function showShelves(played) {
  const byKey = new Map(played.map((chart) => [chart.key, chart]));
  for (const tile of tiles) showProgress(tile, byKey.get(tile.dataset.key ?? ""));
  for (const shelf of findAll(".shelf")) {
    const own = findAll(".tile", shelf);
    setText(find(".tally", shelf), `${finishedOf(own)} of ${own.length}`);
  }
  setText(find("#subtitle"), `${finishedOf(tiles)} of ${tiles.length} charts finished`);
}

/** The chart in progress, or else the first unfinished. @param {Played[]} played */
function lead(played) {
  const started = toContinue(played);
  const tile = tiles.find(({ dataset }) =>
    started ? dataset.key === started.key : dataset.progress !== "finished",
  );
  const shelf = tile?.closest(".shelf")?.querySelector("h2")?.textContent;
  if (started) {
    const place = shelf ?? `${started.width}×${started.height}`;
    const detail = `${place} · ${formatTime(started.ms)} so far`;
    return { ...signpostTo(started), detail, verb: "Continue" };
  }
  const href = tile?.getAttribute("href") ?? address(`${game.name}/new`);
  if (!tile)
    return {
      name: "The atlas is complete",
      href,
      detail: "There is always another chart.",
      verb: "New chart",
    };
  return {
    name: tile.dataset.name ?? "",
    href,
    detail: `${shelf} · ${find(".caption", tile).textContent}`,
    verb: "Start",
  };
}

/** @param {Played[]} played */
function draw(played) {
  showShelves(played);
  showOthers(played);
  offerSync(played);
  const { name, detail, verb, href } = lead(played);
  setText(find("#lead h2"), name);
  setText(find("#lead p"), detail);
  setText(find("#lead a"), verb);
  setAttributes(find("#lead a"), { href });
  const begun = [...doneIn(store, game.name)].some((name) => name !== OFFERED);
  setAttributes(find("#learn"), {
    href: address(`${game.name}/${begun || played.some(({ result }) => result) ? "course" : "learn"}`),
  });
  const days = streak(played, today());
  setText(find("#streak"), days > 1 ? `${days} days in a row` : "");
}

// Years of dailies take a while to read, and the shelves need none of them.
const shelved = playedAmong(
  store,
  tiles.map(({ dataset }) => dataset.key ?? ""),
);
draw(shelved);
keepPlace(game.name);
returnToPlace(game.name, shelved[0]);

afterPaint(() => {
  let played = shelved;
  watchSaves(() => {
    played = everything();
    draw(played);
    confirmFinishes(played);
  });
  returnToPlace(game.name, played[0]);
  if ("records" in document.body.dataset)
    refreshStandings(
      played.flatMap(({ key, results }) => (results.some(({ rank }) => rank === 1) ? key : [])),
    );
});

handle(otherChartActions, {
  move: moveFocus,
  statistics: () => lazily(async () => (await import("../view/statistics.js")).showStatistics(everything())),
});
