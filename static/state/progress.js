// What the saves say about a whole game: charts begun and finished, statistics, and the daily streak.

import { addDays, dateOf } from "./dates.js";
import { parseKey } from "./puzzle.js";
import { resultOf } from "./save.js";

/** @import { Size } from "./grid.js" */
/** @import { Result, Save } from "./save.js" */
/** @import { Store } from "./store.js" */
/** @typedef {Save & Size & {key: string, result: Result | null}} Played */

/**
 * Every chart of a game that has been opened, the latest first.
 * @param {Store} store @param {string} game @returns {Played[]}
 */
export function playedIn(store, game) {
  const played = store.all("chart", `${game}/`).flatMap(([key, save]) => {
    const size = parseKey(key);
    return size ? { key, ...size, ...save, result: resultOf(save) } : [];
  });
  return played.sort((a, b) => b.openedAt - a.openedAt);
}

/**
 * One row for each size played, the smallest first. Times with help count for neither figure.
 * @param {Played[]} played
 */
export function statistics(played) {
  /** @type {Map<string, Played[]>} */
  const bySize = new Map();
  for (const chart of [...played].sort((a, b) => a.width * a.height - b.width * b.height)) {
    const size = `${chart.width}×${chart.height}`;
    bySize.set(size, [...(bySize.get(size) ?? []), chart]);
  }
  return [...bySize].map(([size, charts]) => {
    const results = charts.flatMap((chart) => chart.result ?? []);
    const times = results.flatMap(({ state, ms }) => (state === "assisted" ? [] : ms)).sort((a, b) => a - b);
    const middle = (times.length - 1) / 2;
    return {
      size,
      opened: charts.length,
      finished: results.length,
      assisted: results.length - times.length,
      best: times.length ? times[0] : null,
      median: times.length ? (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2 : null,
    };
  });
}

/**
 * How many dailies in a row are finished, up to today or, while today's is open, yesterday.
 * @param {Played[]} played
 * @param {string} today
 */
export function streak(played, today) {
  const finished = new Set(played.filter((chart) => chart.result).map((chart) => dateOf(chart.id)));
  const last = finished.has(today) ? today : addDays(today, -1);
  let days = 0;
  while (finished.has(addDays(last, -days))) days++;
  return days;
}
