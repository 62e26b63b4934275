// A week of dailies as seven dots.

import { weekOf } from "../state/dates.js";
import { make, setAttributes } from "./dom.js";
import { spellDate } from "./words.js";

/**
 * @param {HTMLElement} row @param {string} date Any day of the week, which is ringed.
 * @param {Set<string>} finished
 */
export function showWeek(row, date, finished) {
  const days = weekOf(date);
  const named = days.filter((day) => finished.has(day)).map((day) => spellDate(day, { weekday: "long" }));
  setAttributes(row, {
    role: "img",
    "aria-label": `Dailies finished in the week: ${named.join(", ") || "none"}`,
  });
  row.replaceChildren(
    ...days.map((day, index) =>
      make("span", { "data-finished": finished.has(day), "data-today": day === date }, "MTWTFSS"[index]),
    ),
  );
}
