// The one playable board. It is headless, and may be handed a store, a checker and an attempt.

import { advance, shareAttempt } from "../attempt/attempt.js";
import { isBeingTimed, isUnfinished } from "../attempt/steps.js";
import { merge } from "../saves/formats.js";
import { NO_SAVE, resultOf } from "../saves/save.js";
import { present, replay, travelling } from "./history.js";
import { withEntry } from "./journal.js";
import { digest, FILLED, Stroke, UNKNOWN, withChanges } from "./marks.js";
import { joinedLine } from "./merge.js";
import { boardMoves, marking } from "./moves.js";
import { groundOf, isPractice } from "./practice.js";
import { withGivens } from "./puzzle.js";

/** @import { Now } from "../attempt/clock.js" */
/** @import { Attempt, Candidate, Effect, Event, Situation } from "../attempt/steps.js" */
/** @import { Result } from "../saves/save.js" */
/** @import { Store } from "../saves/store.js" */
/** @import { History } from "./history.js" */
/** @import { Joined } from "./merge.js" */
/** @import { Position } from "./moves.js" */
/** @import { Counting, Layout, Marked } from "./puzzle.js" */
/** @typedef {{reloaded?: boolean, shownMs?: number}} Arrival `shownMs` is how long the givens have shown. */
/** @typedef {{rule: string, cells: number[][], message: string}} Warning */
/** @typedef {{complete: boolean, warnings: Warning[], faults?: Warning[]}} Verdict */
/** @typedef {{marks: string, final: boolean, board: Candidate}} Question */
/**
 * @typedef {{message: string, status: number, passing: boolean}} Failure `passing` if it will be asked again.
 */
/** @typedef {(question: Question, verdict: Verdict | null, failure: Failure | null) => void} Hear */
/** @typedef {(change?: "stroke") => void} Listener Told if all that changed is the stroke under way. */
/**
 * @typedef {object} Parts
 * @property {string} [preset] Marks that are there from the start, and are fixed like the givens.
 * @property {{store: Store, key: string}} [saving]
 * @property {(hear: Hear) => (question: Question) => void} [checker] Takes an ear, and gives a way to ask.
 * @property {{chart: Situation["chart"], now: () => Now, perform: (effect: Effect) => Promise<Event>}}
 *   [attempt]
 */

export class Board {
  /** The mark that a tap makes. */
  mode = FILLED;
  /** @type {number | null} */
  lastMarked = null;
  save = NO_SAVE;
  /** Null until the board is opened. @type {Attempt | null} */
  attempt = null;
  /** The checker's last answer, with what it was about. @type {(Verdict & Question) | null} */
  verdict = null;
  /** Why its last question went unanswered, until one is answered. @type {Failure | null} */
  failure = null;
  /** The last line in which this board met moves made elsewhere. @type {Joined | null} */
  joined = null;
  /** @type {Stroke | null} */
  #stroke = null;
  /** The patterns that the checker has called complete. @type {Set<string>} */
  #solved = new Set();
  /** @type {Question | null} */
  #asked = null;
  /** @type {Listener[]} */
  #listeners = [];
  #opened = false;
  #moves;
  #replayed;
  #parts;
  #ask;

  /** @param {Counting} game @param {Layout} layout @param {Parts} parts */
  constructor(game, layout, parts = {}) {
    this.game = game;
    this.layout = layout;
    const moves = boardMoves(layout.givens.length);
    this.#moves = { ...moves, start: { ...moves.start, marks: parts.preset ?? moves.start.marks } };
    this.#parts = parts;
    this.#replayed = this.#replay(replay(this.#moves, ""));
    this.#ask = parts.checker?.((...answer) => this.#hear(...answer));
  }

  get history() {
    return this.#present().history;
  }

  get position() {
    return present(this.history);
  }

  /** With the givens' marks in place, as the server is to see it. */
  get marks() {
    return this.#present().question.marks;
  }

  /** The board as the player sees it, with any stroke in progress. @returns {Marked} */
  get shown() {
    const marks = this.#stroke ? withChanges(this.marks, this.#stroke.changes) : this.marks;
    return { marks, notes: this.position.notes };
  }

  get stroking() {
    return this.#stroke !== null;
  }

  get looksDone() {
    return this.#present().looksDone;
  }

  /** Whether the board is finished, and may be shown so. */
  get complete() {
    return this.#isJudgedSolved() && this.attempt?.phase !== "timing";
  }

  /** Whether the board is finished, or as good as: its digest matches and the checker has yet to answer. */
  get solved() {
    return this.#isJudgedSolved() || (this.#present().matches && this.verdict?.marks !== this.marks);
  }

  get result() {
    return resultOf(this.save);
  }

  get practising() {
    return this.#present().practising;
  }

  /** What the player is told: the result's state once there is one. @returns {{state: Result["state"] | "practice", reason: string}} */
  get standing() {
    const { attempt, result } = this;
    if (attempt?.phase !== "finished") return attempt?.clock ?? { state: "first", reason: "" };
    return this.practising ? { state: "practice", reason: "" } : (result ?? attempt.clock);
  }

  get paused() {
    return this.attempt?.phase === "paused";
  }

  /** @param {Listener} listener Called after anything about the board has changed. */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Takes up whatever is saved, and starts the attempt's clock. So does any change that comes first.
   * @param {Arrival} arrival
   */
  open(arrival = {}) {
    this.#change(() => {}, arrival);
  }

  /** @param {string} mark */
  setMode(mark) {
    this.mode = mark;
    this.#changed();
  }

  /** Begins a stroke. @param {number} cell @param {string} mark @param {boolean} cycle See `Stroke`. */
  press(cell, mark, cycle = false) {
    this.#begin(cell, mark, cycle);
    this.#changed("stroke");
  }

  /** @param {number[]} cells */
  extend(cells) {
    if (!this.#stroke) return;
    for (const cell of cells) {
      this.#stroke.extend(cell);
      if (this.#stroke.changes.has(cell)) this.lastMarked = cell;
    }
    this.#changed("stroke");
  }

  /** Makes the stroke one move. */
  release() {
    const changes = this.#stroke?.changes;
    this.#stroke = null;
    if (changes?.size) this.play(marking(changes));
  }

  /** Takes the stroke back, leaving no Undo step. */
  cancel() {
    this.#stroke = null;
    this.#changed();
  }

  /** A press and its release in one. @type {Board["press"]} */
  tap(cell, mark, cycle = false) {
    this.#begin(cell, mark, cycle);
    this.release();
  }

  /** Makes a move, and returns whether it could be made. @param {string} move */
  play(move) {
    return this.#enter(() => this.#moves.play(this.position, move) && move);
  }

  /**
   * Undoes (below 0) or redoes some steps, and returns whether there were that many.
   * @param {number} steps
   */
  travel(steps) {
    return this.#enter(() => travelling(this.history, steps));
  }

  /** Passes an event to the attempt; `refresh` only takes in what others have saved. @param {Event} event */
  tell(event) {
    this.#change(() => this.#advance(event));
  }

  /** @param {number} cell @param {string} mark @param {boolean} cycle */
  #begin(cell, mark, cycle) {
    this.release();
    if (this.paused) return;
    const isFixed = (/** @type {number} */ other) =>
      this.layout.givens[other] !== null || this.#moves.start.marks[other] !== UNKNOWN;
    this.#stroke = new Stroke(this.marks, isFixed, cell, mark, cycle);
    if (this.#stroke.changes.has(cell)) this.lastMarked = cell;
  }

  /**
   * Adds an entry to the journal.
   * @param {() => string | null} choose Called once the board has caught up.
   */
  #enter(choose) {
    this.release();
    return this.#change(() => {
      this.#advance({ type: "tick" });
      const entry = !this.paused && choose();
      if (!entry) return false;
      const ms = this.attempt && isUnfinished(this.attempt) ? this.attempt.clock.ms : 0;
      const movedAt = this.#parts.attempt?.now().wall ?? Date.now();
      this.save = {
        ...this.save,
        journal: withEntry(this.save.journal, this.#present().line, entry, { ms, movedAt }),
      };
      this.#advance({ type: "move" });
      return true;
    });
  }

  /**
   * Every change goes this way: catch up, change, save, ask, draw.
   * @template T @param {() => T} change @param {Arrival} [arrival]
   */
  #change(change, arrival) {
    const { store, key = "" } = this.#parts.saving ?? {};
    if (store) {
      this.save = merge("chart", store.read("chart", key), this.save) ?? NO_SAVE;
      const stored = this.#parts.attempt ? store.read("attempt", key) : null;
      if (stored) this.attempt = this.attempt ? shareAttempt(this.attempt, stored) : stored;
    }
    if (!this.#opened) this.#advance({ type: "open", ...arrival, trouble: store?.trouble });
    this.#opened = true;
    const outcome = change();
    if (store) keep(store, key, this);
    const { question } = this.#present();
    if (question.marks !== this.#asked?.marks || question.final !== this.#asked?.final) {
      this.#asked = question;
      this.#ask?.(question);
    }
    this.#changed();
    return outcome;
  }

  /** @param {Event} event */
  #advance(event) {
    if (!this.#parts.attempt) return;
    const { chart, now, perform } = this.#parts.attempt;
    const { question, mayBeDone, line } = this.#present();
    const board = {
      ...question.board,
      line,
      mayBeDone: mayBeDone && this.verdict?.board.marks !== question.board.marks,
    };
    const { attempt, save, effects } = advance(this, event, { chart, board, now: now() });
    Object.assign(this, { attempt, save });
    for (const effect of effects) perform(effect).then((answer) => this.tell(answer));
  }

  /** @type {Hear} */
  #hear(question, verdict, failure) {
    const { board } = question;
    this.failure = failure;
    if (!verdict) return this.tell({ type: "unreachable", ever: this.verdict !== null });
    this.verdict = { ...verdict, ...question };
    if (verdict.complete) this.#solved.add(board.marks);
    this.tell({ type: "verdict", board, complete: verdict.complete });
  }

  #isJudgedSolved() {
    const { marks } = this.#present().question.board;
    return this.#solved.has(marks) || this.save.results.some((result) => result.marks === marks);
  }

  /** @type {Listener} */
  #changed(change) {
    for (const listener of this.#listeners) listener(change);
  }

  #present() {
    const { journal, results } = this.#replayed;
    if (journal !== this.save.journal || results !== this.save.results)
      this.#replayed = this.#replay(this.#replayed.history);
    return this.#replayed;
  }

  /** All that follows from the journal, worked out once a move. @param {History<Position>} earlier */
  #replay(earlier) {
    const { game, layout } = this;
    const { journal, results } = this.save;
    const line = joinedLine(groundOf(game, layout, results, this.#moves), journal);
    const { entries, ms, movedAt } = line;
    if (line.clashes && entries !== this.joined?.entries) this.joined = line;
    const history = replay(this.#moves, entries, earlier);
    const marked = { marks: withGivens(game, layout, present(history).marks), notes: present(history).notes };
    const board = { marks: game.pattern(marked.marks), ms, movedAt };
    const [looksDone, mayBeDone] = [game.looksDone(layout, marked), game.mayBeDone(layout, marked)];
    const matches = mayBeDone && digest(board.marks) === this.#parts.attempt?.chart.digest;
    const question = { marks: marked.marks, final: looksDone || mayBeDone, board };
    const practising = isPractice(game, layout, results, history);
    return { journal, results, line, history, practising, question, looksDone, mayBeDone, matches };
  }
}

/**
 * Stores a save, and its attempt for as long as that has anything to add.
 * @param {Store} store @param {string} key @param {Pick<Board, "attempt" | "save">} state
 */
export function keep(store, key, { attempt, save }) {
  if (save !== NO_SAVE) store.set("chart", key, save);
  if (attempt) store.set("attempt", key, isUnfinished(attempt) || isBeingTimed(attempt) ? attempt : null);
  store.flush();
}
