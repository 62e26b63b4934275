// Waiting for a server that cannot be reached.

import { request } from "./api.js";

/** @import { ApiError } from "./api.js" */

const PROBE_MS = [500, 1000, 2000, 4000];
const PROBE_SECONDS = 5;
const READING_MS = 4000;

const isReachable = () =>
  request("healthz", undefined, { seconds: PROBE_SECONDS }).then(
    () => true,
    () => false,
  );

/** Ends early if the network or the page comes back. @param {number} ms @returns {Promise<void>} */
export function doze(ms) {
  return new Promise((wake) => {
    const over = new AbortController();
    const end = () => wake(over.abort());
    for (const type of ["online", "pageshow", "visibilitychange"])
      addEventListener(type, end, { signal: over.signal });
    // The spread keeps a whole site's pages from coming back in the same instant.
    setTimeout(end, ms * (0.75 + Math.random() / 2));
  });
}

/** Settles once the server answers. @param {() => void} onAway Called each time that it does not. */
export async function serverAnswers(onAway = () => {}) {
  for (let tries = 0; !(await isReachable()); tries++) {
    onAway();
    await doze(PROBE_MS[Math.min(tries, PROBE_MS.length - 1)]);
  }
}

/**
 * Takes back the word that the server cannot be reached, once it can. There is always time to read it first.
 * @param {ApiError} error @param {() => void} takeBack
 */
export function onceMended({ status }, takeBack) {
  if (status === 0)
    doze(READING_MS)
      .then(() => serverAnswers())
      .then(takeBack);
}
