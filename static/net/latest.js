// Keeps one request in flight and only the latest question waiting, and retries by itself.

import { sleep } from "./api.js";

/** @import { ApiError } from "./api.js" */

const RETRY_MS = [500, 1000, 2000, 4000];

/** Unlike a timer, a message is not held back in a hidden tab. */
const nextTask = () =>
  new Promise((wake) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = wake;
    port2.postMessage(null);
  });

/** @template Question, Answer */
export class Latest {
  /** @type {Question | null} */
  #waiting = null;
  #busy = false;
  #send;
  #heard;

  /**
   * @param {(question: Question) => Promise<Answer>} send
   * @param {(question: Question, answer: Answer | null, failure: ApiError | null) => void} heard
   */
  constructor(send, heard) {
    this.#send = send;
    this.#heard = heard;
  }

  /** @param {Question} question */
  ask(question) {
    this.#waiting = question;
    if (!this.#busy) this.#work();
  }

  async #work() {
    this.#busy = true;
    // Starting a request takes a slow phone milliseconds, which the move being drawn needs more.
    await nextTask();
    for (let failures = 0; this.#waiting !== null; ) {
      const question = this.#waiting;
      this.#waiting = null;
      let answer = null;
      let failure = null;
      try {
        answer = await this.#send(question);
      } catch (error) {
        failure = /** @type {ApiError} */ (error);
      }
      const retry = failure?.passing;
      if (retry) this.#waiting ??= question;
      this.#heard(question, answer, failure);
      failures = retry ? failures + 1 : 0;
      if (retry) await sleep(RETRY_MS[Math.min(failures, RETRY_MS.length) - 1]);
    }
    this.#busy = false;
  }
}
