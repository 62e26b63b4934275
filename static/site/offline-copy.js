// The page's side of the offline copy. See worker/offline.js.

import { address, playAddress } from "../net/api.js";
import { sleep } from "../net/retry.js";

/** @import { Chart } from "../core/board/puzzle.js" */

// The network is left to the page itself at first.
const HEAD_START_MS = 1000;
// A chart that has been opened takes up to three.
const MOST_KEPT = 180;

/** Whether the player has asked the browser to use as little data as it can. Only some browsers tell. */
// eslint-disable-next-line compat/compat
export const savesData = () => /** @type {any} */ (navigator).connection?.saveData === true;

export async function installOfflineCopy() {
  if (savesData() && !matchMedia("(display-mode: standalone)").matches) return;
  await sleep(HEAD_START_MS);
  await navigator.serviceWorker
    ?.register(address(`sw.js?language=${document.documentElement.lang}`))
    .catch(() => {});
  if (!savesData()) (await navigator.serviceWorker?.ready)?.active?.postMessage("stock");
}

/** Keeps a chart under its own address and its link's, whichever it came by. @param {Chart} chart */
export async function keepForOffline(chart, paths = [address(chart.path), playAddress(chart.key)]) {
  try {
    const cache = await caches.open("atlas-charts");
    for (const path of paths) await cache.put(path, Response.json(chart));
    for (const oldest of (await cache.keys()).slice(0, -MOST_KEPT)) await cache.delete(oldest);
    // The worker has the atlas's paths.
    if (!chart.grade || /-\d{3}$/.test(chart.id) || savesData()) return;
    await sleep(HEAD_START_MS);
    const path = address(`internal/path?key=${chart.key}`);
    const copy = await caches.match(path, { ignoreVary: true });
    await (copy ? cache.put(path, copy) : cache.add(path));
  } catch {}
}
