// Keeps one request in flight and only the latest question waiting, and retries by itself.

import { noServer } from "./api.js";
import { backOff } from "./retry.js";

/** @import { ApiError } from "./api.js" */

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
  #patienceMs;

  /**
   * @param {(question: Question) => Promise<Answer>} send
   * @param {(question: Question, answer: Answer | null, failure: ApiError | null) => void} heard
   * @param {number} [patienceMs] After this long a request is reported as failing, though it may yet be
   *   answered.
   */
  constructor(send, heard, patienceMs) {
    this.#patienceMs = patienceMs;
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
      const stalled =
        this.#patienceMs && setTimeout(() => this.#heard(question, null, noServer()), this.#patienceMs);
      try {
        answer = await this.#send(question);
      } catch (error) {
        failure = /** @type {ApiError} */ (error);
      }
      clearTimeout(stalled);
      const retry = failure?.passing;
      if (retry) this.#waiting ??= question;
      this.#heard(question, answer, failure);
      failures = retry ? failures + 1 : 0;
      if (retry) await backOff(failures);
    }
    this.#busy = false;
  }
}
