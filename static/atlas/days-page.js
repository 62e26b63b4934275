// Past dailies and weeklies: one month at a time, up to the player's own today.

import { addDays, dateOf, isoWeek, today, weekIn, weekOf } from "../core/dates.js";
import { say, sayCount } from "../core/messages.js";
import { playedIn, streak } from "../core/saves/progress.js";
import { gameOfPage } from "../games/games.js";
import { handle } from "../input/actions.js";
import { moveFocus } from "../input/focus.js";
import { address } from "../net/api.js";
import { isAway } from "../site/offline.js";
import { store, watchSaves } from "../site/saves.js";
import { find, findAll, make, setAttributes, setText } from "../view/dom.js";
import { makeTile, showProgress } from "../view/tiles.js";
import { spellDate } from "../view/words.js";

/** @import { Played } from "../core/saves/progress.js" */

const game = gameOfPage();
const first = find("#calendar").dataset.first ?? "";
let last = today();
let month = today().slice(0, 7);
/** The addresses that open without the server. @type {Set<string>} */
const kept = new Set();

function show() {
  const played = playedIn(store, game.name);
  const byDate = new Map(played.map((chart) => [dateOf(chart.id), chart]));
  // A traveller may have played a day that has not begun here.
  last = [today(), ...byDate.keys()].sort().at(-1) ?? "";
  const start = `${month}-01`;
  const daysSinceMonday = weekOf(start).indexOf(start);
  const items = Array.from({ length: daysSinceMonday }, () => make("li", { "aria-hidden": "true" }));
  for (let date = start; date.startsWith(month); date = addDays(date, 1)) {
    const day = `${Number(date.slice(-2))}`;
    const href = address(`${game.name}/daily?date=${date}`);
    if (!byDate.has(date) && (date < first || date > today() || !canOpen(href))) {
      items.push(make("li", { class: "closed", "aria-hidden": "true" }, day));
      continue;
    }
    const name = spellDate(date, { dateStyle: "full" });
    const tile = makeTile(href, name, day);
    if (date === today()) setAttributes(tile, { "aria-current": "date" });
    items.push(itemOf(tile, byDate.get(date)));
  }
  const focused = document.activeElement?.getAttribute("href");
  find("#calendar").replaceChildren(...items);
  find("#weeks").replaceChildren(...weeksOfMonth(played));
  findAll(".tiles a")
    .find((tile) => tile.getAttribute("href") === focused)
    ?.focus();
  const days = streak(played, today());
  setText(find("#month"), spellDate(start, { month: "long", year: "numeric" }));
  setText(
    find("#subtitle"),
    days ? sayCount("{n} day in a row", "{n} days in a row", days) : say("One chart a day"),
  );
  setAttributes(find("[data-value='-1']"), { "aria-disabled": start <= first });
  setAttributes(find("[data-value='1']"), { "aria-disabled": last.startsWith(month) });
}

/** @param {string} href */
const canOpen = (href) => !isAway() || kept.has(href);

/** @param {HTMLElement} tile @param {Played | undefined} played */
function itemOf(tile, played) {
  showProgress(tile, played);
  if (!canOpen(tile.getAttribute("href") ?? ""))
    setAttributes(tile, { href: null, role: "link", "aria-disabled": true });
  return make("li", {}, tile);
}

/** Every week that has a day in the month, up to this one. @param {Played[]} played */
function weeksOfMonth(played) {
  const days = Array.from({ length: 31 }, (_, day) => addDays(`${month}-01`, day));
  const weeks = new Set(days.filter((day) => day.startsWith(month) && day <= today()).map(isoWeek));
  return [...weeks]
    .filter((week) => week >= `${find("#weeks").dataset.first}`)
    .map((week) => {
      const number = Number(week.slice(-2));
      const name = say("Week {week}", { week: number });
      const tile = makeTile(address(`${game.name}/weekly?week=${week}`), name, `${number}`);
      setText(
        find(".caption", tile),
        spellDate(weekOf(days.find((day) => isoWeek(day) === week) ?? "")[0], {
          day: "numeric",
          month: "short",
        }),
      );
      return itemOf(
        tile,
        played.find(({ id }) => weekIn(id) === week),
      );
    });
}

/** @param {string} wanted */
function turnTo(wanted) {
  if (/^\d{4}-\d\d$/.test(wanted) && wanted >= first.slice(0, 7) && wanted <= last.slice(0, 7))
    month = wanted;
  history.replaceState(null, "", `#${month}`);
  show();
}

async function listKept() {
  for (const name of await caches.keys())
    for (const { url } of await (await caches.open(name)).keys()) kept.add(url.slice(location.origin.length));
  show();
}

handle({
  move: moveFocus,
  month: (/** @type {string} */ step) => turnTo(addDays(`${month}-15`, 30 * Number(step)).slice(0, 7)),
});
watchSaves(show);
if (location.hash) turnTo(location.hash.slice(1));
listKept().catch(() => {});
