import { statistics } from "../state/progress.js";
import { find, make } from "./dom.js";
import { formatTime } from "./words.js";

/** @import { Played } from "../state/progress.js" */

/** @param {Played[]} played */
export function showStatistics(played) {
  const time = (/** @type {number | null} */ ms) => (ms === null ? "–" : formatTime(ms));
  const rows = statistics(played).map(({ size, opened, finished, assisted, best, median }) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, size),
      ...[`${finished} of ${opened}`, `${assisted}`, time(best), time(median)].map((text) =>
        make("td", {}, text),
      ),
    ),
  );
  find("#statistics tbody").replaceChildren(...rows);
  find("#statistics table").hidden = rows.length === 0;
  find("#no-statistics").hidden = rows.length > 0;
}
