// A game's statistics: a table by size and grade, and a plot of the times.

import { sayCount, sentences } from "../core/messages.js";
import { GRADES } from "../core/saves/next-chart.js";
import { areAlike, median, unaided } from "../core/saves/progress.js";
import { showDialog } from "../view/dialogs.js";
import { find, make, makeSvg } from "../view/dom.js";
import { formatTime, GRADE_NAMES, outOf } from "../view/words.js";

/** @import { Played } from "../core/saves/progress.js" */

const PLOT = { left: 44, right: 330, top: 12, bottom: 150 };
const MOST_PLOTTED = 200;
const RULED_SECONDS = [1, 10, 30, 60, 180, 600, 1800, 7200];
/** Each grade has a shape as well as a colour. */
const SIGNS = ["●", "■", "▲", "◆"];

/** @param {Played[]} played */
export function showStatistics(played) {
  const time = (/** @type {number | null} */ ms) => (ms === null ? "–" : formatTime(ms));
  const rows = statistics(played).map(({ size, grade, opened, finished, assisted, best, median }) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, sentences(size, GRADE_NAMES[grade])),
      ...[outOf(finished, opened), `${assisted}`, time(best), time(median)].map((text) =>
        make("td", {}, text),
      ),
    ),
  );
  find("#statistics tbody").replaceChildren(...rows);
  find("#statistics table").hidden = rows.length === 0;
  find("#no-statistics").hidden = rows.length > 0;

  const timed = unaided(played)
    .sort((a, b) => a.result.finishedAt - b.result.finishedAt)
    .slice(-MOST_PLOTTED);
  find("#plot").hidden = timed.length < 2;
  if (timed.length > 1) find("#plot").replaceChildren(plot(timed), legend(timed));
  showDialog("statistics");
}

/**
 * The finishes in order, on a scale of ratios so that quick charts and long ones share it.
 * @param {ReturnType<typeof unaided>} timed
 */
function plot(timed) {
  const seconds = timed.map(({ result }) => Math.max(1, result.ms / 1000));
  const [least, most] = [Math.min(...seconds), Math.max(...seconds)];
  const low = RULED_SECONDS.findLast((ruled) => ruled <= least) ?? 1;
  const high = RULED_SECONDS.find((ruled) => ruled > most) ?? most * 2;
  const yOf = (/** @type {number} */ value) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.log(value / low)) / Math.log(high / low);
  const xOf = (/** @type {number} */ index) =>
    PLOT.left + 8 + ((PLOT.right - PLOT.left - 16) * index) / (timed.length - 1);
  const [first, last] = [timed[0], timed[timed.length - 1]].map(({ result }) =>
    new Date(result.finishedAt).toLocaleDateString("en-GB", { dateStyle: "medium" }),
  );
  const label = sayCount(
    "Your last time, from {first} to {last}, between {least} and {most}",
    "Your last {n} times, from {first} to {last}, between {least} and {most}",
    timed.length,
    { first, last, least: formatTime(least * 1000), most: formatTime(most * 1000) },
  );

  return makeSvg(
    "svg",
    { viewBox: "0 0 336 172", role: "img", "aria-label": label },
    ...RULED_SECONDS.filter((ruled) => ruled >= low && ruled <= high).flatMap((ruled) => [
      makeSvg("path", { d: `M${PLOT.left} ${yOf(ruled)}H${PLOT.right}` }),
      makeSvg("text", { x: PLOT.left - 5, y: yOf(ruled), "text-anchor": "end" }, formatTime(ruled * 1000)),
    ]),
    makeSvg("text", { x: PLOT.left, y: 164 }, first),
    makeSvg("text", { x: PLOT.right, y: 164, "text-anchor": "end" }, last),
    ...timed.map(({ grade }, index) =>
      makeSvg(
        "text",
        { x: xOf(index), y: yOf(seconds[index]), "text-anchor": "middle", "data-grade": grade },
        SIGNS[GRADES.indexOf(grade)] ?? "○",
      ),
    ),
  );
}

/** @param {Played[]} timed */
function legend(timed) {
  const keys = GRADES.flatMap((grade, index) =>
    timed.some((chart) => chart.grade === grade)
      ? make("span", {}, make("span", { "data-grade": grade }, SIGNS[index]), ` ${GRADE_NAMES[grade]}`)
      : [],
  );
  return make("figcaption", { class: "quiet" }, ...keys);
}

/** One row for each size and grade played, the smallest and easiest first. @param {Played[]} played */
export function statistics(played) {
  /** @type {Played[][]} */
  const groups = [];
  for (const chart of played) {
    const group = groups.find(([first]) => areAlike(first, chart));
    if (group) group.push(chart);
    else groups.push([chart]);
  }
  const area = (/** @type {Played} */ { width, height }) => width * height;
  groups.sort(([a], [b]) => area(a) - area(b) || GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade));
  return groups.map((charts) => {
    const [{ width, height, grade }] = charts;
    const times = unaided(charts).map(({ result }) => result.ms);
    const finished = charts.filter(({ result }) => result).length;
    const best = times.length ? Math.min(...times) : null;
    return {
      size: `${width}×${height}`,
      grade,
      opened: charts.length,
      finished,
      assisted: finished - times.length,
      best,
      median: median(times),
    };
  });
}
