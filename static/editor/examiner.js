// Asks the server what a draft comes to, and what is wrong with its answer, and keeps the latest word on
// each.

import { rowsOf } from "../core/board/marks.js";
import { request } from "../net/api.js";
import { Latest } from "../net/latest.js";

/** @import { Warning } from "../core/board/board.js" */
/** @import { Layout } from "../core/board/puzzle.js" */
/** @import { ApiError } from "../net/api.js" */
/** @import { Spoilable } from "../site/spoilers.js" */
/**
 * @typedef {object} Appraisal
 * @property {string[]} solutions None, one, or two of several.
 * @property {string | null} shared The marks that several have in common.
 * @property {string | null} grade
 * @property {number[][]} spare
 * @property {number[][]} clash
 * @property {boolean} mendable Whether another given might end the clash.
 */

/** @typedef {Spoilable & {link: string, path: string}} Identity `id` is "" unless it is one of the site's own. */

/** One kind of question, asked whenever it differs from the last. @template Answer */
class Enquiry {
  /** @type {ApiError | null} */
  failure = null;
  /** The last answer, which may be to an earlier question. @type {Answer | undefined} */
  last;
  #answered = "";
  #asked = "";
  #lane;

  /** @param {string} path @param {() => void} onAnswer */
  constructor(path, onAnswer) {
    this.#lane = new Latest(
      (/** @type {string} */ question) => request(path, JSON.parse(question), { seconds: 45 }),
      (question, answer, failure) => {
        this.failure = failure;
        if (!failure) [this.#answered, this.last] = [question, answer];
        onAnswer();
      },
    );
  }

  /** Undefined until the answer has come. @param {object} question */
  answerTo(question) {
    const text = JSON.stringify(question);
    if (text !== this.#asked) this.#lane.ask(text);
    this.#asked = text;
    return text === this.#answered ? this.last : undefined;
  }
}

export class Examiner {
  #game;

  /** @param {string} game @param {() => void} onAnswer */
  constructor(game, onAnswer) {
    this.#game = game;
    /** Its answer is null if the solver ran out of time. @type {Enquiry<Appraisal | null>} */
    this.givens = new Enquiry("internal/examine", onAnswer);
    /** @type {Enquiry<{faults: Warning[], misfits: number[][]}>} */
    this.answer = new Enquiry("internal/faults", onAnswer);
    /** @type {Enquiry<Identity>} */
    this.identity = new Enquiry("internal/link", onAnswer);
  }

  /** @param {Layout} layout */
  identityOf(layout) {
    return this.identity.answerTo(this.#described(layout));
  }

  /** @param {Layout} layout */
  appraisalOf(layout) {
    return this.givens.answerTo(this.#described(layout));
  }

  /** @param {Layout} layout @param {string} marks */
  verdictOn(layout, marks) {
    return this.answer.answerTo(this.#painted(layout, marks));
  }

  /**
   * @param {Layout} layout @param {string} marks @returns {Promise<{givens?: Layout["givens"], unsettled?:
   * number[][]}>}
   */
  place(layout, marks) {
    return request("internal/place", this.#painted(layout, marks), { seconds: 30 });
  }

  /**
   * @param {Layout} layout @param {{title: string, author: string}} credit
   * @returns {Promise<Identity>}
   */
  addresses(layout, { title, author }) {
    return request("internal/link", { ...this.#described(layout), title, author }, { seconds: 5 });
  }

  /** @param {Layout} layout */
  #described({ width, height, givens, regions }) {
    return { game: this.#game, width, height, givens, regions };
  }

  /** @param {Layout} layout @param {string} marks */
  #painted(layout, marks) {
    return { draft: this.#described(layout), marks: rowsOf(marks, layout.width) };
  }
}
