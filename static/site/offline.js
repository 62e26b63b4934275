// The page's side of the offline copy. See worker/offline.js. Plain HTTP has none.

import { address, playAddress } from "../net/api.js";

/** @import { Chart } from "../core/board/puzzle.js" */

export function installOfflineCopy() {
  // The wait leaves the network to the page itself at first.
  setTimeout(() => navigator.serviceWorker?.register(address("sw.js")).catch(() => {}), 1500);
}

/** Keeps a chart under its own address and its link's, whichever it came by. @param {Chart} chart */
export async function keepForOffline(chart, paths = [address(chart.path), playAddress(chart.key)]) {
  try {
    const cache = await caches.open("atlas-charts");
    for (const path of paths) await cache.put(path, Response.json(chart));
  } catch {}
}
