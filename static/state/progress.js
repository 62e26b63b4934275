// What the saves say about a whole game: charts begun and finished, statistics, and the daily streak.

import { addDays, dateOf } from "./dates.js";
import { parseKey } from "./formats.js";

/** @import { Result } from "./formats.js" */
/** @import { Store } from "./store.js" */
/**
 * @typedef {object} Played
 * @property {string} key
 * @property {string} id
 * @property {string} grade
 * @property {number} width
 * @property {number} height
 * @property {number} openedAt
 * @property {number} ms
 * @property {Result | null} result
 */

/**
 * Every chart of a game that has been opened, the latest first.
 * @param {Store} store
 * @param {string} game
 * @returns {Played[]}
 */
export function playedIn(store, game) {
  const played = [...new Set([...store.keys("visit"), ...store.keys("result")])].flatMap((key) => {
    const puzzle = parseKey(key);
    if (puzzle?.game !== game) return [];
    const visit = store.read("visit", key) ?? { id: "", grade: "", openedAt: 0 };
    return {
      key,
      ...puzzle,
      ...visit,
      ms: store.read("clock", key)?.ms ?? 0,
      result: store.read("result", key),
    };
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
