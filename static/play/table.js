// Everything about the chart on this page, for the parts that act on it and draw it.

import { Referee } from "../net/referee.js";
import { FILLED, withChanges } from "../state/marks.js";
import { Session } from "../state/session.js";
import { settingsIn } from "../state/settings.js";
import { BoardView } from "../view/board.js";
import { Viewport } from "../view/viewport.js";

/** @import { Chart, Marked } from "../games/game.js" */
/** @import { Now } from "../state/clock.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Stroke } from "../state/stroke.js" */
/** @import { Overlay } from "../view/board.js" */

export class Table {
  mode = FILLED;
  /** @type {Stroke | null} */
  stroke = null;
  /** The cell under a long press. @type {number | null} */
  held = null;
  /** @type {number | null} */
  lastMarked = null;
  /** Whether the player has asked for Check since their last move. */
  checking = false;
  /** A passing remark, shown until the next move. */
  remark = "";
  /** What an open hint lays over the board. @type {Map<number, Overlay> | null} */
  hint = null;
  /** @type {(() => void)[]} */
  #painters = [];

  /** @param {Chart} chart @param {Store} store @param {() => Now} now @param {boolean} reloaded */
  constructor(chart, store, now, reloaded) {
    this.chart = chart;
    this.store = store;
    this.hasRecords = "records" in document.body.dataset && chart.id !== "";
    this.session = new Session(chart, store, now, reloaded);
    this.referee = new Referee(chart, this.session, this.hasRecords, () => this.redraw());
    this.viewport = new Viewport(chart);
    this.view = new BoardView(
      this.viewport.frame,
      chart,
      `${chart.title}, ${chart.width} by ${chart.height}`,
    );
  }

  get settings() {
    return settingsIn(this.store);
  }

  get paused() {
    return this.session.clock.run === "paused";
  }

  /** The board as the player sees it, with any stroke in progress. @returns {Marked} */
  get board() {
    const { marks } = this.referee;
    return {
      marks: this.stroke ? withChanges(marks, this.stroke.changes) : marks,
      notes: this.session.position.notes,
    };
  }

  /** The attempt's state and the reason for it: the result's, once there is one. */
  get attempt() {
    const { clock, result } = this.session;
    return result && clock.state !== "practice" && !this.referee.timing ? result : clock;
  }

  /** @param {() => void} painter */
  onRedraw(painter) {
    this.#painters.push(painter);
  }

  redraw() {
    for (const paint of this.#painters) paint();
  }

  /** Makes a move, and returns whether it could be made. @param {string} move */
  play(move) {
    return this.#changed(!this.paused && this.session.play(move));
  }

  /** Undoes (below 0) or redoes some moves. @param {number} moves */
  travel(moves) {
    return this.#changed(!this.paused && this.session.travel(moves));
  }

  /** @param {string} remark */
  say(remark) {
    this.remark = remark;
    this.redraw();
  }

  /** @param {boolean} changed */
  #changed(changed) {
    if (changed) {
      this.stroke = null;
      this.checking = false;
      this.remark = "";
      this.referee.review();
    }
    this.redraw();
    return changed;
  }
}
