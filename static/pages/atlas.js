// A game's atlas: progress on every tile and shelf, the chart to go on with, and the player's other charts.

import { handle } from "../input/actions.js";
import { moveFocus } from "../input/focus.js";
import { address, playAddress } from "../net/api.js";
import { confirmResults } from "../site/confirm.js";
import { savesChanged, store, watchSaves } from "../site/saves.js";
import { dateOf, today } from "../state/dates.js";
import { playedIn, streak } from "../state/progress.js";
import { find, findAll, make, recall, remember, setAttributes, setText } from "../view/dom.js";
import { showStatistics } from "../view/statistics.js";
import { makeTile, showProgress } from "../view/tiles.js";
import { capitalised, formatTime, plural } from "../view/words.js";
import { game } from "./site.js";

/** @import { Played } from "../state/progress.js" */

const tiles = findAll(".shelf .tile");

/** @param {Map<string | undefined, Played>} played */
function showShelves(played) {
  const finishedOf = (/** @type {HTMLElement[]} */ tiles) =>
    tiles.filter((tile) => played.get(tile.dataset.key)?.result).length;
  for (const tile of tiles) showProgress(tile, played.get(tile.dataset.key));
  for (const shelf of findAll(".shelf")) {
    const own = findAll(".tile", shelf);
    setText(find(".tally", shelf), `${finishedOf(own)} / ${own.length}`);
    setAttributes(find("progress", shelf), { value: finishedOf(own) });
  }
  setText(find("#subtitle"), `${finishedOf(tiles)} of ${tiles.length} charts finished`);
}

/** @param {Map<string | undefined, Played>} played */
function showLead(played) {
  const { name, detail, verb, href } = leadFor(played);
  setText(find("#lead h2"), name);
  setText(find("#lead p"), detail);
  setText(find("#lead a"), verb);
  setAttributes(find("#lead a"), { href });
}

/**
 * The chart last opened and not finished, or else the first unfinished.
 * @param {Map<string | undefined, Played>} played
 */
function leadFor(played) {
  const started = [...played.values()].find(({ result }) => !result);
  const tile = tiles.find(({ dataset: { key } }) => (started ? key === started.key : !played.has(key)));
  const shelf = tile?.closest(".shelf")?.querySelector("h2")?.textContent;
  if (started) {
    const detail = `${shelf ?? `${started.width}×${started.height}`} · ${formatTime(started.ms)} so far`;
    return { ...(tile ? inTheAtlas(tile) : beyondTheAtlas(started)), detail, verb: "Continue" };
  }
  if (tile)
    return { ...inTheAtlas(tile), detail: `${shelf} · ${find(".caption", tile).textContent}`, verb: "Start" };
  const href = address(`${game.name}/new`);
  return { name: "The atlas is complete", href, detail: "There is always another chart.", verb: "Make one" };
}

/** @param {HTMLElement} tile */
const inTheAtlas = (tile) => ({ name: tile.dataset.name ?? "", href: tile.getAttribute("href") });

/** @param {Played} chart */
function beyondTheAtlas({ id, key, grade }) {
  const date = dateOf(id);
  if (date) return { name: `Daily, ${date}`, href: address(`${game.name}/daily?date=${date}`) };
  return { name: capitalised(`${grade || "linked"} chart`), href: playAddress(key) };
}

/** @param {Played[]} played */
function showOthers(played) {
  const others = played.filter(
    ({ id, key }) => !dateOf(id) && !tiles.some((tile) => tile.dataset.key === key),
  );
  const items = others.map((chart, index) => {
    const size = `${chart.width}×${chart.height}`;
    const { name, href } = beyondTheAtlas(chart);
    const tile = makeTile({ href }, `${name} ${others.length - index}, ${size}`, size, "");
    showProgress(tile, chart);
    return make("li", {}, tile);
  });
  find("#others ul").replaceChildren(...items);
  find("#others").hidden = others.length === 0;
}

/** Coming back from a chart lands where the player left, on that chart's tile. */
function restorePlace() {
  const place = recall(`place:${game.name}`);
  if (!place || location.hash) return;
  const [latest] = playedIn(store, game.name);
  const moved = latest?.openedAt > place.at && !place.href.includes("#");
  const left = findAll(place.tile ? ".tile" : "main a").find(
    (link) => link.getAttribute("href") === place.href,
  );
  const onward = moved && tiles.find((tile) => tile.dataset.key === latest.key);
  scrollTo(0, place.scroll);
  // "Next chart" may have led on from the one that was opened.
  if (onward && onward.getAttribute("href") !== place.href) onward.focus();
  else (left ?? find("#lead a")).focus({ preventScroll: true });
}

function rememberPlace(/** @type {Event} */ { target }) {
  const link = /** @type {Element} */ (target).closest("a");
  const href = link?.getAttribute("href");
  if (!link || !href) return;
  const tile = link.matches(".tile");
  remember(`place:${game.name}`, link.id === "back" ? null : { href, tile, scroll: scrollY, at: Date.now() });
}

watchSaves(() => {
  const played = playedIn(store, game.name);
  const byKey = new Map(played.map((chart) => [chart.key, chart]));
  const days = streak(played, today());
  showShelves(byKey);
  showLead(byKey);
  showOthers(played);
  showStatistics(played);
  setText(find("#streak"), days ? `${plural(days, "day")} in a row` : "");
});
addEventListener("click", rememberPlace);
restorePlace();
confirmResults(store, savesChanged);
handle({ move: moveFocus });
