// A place on the records changes when a time is beaten or removed, so it is asked for again wherever it
// shows.

import { request } from "../net/api.js";
import { NO_SAVE, resultOf, withRank } from "../state/save.js";
import { savesChanged, store } from "./saves.js";

const MOST_AT_ONCE = 500;

/** @param {string[]} keys */
export async function refreshStandings(keys) {
  const saveOf = (/** @type {string} */ key) => store.read("chart", key) ?? NO_SAVE;
  const claimed = keys.filter((key) => saveOf(key).id && resultOf(saveOf(key))?.rank).slice(0, MOST_AT_ONCE);
  if (claimed.length === 0) return;
  const times = claimed.map(saveOf).map((save) => ({ chart: save.id, ms: resultOf(save)?.ms }));
  const { ranks } = await request("internal/standings", { times }).catch(() => ({ ranks: [] }));
  const changed = claimed.filter((key, index) => {
    const save = saveOf(key);
    const differs = index in ranks && ranks[index] !== resultOf(save)?.rank;
    if (differs) store.set("chart", key, withRank(save, ranks[index], Date.now()));
    return differs;
  });
  store.flush();
  if (changed.length > 0) savesChanged();
}
