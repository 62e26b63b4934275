// A game's atlas: progress on every tile and shelf, the chart to go on with, and the player's other charts.

import { today } from "../core/dates.js";
import { say, sayCount } from "../core/messages.js";
import { doneIn, OFFERED } from "../core/saves/lessons.js";
import { toContinue } from "../core/saves/next-chart.js";
import { playedAmong, playedIn, streak } from "../core/saves/progress.js";
import { gameOfPage } from "../games/games.js";
import { handle } from "../input/actions.js";
import { moveFocus } from "../input/focus.js";
import { address } from "../net/api.js";
import { refreshStandings } from "../records/records.js";
import { lazily } from "../site/notices.js";
import { confirmFinishes } from "../site/pending-finishes.js";
import { store, watchSaves } from "../site/saves.js";
import { afterPaint, find, findAll, setAttributes, setText } from "../view/dom.js";
import { showProgress } from "../view/tiles.js";
import { formatTime, outOf } from "../view/words.js";
import { signpostTo } from "./chart-links.js";
import { otherChartActions, showOthers } from "./other-charts.js";
import { keepPlace, returnToPlace } from "./scroll.js";

/** @import { Played } from "../core/saves/progress.js" */

const game = gameOfPage();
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
    setText(find(".tally", shelf), outOf(finishedOf(own), own.length));
  }
  setText(
    find("#subtitle"),
    sayCount("{count} of {n} chart finished", "{count} of {n} charts finished", tiles.length, {
      count: finishedOf(tiles),
    }),
  );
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
    const detail = say("{place} · {time} so far", { place, time: formatTime(started.ms) });
    return { ...signpostTo(started), detail, verb: say("Continue") };
  }
  const href = tile?.getAttribute("href") ?? address(`${game.name}/new`);
  if (!tile)
    return {
      name: say("The atlas is complete"),
      href,
      detail: say("There is always another chart."),
      verb: say("New chart"),
    };
  return {
    name: tile.dataset.name ?? "",
    href,
    detail: `${shelf} · ${find(".caption", tile).textContent}`,
    verb: say("Start"),
  };
}

/** @param {Played[]} played */
function draw(played) {
  showShelves(played);
  showOthers(played);
  const { name, detail, verb, href } = lead(played);
  setText(find("#lead h2"), name);
  setText(find("#lead p"), detail);
  setText(find("#lead a"), verb);
  setAttributes(find("#lead a"), {
    href,
    class: href.endsWith("/new") ? "button primary online" : "button primary",
  });
  const begun = [...doneIn(store, game.name)].some((name) => name !== OFFERED);
  setAttributes(find("#learn"), {
    href: address(`${game.name}/${begun || played.some(({ result }) => result) ? "course" : "learn"}`),
  });
  const days = streak(played, today());
  setText(find("#streak"), days > 1 ? sayCount("{n} day in a row", "{n} days in a row", days) : "");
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
  statistics: () =>
    lazily(async () => (await import("./statistics.js")).showStatistics(game.name, everything())),
});
