// Asks the server about each board, and turns the first finished one into the chart's result.

import { game, withGivens } from "../games/game.js";
import { digest, rowsOf } from "../state/marks.js";
import { request, sleep } from "./api.js";
import { Latest } from "./latest.js";
import { fetchReceipt, fetchTicket } from "./timing.js";

/** @import { Chart } from "../games/game.js" */
/** @import { Session } from "../state/session.js" */
/** @typedef {{rule: string, cells: number[][], message: string}} Warning */
/** @typedef {{complete: boolean, warnings: Warning[], faults?: Warning[]}} Verdict */
/**
 * @typedef {{marks: string, ms: number, final: boolean, late?: boolean}} Question `late` once the server has
 *   missed it.
 */

// How long the server has to call a finish before the chart's digest does, and then to time it before it
// shows.
const VERDICT_WAIT_MS = 600;
const RECEIPT_WAIT_MS = 1500;
// With the board in view for longer than this, a ticket would leave out too much of the solve.
const LATEST_TICKET_MS = 5000;

export class Referee {
  /** The last answer, with the marks that it was about. @type {(Verdict & {marks: string}) | null} */
  verdict = null;
  /** Whether a First solve is waiting for the server's time. */
  timing = false;
  /** The patterns known to finish the chart. @type {Set<string>} */
  #solved = new Set();
  /** @type {Question | null} */
  #asked = null;
  #board = { own: "", marks: "", pattern: "" };
  #ticket;
  #chart;
  #session;
  #ticketed;
  #changed;
  #checks;

  /**
   * @param {Chart} chart
   * @param {Session} session
   * @param {boolean} ticketed Whether the server times First solves of this chart.
   * @param {() => void} changed
   */
  constructor(chart, session, ticketed, changed) {
    this.#chart = chart;
    this.#session = session;
    this.#ticketed = ticketed;
    this.#changed = changed;
    this.#checks = new Latest(
      (/** @type {Question} */ { marks, final }) =>
        request("api/check", {
          puzzle: chart.link,
          marks: rowsOf(marks, chart.width),
          ...(final && { final }),
        }),
      (question, verdict) => this.#hear(question, verdict),
    );
    const { state, run, ticket } = session.clock;
    const needsTicket = this.#ticketed && state === "first" && run !== "stopped" && !ticket;
    this.#ticket = needsTicket ? this.#takeTicket() : Promise.resolve(ticket);
  }

  /** The board as the server is to see it. */
  get marks() {
    return this.#present().marks;
  }

  get complete() {
    const { pattern } = this.#present();
    return !this.#session.finishing && (this.#solved.has(pattern) || pattern === this.#session.result?.marks);
  }

  get unreachable() {
    return this.#checks.failure !== null;
  }

  /** Sends the present board to be checked, unless it is the one last sent. */
  review() {
    const { marks } = this;
    const final = game.looksDone(this.#chart, { marks, notes: this.#session.position.notes });
    if (marks === this.#asked?.marks && final === this.#asked.final) return;
    const question = { marks, ms: this.#session.board.ms, final };
    this.#asked = question;
    this.#checks.ask(question);
    if (final && this.#chart.digest && digest(game.pattern(marks)) === this.#chart.digest)
      this.#recognise(question);
  }

  /** Worked out once a move, since every part of a redraw asks. */
  #present() {
    const own = this.#session.position.marks;
    if (own !== this.#board.own) {
      const marks = withGivens(this.#chart, own);
      this.#board = { own, marks, pattern: game.pattern(marks) };
    }
    return this.#board;
  }

  async #takeTicket() {
    const { ms, awayMs } = this.#session.clock;
    const ticket = ms - awayMs < LATEST_TICKET_MS ? await fetchTicket(this.#chart.id) : "";
    this.#session.tell(ticket ? { type: "ticket", ticket } : { type: "break", reason: "start" });
    this.#changed();
    return ticket;
  }

  /** @param {Question} question @param {Verdict | null} verdict */
  #hear(question, verdict) {
    const { result } = this.#session;
    if (verdict) this.verdict = { ...verdict, marks: question.marks };
    else question.late = true;
    if (!verdict && !this.verdict && !this.#ticketed) this.#session.tell({ type: "break", reason: "start" });
    if (verdict?.complete) {
      if (result?.confirmed === false && result.marks === game.pattern(question.marks)) {
        this.#session.amend({ confirmed: true });
      }
      this.#finish(question, true);
    }
    this.#changed();
  }

  /** @param {Question} question */
  async #recognise(question) {
    if (this.unreachable) question.late = true;
    else await sleep(VERDICT_WAIT_MS);
    if (this.verdict?.marks === question.marks) return;
    this.#finish(question, false);
    this.#changed();
  }

  /** @param {Question} question @param {boolean} confirmed */
  #finish({ marks, ms, late }, confirmed) {
    const session = this.#session;
    this.#solved.add(game.pattern(marks));
    session.catchUp();
    if (session.result) return;
    const { state, reason } = session.clock;
    // A First solve is kept as Local until the server has timed it, so a closed page loses nothing.
    const untimed = state === "first" && (this.#ticketed || late);
    session.finish({
      state: untimed || state === "practice" ? "local" : state,
      reason: untimed ? "finish" : reason,
      ms,
      finishedAt: Date.now(),
      marks: game.pattern(marks),
      confirmed,
      receipt: "",
      rank: 0,
    });
    if (!this.complete) session.tell({ type: "move" });
    if (untimed && this.#ticketed) this.#showWhenTimed(this.#time(marks));
  }

  /** @param {string} marks */
  async #time(marks) {
    this.timing = true;
    const ticket = await this.#ticket;
    const timed = ticket && (await fetchReceipt(ticket, rowsOf(marks, this.#chart.width)));
    if (timed)
      this.#session.amend({
        state: "first",
        reason: "",
        confirmed: true,
        ms: timed.ms,
        receipt: timed.receipt,
      });
    this.timing = false;
    this.#changed();
  }

  /** @param {Promise<void>} timed */
  async #showWhenTimed(timed) {
    this.#session.finishing = true;
    await Promise.race([timed, sleep(RECEIPT_WAIT_MS)]);
    this.#session.finishing = false;
    if (!this.complete) this.#session.tell({ type: "move" });
    this.#changed();
  }
}
