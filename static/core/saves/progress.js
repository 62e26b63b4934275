// What the saves say about a whole game: charts begun and finished, statistics, and the daily streak.

import { parseKey } from "../board/puzzle.js";
import { addDays, dateOf } from "../dates.js";
import { resultOf } from "./save.js";

/** @import { Size } from "../board/grid.js" */
/** @import { Result, Save } from "./save.js" */
/** @import { Store } from "./store.js" */
/** @typedef {Save & Size & {key: string, game: string, result: Result | null, removed: boolean}} Played */

/**
 * A save that has not changed is the same object here too, so a page can tell what to redraw.
 * @type {WeakMap<Save, Played>}
 */
const known = new WeakMap();

/**
 * Every chart of a game that has been opened, the latest first.
 * @param {Store} store @param {string} game @returns {Played[]}
 */
export const playedIn = (store, game) => playedOf(store.all("chart", `${game}/`));

/**
 * The same for these charts alone, which is quick however many others there are.
 * @param {Store} store @param {string[]} keys
 */
export const playedAmong = (store, keys) => playedOf(keys.map((key) => [key, store.read("chart", key)]));

/** @param {[key: string, save: Save | null][]} saves @returns {Played[]} */
function playedOf(saves) {
  const played = saves.flatMap(([key, save]) => {
    // One that was only seen elsewhere on the site, or tried out from the editor, has a save too.
    if (!save || !(save.openedAt || (!save.tested && save.journal.length + save.results.length))) return [];
    const size = !known.has(save) && parseKey(key);
    if (size)
      known.set(save, {
        key,
        ...size,
        ...save,
        result: resultOf(save),
        removed: save.removedAt > save.openedAt,
      });
    return known.get(save) ?? [];
  });
  return played.sort((a, b) => b.openedAt - a.openedAt);
}

/** Times with help count for no figure. @param {Played[]} played */
export const unaided = (played) =>
  played.flatMap((chart) =>
    chart.result && chart.result.state !== "assisted" ? { ...chart, result: chart.result } : [],
  );

/** @param {number[]} times */
export function median(times) {
  const sorted = [...times].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 : null;
}

/** @param {Played} a @param {Played} b */
export const areAlike = (a, b) => a.width === b.width && a.height === b.height && a.grade === b.grade;

/**
 * The median time on other charts of the same size and grade, once there are two.
 * @param {Played[]} played @param {Played} chart
 */
export function usualTime(played, chart) {
  const others = unaided(played.filter((other) => other.key !== chart.key && areAlike(other, chart)));
  return others.length < 2 ? null : median(others.map(({ result }) => result.ms));
}

/** Whether a time beat two or more before it, and all of them, at its size and grade. @param {Played[]} played @param {Played} chart */
export function isBest(played, chart) {
  const [own] = unaided([chart]);
  const earlier = unaided(played).filter(
    (other) => own && areAlike(other, own) && other.result.finishedAt < own.result.finishedAt,
  );
  return earlier.length >= 2 && earlier.every(({ result }) => result.ms > own.result.ms);
}

/** The dates whose dailies are finished. @param {Played[]} played */
export const finishedDays = (played) =>
  new Set(played.flatMap(({ id, result }) => (result && dateOf(id)) || []));

/**
 * The present streak if it ends in this daily, and otherwise 0: an older one has no part in it to boast of.
 * @param {Played[]} played @param {string} id @param {string} today
 */
export const streakEndingIn = (played, id, today) =>
  dateOf(id) === lastOfStreak(finishedDays(played), today) ? streak(played, today) : 0;

/** @param {Set<string>} finished @param {string} today */
const lastOfStreak = (finished, today) => (finished.has(today) ? today : addDays(today, -1));

/**
 * How many dailies in a row are finished, up to today or, while today's is open, yesterday.
 * @param {Played[]} played @param {string} today
 */
export function streak(played, today) {
  const finished = finishedDays(played);
  const last = lastOfStreak(finished, today);
  let days = 0;
  while (finished.has(addDays(last, -days))) days++;
  return days;
}
