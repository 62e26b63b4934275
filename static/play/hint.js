// Fetches a hint, and leads the player through its stages.

import { withGivens } from "../games/game.js";
import { act } from "../input/actions.js";
import { request } from "../net/api.js";
import { cellAt } from "../state/grid.js";
import { rowsOf } from "../state/marks.js";
import { marking, RESTART } from "../state/moves.js";
import { ask } from "../view/dialogs.js";
import { announce, find, ignoreStrayTaps, setAttributes, setText } from "../view/dom.js";
import { plural } from "../view/words.js";
import { changesOf, spoken, stagesOf } from "./hint-stages.js";

/** @import { ApiError } from "../net/api.js" */
/** @import { Hint, Stage } from "./hint-stages.js" */
/** @import { Table } from "./table.js" */

export class Hints {
  #card = find("#hint");
  #busy = false;
  /** @type {{hint: Hint, stages: Stage[], at: number, marks: string} | null} */
  #open = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.onRedraw(() => this.#isOvertaken() && this.close());
  }

  /** Asks for a hint, or goes on with the open one. */
  advance() {
    if (!this.#open) return this.#exclusively(() => this.#begin());
    const { hint, stages, at } = this.#open;
    if (at + 1 < stages.length) return this.#show(at + 1);
    if (hint.kind === "mistake" && hint.because.length) return this.rewind();
    const { chart, board } = this.#table;
    const changes = changesOf(chart, hint).filter(([cell, mark]) => board.marks[cell] !== mark);
    this.close();
    if (!changes.length) return;
    this.#table.view.moveTo(changes[0][0]);
    if (this.#table.play(marking(changes))) announce(`${plural(changes.length, "cell")} marked.`);
  }

  /** Undoes to the last position with no mistake. Redo can come back from there. */
  rewind() {
    const first = this.#open?.hint;
    this.close();
    return this.#exclusively(async () => {
      const { session } = this.#table;
      const { history } = session.board;
      let { at } = history;
      // A position without these wrong marks may have had others, so the server is asked again.
      for (let hint = first; hint?.kind === "mistake" && at >= 0; ) {
        at = this.#lastWithout(hint, at);
        if (at >= 0) hint = await this.#fetch(history.positions[at].marks);
      }
      if (session.board.history !== history) return this.#table.say("");
      if (at >= 0) this.#table.travel(at - history.at);
      else this.#table.play(RESTART);
      this.#table.say(
        at >= 0
          ? `Rewound ${plural(history.at - at, "step")}, to the last correct position.`
          : "The slip is older than your Undo history, so the board is cleared.",
      );
    });
  }

  close() {
    if (this.#card.contains(document.activeElement)) act("to-board");
    this.#open = this.#table.hint = null;
    if (!this.#card.hidden) ignoreStrayTaps(find("main .modes"));
    this.#card.hidden = true;
    this.#table.redraw();
  }

  /** @param {() => Promise<void>} work */
  async #exclusively(work) {
    if (this.#busy) return;
    this.#busy = true;
    await work().catch((/** @type {ApiError} */ error) => this.#table.say(error.message));
    this.#busy = false;
  }

  async #begin() {
    const table = this.#table;
    const { state, run } = table.session.clock;
    if (table.paused || table.referee.complete) return;
    if (run !== "stopped" && state !== "assisted" && !(await ask("ask-hint"))) return;
    const { marks } = table.referee;
    table.say("Looking for the simplest next step…");
    const hint = await this.#fetch(marks);
    if (marks !== table.referee.marks || table.paused) return table.say("");
    table.remark = "";
    // Only a hint that arrives, and tells something, makes the attempt Assisted.
    if (hint.marks.length || hint.because.length) table.session.tell({ type: "hint" });
    this.#open = { hint, stages: stagesOf(table.chart, hint), at: 0, marks };
    this.#show(0);
  }

  /** @param {string} marks @returns {Promise<Hint>} */
  #fetch(marks) {
    const { chart } = this.#table;
    return request(
      "api/hint",
      { puzzle: chart.link, marks: rowsOf(withGivens(chart, marks), chart.width) },
      { seconds: 45 },
    );
  }

  /** @param {number} at */
  #show(at) {
    if (!this.#open) return;
    const { chart, view, viewport } = this.#table;
    const { title, text, overlay, button } = this.#open.stages[at];
    this.#open.at = at;
    this.#table.hint = overlay;
    setText(find("h2", this.#card), title);
    setText(find("p", this.#card), text);
    setText(find("#hint-next"), button);
    setAttributes(find("#hint-rewind"), { hidden: button !== "Show" });
    setAttributes(find("#hint-back"), { hidden: at === 0 || button === "Rewind" });
    setAttributes(find(".legend", this.#card), { hidden: this.#open.hint.kind !== "step" });
    this.#card.hidden = false;
    this.#table.redraw();

    for (const cell of overlay.keys()) viewport.reveal(view.cells[cell]);
    announce(`${title}. ${text} ${spoken(chart, overlay)} Press Hint again for “${button}”.`);
  }

  back() {
    if (this.#open?.at) this.#show(this.#open.at - 1);
  }

  /** A hint stays while the player makes its marks by hand, and goes at any other change. */
  #isOvertaken() {
    if (!this.#open) return false;
    const { chart, referee, paused } = this.#table;
    const { marks } = referee;
    const before = this.#open.marks;
    const wanted = new Map(changesOf(chart, this.#open.hint));
    const strayed = [...marks].some((mark, cell) => mark !== before[cell] && mark !== wanted.get(cell));
    const done = wanted.size > 0 && [...wanted].every(([cell, mark]) => marks[cell] === mark);
    return paused || referee.complete || strayed || done;
  }

  /**
   * The latest position before `at` that lacks the hint's wrong marks, or -1.
   * @param {Hint} hint
   * @param {number} at
   */
  #lastWithout(hint, at) {
    const { chart, session } = this.#table;
    const { positions } = session.board.history;
    const wrong = hint.because.map((place) => cellAt(chart, place));
    return positions.slice(0, at).findLastIndex(({ marks }) => {
      const gone = (/** @type {number} */ cell) => marks[cell] !== positions[at].marks[cell];
      // With several answers the marks are wrong only together.
      return chart.solutions === 1 ? wrong.every(gone) : wrong.some(gone);
    });
  }
}
