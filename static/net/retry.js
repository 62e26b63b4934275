// The one policy for asking again: half a second, and then twice as long each time.

import { request } from "./api.js";

/** @import { ApiError } from "./api.js" */

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 4000;
const TRIES = 3;
const PROBE_SECONDS = 5;
const READING_MS = 4000;

/** @param {number} ms @returns {Promise<void>} */
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** @param {number} failures In a row, from 1. */
export const waitAfter = (failures, longestMs = LONGEST_WAIT_MS) =>
  Math.min(longestMs, FIRST_WAIT_MS * 2 ** (failures - 1));

/**
 * Ends early if the network or the page comes back.
 * @param {number} failures @param {number} [longestMs] @returns {Promise<void>}
 */
export function backOff(failures, longestMs) {
  return new Promise((wake) => {
    const over = new AbortController();
    const end = () => wake(over.abort());
    for (const type of ["online", "pageshow", "visibilitychange"])
      addEventListener(type, end, { signal: over.signal });
    // The spread keeps a whole site's pages from coming back in the same instant.
    setTimeout(end, waitAfter(failures, longestMs) * (0.75 + Math.random() / 2));
  });
}

/** A proxy or a restart may drop a request, whether or not it was done. @param {ApiError} error */
const wasDropped = ({ status }) => [0, 502, 504].includes(status);

/**
 * A request that does no harm twice.
 * @param {string} path @param {object} body
 * @param {{seconds?: number, mayMend?: (error: ApiError) => boolean}} [options]
 */
export async function insist(path, body, { seconds, mayMend = wasDropped } = {}) {
  for (let tries = 1; ; tries++) {
    const stop = new AbortController();
    try {
      return await request(path, body, { seconds, stop });
    } catch (error) {
      if (tries === TRIES || stop.signal.aborted || !mayMend(/** @type {ApiError} */ (error))) throw error;
      await backOff(tries);
    }
  }
}

export const isReachable = () =>
  request("healthz", undefined, { seconds: PROBE_SECONDS }).then(
    () => true,
    () => false,
  );

/** Settles once the server answers. @param {() => void} onAway Called each time that it does not. */
export async function serverAnswers(onAway = () => {}) {
  for (let failures = 1; !(await isReachable()); failures++) {
    onAway();
    await backOff(failures);
  }
}

/**
 * Takes back the word that the server cannot be reached, once it can. There is always time to read it first.
 * @param {ApiError} error @param {() => void} takeBack
 */
export function onceMended({ status }, takeBack) {
  if (status === 0)
    sleep(READING_MS)
      .then(() => serverAnswers())
      .then(takeBack);
}
