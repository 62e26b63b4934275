// Requests to the server, with its refusals told apart from its absence.

import { say } from "../core/messages.js";

/** A path of this site, such as `nanro/7`, wherever the host has mounted it. @param {string} path */
export const address = (path) => `${document.documentElement.dataset.root}/${path}`;

/** One of the site's static files. @param {string} path */
export const staticAddress = (path) => address(`static/${document.documentElement.dataset.version}/${path}`);

/** Data that the offline copy keeps for this version of the scripts. @param {string} path */
export const keptData = (path) => `internal/data/${document.documentElement.dataset.version}/${path}`;

/** Ends the names of what two sites on one host must not share. The server names its cookies so too. */
export const siteSuffix = () =>
  `${location.port && "."}${location.port}${address("").slice(0, -1).replaceAll("/", ".")}`;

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

/** It sends `noticed` when a request gets no answer. */
export const silence = new EventTarget();

export const noServer = () => new ApiError(say("This needs the server, which cannot be reached."), 0);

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
    throw new ApiError(String(answer.detail ?? say("The server refused.")), response.status);
  } catch (error) {
    if (error instanceof ApiError) throw error;
    // An answer that is not JSON comes from a proxy or a captive portal.
    silence.dispatchEvent(new Event("noticed"));
    throw noServer();
  } finally {
    clearTimeout(timer);
  }
}
