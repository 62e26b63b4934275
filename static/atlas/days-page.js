// Past dailies: one month at a time, up to the player's own today.

import { addDays, dateOf, today, weekOf } from "../core/dates.js";
import { say, sayCount } from "../core/messages.js";
import { playedIn, streak } from "../core/saves/progress.js";
import { gameOfPage } from "../games/games.js";
import { handle } from "../input/actions.js";
import { moveFocus } from "../input/focus.js";
import { address } from "../net/api.js";
import { store, watchSaves } from "../site/saves.js";
import { find, findAll, make, setAttributes, setText } from "../view/dom.js";
import { makeTile, showProgress } from "../view/tiles.js";
import { spellDate } from "../view/words.js";

const game = gameOfPage();
const first = find("#calendar").dataset.first ?? "";
let last = today();
let month = today().slice(0, 7);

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
    if (!byDate.has(date) && (date < first || date > today())) {
      items.push(make("li", { class: "closed", "aria-hidden": "true" }, day));
      continue;
    }
    const name = spellDate(date, { dateStyle: "full" });
    const href = address(`${game.name}/daily?date=${date}`);
    const tile = makeTile(href, name, day);
    if (date === today()) setAttributes(tile, { "aria-current": "date" });
    showProgress(tile, byDate.get(date));
    items.push(make("li", {}, tile));
  }
  const focused = document.activeElement?.getAttribute("href");
  find("#calendar").replaceChildren(...items);
  findAll("#calendar a")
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

handle({
  move: moveFocus,
  /** @param {string} step */
  month(step) {
    const next = addDays(`${month}-15`, 30 * Number(step)).slice(0, 7);
    if (next >= first.slice(0, 7) && next <= last.slice(0, 7)) month = next;
    show();
  },
});
watchSaves(show);
