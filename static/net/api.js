// Requests to the server, with its refusals told apart from its absence.

// This file is at ROOT/static/HASH/net/, wherever the host has mounted the site.
const ROOT = new URL("../../../", import.meta.url).pathname;

/** Where the data lies that the offline copy keeps for this version of the scripts. */
export const KEPT_DATA = `internal/data/${import.meta.url.split("/").at(-3)}`;

/** A path of this site, such as `nanro/7`. @param {string} path */
export const address = (path) => ROOT + path;

/** Ends the names of what two sites on one host must not share, as in web/device_cookies.py. */
export const SITE = `${location.port && "."}${location.port}${ROOT.slice(0, -1).replaceAll("/", ".")}`;

/** Where a puzzle is played, from its link or its key. @param {string} link */
export const playAddress = (link) => address(`play?link=${link.replace(/.*\?/, "")}`);

export class ApiError extends Error {
  /**
   * @param {string} message A sentence for the player.
   * @param {number} status 0 if the server gave no answer.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether the same request could do better later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const noServer = () => new ApiError("This needs the server, which cannot be reached.", 0);

/**
 * GETs a path, or POSTs a body to it. Throws ApiError.
 * @param {string} path @param {object} [body]
 * @param {{seconds?: number, stop?: AbortController, keepalive?: boolean}} [options]
 * @returns {Promise<any>}
 */
export async function request(path, body, { seconds = 15, stop = new AbortController(), keepalive } = {}) {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  try {
    const response = await fetch(address(path), { ...post, keepalive, signal: stop.signal });
    const answer = await response.json();
    if (response.ok) return answer;
    throw new ApiError(`${answer.detail ?? "The server refused."}`, response.status);
  } catch (error) {
    // An answer that is not JSON comes from a proxy or a captive portal.
    throw error instanceof ApiError ? error : noServer();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * For a request that does no harm twice. A proxy or a restart may drop one, whether or not it was done.
 * @type {typeof request}
 */
export async function insist(path, body, options) {
  for (let wait = 500; ; wait *= 3) {
    const stop = new AbortController();
    try {
      return await request(path, body, { ...options, stop });
    } catch (error) {
      const isDropped = [0, 502, 504].includes(/** @type {ApiError} */ (error).status);
      if (!isDropped || stop.signal.aborted || wait > 2000) throw error;
      await sleep(wait);
    }
  }
}

/** @param {number} ms @returns {Promise<void>} */
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
