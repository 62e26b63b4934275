// A game's statistics: a table by size and grade, and a plot of the times.

import { LOCALE, say, sayCount, sentences } from "../core/messages.js";
import { GRADES } from "../core/saves/next-chart.js";
import { areAlike, median, unaided } from "../core/saves/progress.js";
import { studySolves } from "../learn/course.js";
import { showDialog } from "../view/dialogs.js";
import { find, make, makeSvg, setText } from "../view/dom.js";
import { formatTime, GRADE_NAMES, outOf } from "../view/words.js";

/** @import { Played } from "../core/saves/progress.js" */

const PLOT = { left: 44, right: 330, top: 12, bottom: 150 };
const [FEWEST_COMPARED, MOST_COMPARED] = [3, 10];
const STEADY_PERCENT = 5;
// The line goes through the median of this many times either side.
const SMOOTHING = 4;
const RULED_SECONDS = [1, 10, 30, 60, 180, 600, 1800, 7200];
/** Each grade has a shape as well as a colour. */
const SIGNS = ["●", "■", "▲", "◆"];

/** @param {string} game @param {Played[]} played */
export async function showStatistics(game, played) {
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

  showDialog("statistics");

  const timed = likeForLike(played, await studySolves(game));
  find("#plot").hidden = timed.length < 2;
  setText(find("#trend"), rows.length > 0 ? trendOf(timed.map(({ result }) => result.ms)) : "");
  if (timed.length > 1) find("#plot").replaceChildren(plot(timed), legend(timed));
}

/**
 * The unaided solves in order, each with its time scaled to a chart of the player's usual effort.
 * @param {Played[]} played @param {Record<string, {effort: number}>} findings
 */
export function likeForLike(played, findings) {
  const solves = unaided(played)
    .filter(({ key }) => findings[key]?.effort)
    .sort((a, b) => a.result.finishedAt - b.result.finishedAt);
  const usual = median(solves.map(({ key }) => findings[key].effort)) ?? 1;
  return solves.map((solve) => ({
    ...solve,
    result: { ...solve.result, ms: (solve.result.ms * usual) / findings[solve.key].effort },
  }));
}

/** Sets the latest times against as many before them. @param {number[]} times */
export function trendOf(times) {
  const count = Math.min(MOST_COMPARED, Math.floor(times.length / 2));
  if (count < FEWEST_COMPARED)
    return sayCount(
      "Finish {n} more chart without help to see your trend.",
      "Finish {n} more charts without help to see your trend.",
      2 * FEWEST_COMPARED - times.length,
    );
  const [before, latest] = [times.slice(-2 * count, -count), times.slice(-count)].map(median);
  const percent = Math.round(100 * Math.abs(1 - Number(latest) / Number(before)));
  if (!(percent >= STEADY_PERCENT))
    return say("Like for like, your last {count} solves took about as long as the {count} before.", {
      count,
    });
  return Number(latest) < Number(before)
    ? say("Like for like, your last {count} solves took {percent}% less time than the {count} before.", {
        count,
        percent,
      })
    : say("Like for like, your last {count} solves took {percent}% more time than the {count} before.", {
        count,
        percent,
      });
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
  const smoothed = seconds.map((_, index) =>
    Number(median(seconds.slice(Math.max(0, index - SMOOTHING), index + SMOOTHING + 1))),
  );
  const [first, last] = [timed[0], timed[timed.length - 1]].map(({ result }) =>
    new Date(result.finishedAt).toLocaleDateString(LOCALE, { dateStyle: "medium" }),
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
    makeSvg("path", {
      class: "trend",
      d: `M${smoothed.map((value, index) => [xOf(index), yOf(value)]).join("L")}`,
    }),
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
  const method = say("Each time is scaled by the effort that its chart was computed to need.");
  return make("figcaption", { class: "quiet" }, ...keys, make("span", {}, method));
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
