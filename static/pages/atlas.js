// A game's atlas: progress on every tile and shelf, the chart to go on with, and the player's other charts.

import { game } from "../games/game.js";
import { handle } from "../input/actions.js";
import { moveFocus } from "../input/focus.js";
import { address, playAddress } from "../net/api.js";
import { confirmResults } from "../net/confirm.js";
import { dateOf, today } from "../state/dates.js";
import { playedIn, streak } from "../state/progress.js";
import { find, findAll, make, recall, remember, setAttributes, setText } from "../view/dom.js";
import { showStatistics } from "../view/statistics.js";
import { makeTile, showProgress } from "../view/tiles.js";
import { capitalised, formatTime, plural } from "../view/words.js";
import { onSaves, store } from "./site.js";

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

/** Leads with the chart last opened and not finished, or else the first unfinished. @param {Map<string | undefined, Played>} played */
function showLead(played) {
  const byKey = new Map(tiles.map((tile) => [tile.dataset.key, tile]));
  const started = [...played.values()].find(({ key, result }) => !result && byKey.has(key));
  const tile = byKey.get(started?.key) ?? tiles.find((tile) => !played.has(tile.dataset.key));
  const shelf = tile?.closest(".shelf")?.querySelector("h2")?.textContent;
  const detail = started ? `${formatTime(started.ms)} so far` : tile && find(".caption", tile).textContent;
  setText(find("#lead h2"), tile?.dataset.name ?? "The atlas is complete");
  setText(find("#lead p"), tile ? `${shelf} · ${detail}` : "There is always another chart.");
  setText(find("#lead a"), started ? "Continue" : tile ? "Start" : "Make one");
  setAttributes(find("#lead a"), { href: tile?.getAttribute("href") ?? address(`${game.name}/new`) });
}

/** @param {Played[]} played */
function showOthers(played) {
  const others = played.filter(
    ({ id, key }) => !dateOf(id) && !tiles.some((tile) => tile.dataset.key === key),
  );
  const items = others.map((chart, index) => {
    const size = `${chart.width}×${chart.height}`;
    const href = playAddress(chart.key);
    const tile = makeTile(
      { href },
      `${capitalised(`${chart.grade} ${size}`.trim())}, number ${others.length - index}`,
      size,
      "",
    );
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

onSaves(() => {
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
confirmResults(store);
handle({ move: moveFocus });
