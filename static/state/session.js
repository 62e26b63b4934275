// One chart in play: its history, clock and result, saved at every change and shared with other tabs.

import { advance, demote, mergeClocks, startClock } from "./clock.js";
import { beginHistory, present, record, travel } from "./history.js";
import { emptyPosition } from "./moves.js";

/** @import { Clock, ClockEvent, Now } from "./clock.js" */
/** @import { Board, Result } from "./formats.js" */
/** @import { History } from "./history.js" */
/** @import { Store } from "./store.js" */
/** @import { Chart } from "../games/game.js" */

export class Session {
  /** @type {Board} */
  board;
  /** @type {Clock} */
  clock;
  /** @type {Result | null} */
  result = null;
  /** Set while a finish is kept but not yet shown: a move made then does not begin Practice. */
  finishing = false;
  #key;
  #store;
  #now;

  /**
   * Opens the chart, and starts its clock if it has none.
   * @param {Chart} chart
   * @param {Store} store
   * @param {() => Now} now
   */
  constructor(chart, store, now, reloaded = false) {
    this.#key = chart.key;
    this.#store = store;
    this.#now = now;
    const visit = store.read("visit", chart.key);
    const board = store.read("board", chart.key);
    const clock = store.read("clock", chart.key);
    this.board = board ?? { history: beginHistory(emptyPosition(chart.givens.length)), ms: 0, movedAt: 0 };
    this.clock = clock ?? startClock(now());
    const seenBefore = Boolean(visit || board);
    // Where nothing can be saved, a reload is the only sign of an earlier visit.
    if (!clock && (seenBefore || (reloaded && store.trouble))) {
      this.clock = { ...demote(this.clock, seenBefore ? "restored" : "reload"), ms: this.board.ms };
    }
    store.write("visit", chart.key, {
      id: chart.id || (visit?.id ?? ""),
      grade: chart.grade || (visit?.grade ?? ""),
      openedAt: now().wall,
    });
    this.tell({ type: clock ? (reloaded ? "reload" : "open") : "tick" });
  }

  get position() {
    return present(this.board.history);
  }

  /** Takes in whatever another tab has saved. Every change starts here, so a stale tab destroys nothing. */
  catchUp() {
    this.board = this.#store.read("board", this.#key) ?? this.board;
    this.result = this.#store.read("result", this.#key) ?? this.result;
    const clock = mergeClocks(this.clock, this.#store.read("clock", this.#key) ?? this.clock);
    this.clock = this.#agreeWithResult(clock);
  }

  /** @param {ClockEvent} event */
  tell(event) {
    this.catchUp();
    this.clock = advance(this.clock, event, this.#now());
    if (this.clock !== this.#store.read("clock", this.#key))
      this.#store.write("clock", this.#key, this.clock);
  }

  /** Returns whether the move could be made. @param {string} move */
  play(move) {
    return this.#change((history) => record(history, move));
  }

  /**
   * Undoes (below 0) or redoes some moves, and returns whether there were that many.
   * @param {number} moves
   */
  travel(moves) {
    return this.#change((history) => travel(history, history.at + moves));
  }

  /** Keeps the chart's first result; a later one is dropped. @param {Result} result */
  finish(result) {
    this.catchUp();
    if (!this.result) this.#keep(result);
    this.tell({ type: "tick" });
  }

  /** Adds what the server said about the result. @param {Partial<Result>} news */
  amend(news) {
    this.catchUp();
    if (this.result) this.#keep({ ...this.result, ...news });
  }

  /** @param {Result} result */
  #keep(result) {
    this.result = result;
    this.#store.write("result", this.#key, result);
  }

  /** @param {(history: History) => History | null} edit */
  #change(edit) {
    this.catchUp();
    const history = edit(this.board.history);
    if (!history) return false;
    this.tell({ type: this.finishing ? "tick" : "move" });
    this.board = { history, ms: this.clock.ms, movedAt: this.#now().wall };
    this.#store.write("board", this.#key, this.board);
    return true;
  }

  /**
   * A clock stops exactly when there is a result, which may come from another tab or a file.
   * @param {Clock} clock
   * @returns {Clock}
   */
  #agreeWithResult(clock) {
    const { result } = this;
    if (Boolean(result) === (clock.run === "stopped")) return clock;
    if (!result) {
      const state = clock.state === "assisted" ? "assisted" : "local";
      return { ...clock, state, reason: "restored", run: "running", seen: this.#now() };
    }
    const stopped = advance(clock, { type: "finish", ms: result.ms }, clock.seen);
    return this.board.movedAt > result.finishedAt ? advance(stopped, { type: "move" }, clock.seen) : stopped;
  }
}
