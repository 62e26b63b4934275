// Keeps an open page in step with its set, and with the server's clock.

import { say } from "../core/messages.js";
import { request } from "../net/api.js";
import { sleep } from "../net/retry.js";
import { firstShown } from "../site/visibility.js";
import { formatTime } from "../view/words.js";

/** @import { ApiError } from "../net/api.js" */
/**
 * @typedef {object} State
 * @property {string} version
 * @property {string} title
 * @property {string} code
 * @property {"open" | "waiting" | "running" | "ended"} phase Only a contest has the last three.
 * @property {boolean} closed
 * @property {number | null} cleared When the table last was.
 * @property {boolean} help Whether players may have hints, reviews and so on.
 * @property {number | null} minutes
 * @property {number | null} started
 * @property {number | null} ends
 * @property {number} count
 * @property {{tag: string, key: string, title: string}[]} stops A contest's have no key until it is over.
 */

// Everybody is to see the first puzzle within two seconds of Start.
const WAITING_MS = 600;
const USUAL_MS = 1500;

/**
 * Runs something now, and again after each pause for as long as the page is in view.
 * @param {() => Promise<unknown>} work @param {() => number} pauseMs
 */
export async function keepUp(work, pauseMs) {
  for (;;) {
    await firstShown();
    await work();
    await sleep(pauseMs());
  }
}

export class Following {
  #ahead;

  /** @param {string} id @param {{state: State, now: number}} news */
  constructor(id, { state, now }) {
    this.id = id;
    this.state = state;
    this.#ahead = now - Date.now();
  }

  /** By the server's clock. */
  get now() {
    return Date.now() + this.#ahead;
  }

  /** The present moment, or a contest's end if that has come. */
  get clock() {
    return Math.min(this.now, this.state.ends ?? Infinity);
  }

  /** Returns whether the set has changed. @param {{state: State | null, now: number}} news */
  hear({ state, now }) {
    // The time that an answer takes would otherwise make the clocks stutter.
    if (Math.abs(now - this.now) > 1000) this.#ahead = now - Date.now();
    const hasChanged = state !== null && state.version !== this.state.version;
    this.state = state ?? this.state;
    return hasChanged;
  }

  /** A set that has gone reloads the page, which then says so. @param {(before: State) => unknown} onChange */
  follow(onChange) {
    const look = async () => {
      const before = this.state;
      try {
        if (
          this.hear(
            await request(`internal/sets/${this.id}/state?seen=${before.version}`, undefined, { seconds: 5 }),
          )
        )
          await onChange(before);
      } catch (error) {
        if (/** @type {ApiError} */ (error).status === 404) location.reload();
      }
    };
    keepUp(look, () => (this.state.phase === "waiting" ? WAITING_MS : USUAL_MS));
  }

  /** Where a contest has got to, or "" for an ordinary set. */
  get progress() {
    const { phase, started, ends } = this.state;
    if (phase === "open") return "";
    if (phase === "waiting") return say("Not started yet");
    if (phase === "ended") return say("The contest is over");
    return ends
      ? say("{time} left", { time: formatTime(ends - this.clock + 999) })
      : say("{time} so far", { time: formatTime(Math.max(0, this.clock - (started ?? 0))) });
  }
}
