// A game's times, gathered by size and grade.

import { GRADES } from "./onward.js";
import { areAlike, median, unaided } from "./progress.js";

/** @import { Played } from "./progress.js" */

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
