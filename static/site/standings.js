// A place on the records changes when a time is beaten or removed, so it is asked for again wherever it
// shows.

import { request } from "../net/api.js";
import { NO_SAVE, withRank } from "../state/save.js";
import { savesChanged, store } from "./saves.js";

const MOST_AT_ONCE = 500;

/** @param {string[]} keys */
export async function refreshStandings(keys) {
  const saveOf = (/** @type {string} */ key) => store.read("chart", key) ?? NO_SAVE;
  const claimed = keys
    .filter((key) => saveOf(key).id)
    .flatMap((key) => saveOf(key).results.flatMap((result) => (result.rank ? { key, result } : [])))
    .slice(0, MOST_AT_ONCE);
  if (claimed.length === 0) return;
  const times = claimed.map(({ key, result }) => ({ chart: saveOf(key).id, ms: result.ms }));
  const { ranks } = await request("internal/standings", { times }).catch(() => ({ ranks: [] }));
  const changed = claimed.filter(({ key, result }, index) => {
    const differs = index in ranks && ranks[index] !== result.rank;
    if (differs) store.set("chart", key, withRank(saveOf(key), result, ranks[index], Date.now()));
    return differs;
  });
  store.flush();
  if (changed.length > 0) savesChanged();
}
