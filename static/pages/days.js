// Past dailies: one month at a time, up to the player's own today.

import { handle } from "../input/actions.js";
import { moveFocus } from "../input/focus.js";
import { address } from "../net/api.js";
import { store, watchSaves } from "../site/saves.js";
import { addDays, dateOf, today } from "../state/dates.js";
import { playedIn, streak } from "../state/progress.js";
import { find, make, setAttributes, setText } from "../view/dom.js";
import { makeTile, showProgress } from "../view/tiles.js";
import { plural } from "../view/words.js";
import { game } from "./site.js";

const first = find("#calendar").dataset.first ?? "";
let month = today().slice(0, 7);

/** @param {string} date @param {Intl.DateTimeFormatOptions} parts */
const spell = (date, parts) => new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

function show() {
  const played = playedIn(store, game.name);
  const start = `${month}-01`;
  const daysSinceMonday = (new Date(start).getUTCDay() + 6) % 7;
  const items = Array.from({ length: daysSinceMonday }, () => make("li", { "aria-hidden": "true" }));
  for (let date = start; date.startsWith(month); date = addDays(date, 1)) {
    const day = `${Number(date.slice(-2))}`;
    if (date < first || date > today()) {
      items.push(make("li", { class: "closed", "aria-hidden": "true" }, day));
      continue;
    }
    const name = spell(date, { dateStyle: "full" });
    const href = address(`${game.name}/daily?date=${date}`);
    const tile = makeTile({ href, "aria-label": name }, name, day, date === today() ? "today" : "");
    showProgress(
      tile,
      played.find(({ id }) => dateOf(id) === date),
    );
    items.push(make("li", {}, tile));
  }
  find("#calendar").replaceChildren(...items);
  setText(find("#month"), spell(start, { month: "long", year: "numeric" }));
  setText(find("#subtitle"), `Streak: ${plural(streak(played, today()), "day")}`);
  setAttributes(find("[data-value='-1']"), { "aria-disabled": start <= first });
  setAttributes(find("[data-value='1']"), { "aria-disabled": today().startsWith(month) });
}

handle({
  move: moveFocus,
  /** @param {string} step */
  month(step) {
    const next = addDays(`${month}-15`, 30 * Number(step)).slice(0, 7);
    if (next >= first.slice(0, 7) && next <= today().slice(0, 7)) month = next;
    show();
  },
});
watchSaves(show);
