// Progress at a glance: a chart's tile, with its solved pattern and time, and a week of dailies as seven dots.

import { weekOf } from "../core/dates.js";
import { say, sayList } from "../core/messages.js";
import { find, make, setAttributes } from "./dom.js";
import { thumbnail } from "./shapes.js";
import { formatTime, spellDate } from "./words.js";

/** @import { Played } from "../core/saves/progress.js" */

/** @type {WeakMap<HTMLElement, Played>} */
const shown = new WeakMap();

/** @param {string} href @param {string} name Spoken. @param {string} number Shown. */
export const makeTile = (href, name, number) =>
  make(
    "a",
    { class: "tile", href, "data-name": name, "aria-label": name },
    make("span", { class: "face" }, number),
    make("span", { class: "caption" }),
  );

/** @param {HTMLElement} tile @param {Played | undefined} played */
export function showProgress(tile, played) {
  if (!played || shown.get(tile) === played) return;
  shown.set(tile, played);
  const record = "records" in document.body.dataset && played.results.find(({ rank }) => rank === 1);
  const [result, fastest] = [record || played.result, Boolean(record)];
  const { name } = tile.dataset;
  const time = result && (result.state === "assisted" ? say("with help") : formatTime(result.ms));
  const finished = fastest
    ? say("{name}, finished, {time}, the fastest on the records", { name, time })
    : say("{name}, finished, {time}", { name, time });
  setAttributes(tile, {
    "data-progress": result ? "finished" : "started",
    "data-ranked": fastest,
    "aria-label": result ? finished : say("{name}, started", { name }),
  });
  find(".caption", tile).textContent = time ? `${fastest ? "★ " : ""}${time}` : say("started");
  tile.querySelector("svg")?.remove();
  if (result) tile.prepend(thumbnail(played, result.marks));
}

/**
 * @param {HTMLElement} row @param {string} date Any day of the week, which is ringed.
 * @param {Set<string>} finished
 */
export function showWeek(row, date, finished) {
  const days = weekOf(date);
  const named = days.filter((day) => finished.has(day)).map((day) => spellDate(day, { weekday: "long" }));
  setAttributes(row, {
    role: "img",
    "aria-label": named.length
      ? say("Dailies finished in the week: {days}", { days: sayList(named) })
      : say("Dailies finished in the week: none"),
  });
  row.replaceChildren(
    ...days.map((day) =>
      make(
        "span",
        { "data-finished": finished.has(day), "data-today": day === date },
        spellDate(day, { weekday: "narrow" }),
      ),
    ),
  );
}
