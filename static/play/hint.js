// Fetches a hint, and leads the player through its stages.

import { act, handle } from "../input/actions.js";
import { request } from "../net/api.js";
import { cellAt } from "../state/grid.js";
import { rowsOf } from "../state/marks.js";
import { marking, RESTART } from "../state/moves.js";
import { withGivens } from "../state/puzzle.js";
import { ask } from "../view/dialogs.js";
import { announce, find, setAttributes, setText } from "../view/dom.js";
import { plural } from "../view/words.js";
import { changesOf, OFFERS, spoken, stagesOf } from "./hint-stages.js";

/** @import { ApiError } from "../net/api.js" */
/** @import { Chart } from "../state/puzzle.js" */
/** @import { Hint, Stage } from "./hint-stages.js" */
/** @import { Screen } from "./screen.js" */

export class Hints {
  #card = find("#hint");
  #busy = false;
  /** @type {{hint: Hint, stages: Stage[], at: number, marks: string, mended?: number[]} | null} */
  #open = null;
  #screen;
  #board;
  #chart;

  /** @param {Screen} screen @param {Chart} chart */
  constructor(screen, chart) {
    this.#screen = screen;
    this.#board = screen.board;
    this.#chart = chart;
    this.#board.onChange(() => this.#follow());
    handle({
      "hint-back": () => this.#open?.at && this.#show(this.#open.at - 1),
      "hint-close": () => this.#close(),
      rewind: () => this.#rewind(),
    });
  }

  /** Asks for a hint, or goes on with the open one. */
  advance() {
    if (!this.#open) return this.#exclusively(() => this.#begin());
    const { hint, stages, at } = this.#open;
    if (at + 1 < stages.length) return this.#show(at + 1);
    if (stages[at].offer === "rewind") return this.#rewind();
    const changes = changesOf(this.#chart, hint).filter(([cell, mark]) => this.#board.marks[cell] !== mark);
    this.#close();
    if (!changes.length) return;
    this.#screen.viewport.reveal(changes.map(([cell]) => cell));
    this.#screen.view.moveTo(changes[0][0]);
    if (this.#board.play(marking(changes))) announce(`${plural(changes.length, "cell")} marked.`);
  }

  /** Undoes to the last position with no mistake. One Redo comes back from there. */
  #rewind() {
    const first = this.#open?.hint;
    this.#close();
    return this.#exclusively(async () => {
      const board = this.#board;
      const { history, position } = board;
      let { at } = history;
      // A position without these wrong marks may have had others, so the server is asked again.
      for (let hint = first; hint?.kind === "mistake" && at >= 0; ) {
        at = this.#lastWithout(hint, at);
        if (at >= 0) hint = await this.#fetch(history.positions[at].marks);
      }
      if (board.position !== position) return;
      this.#screen.viewport.reveal(first?.because.map((place) => cellAt(this.#chart, place)) ?? []);
      if (at >= 0) board.travel(at - history.at);
      else board.play(RESTART);
      this.#screen.say(
        at >= 0
          ? `Rewound ${plural(history.at - at, "step")}, to the last correct position.`
          : "The slip is older than your Undo history, so the board is cleared.",
      );
    });
  }

  #close() {
    if (this.#card.contains(document.activeElement)) act("to-board");
    this.#open = null;
    this.#card.hidden = true;
    this.#screen.showHint(null);
  }

  /** @param {() => Promise<void>} work */
  async #exclusively(work) {
    if (this.#busy) return;
    this.#busy = true;
    await work().catch((/** @type {ApiError} */ error) => this.#screen.say(error.message));
    this.#busy = false;
  }

  async #begin() {
    const board = this.#board;
    if (board.paused || board.complete) return;
    if (!board.result && !board.save.helped && !(await ask("ask-hint"))) return;
    const { marks } = board;
    this.#screen.say("Looking for the simplest next step…");
    const hint = await this.#fetch(marks);
    if (marks !== board.marks || board.paused) return this.#screen.say("");
    // Only a hint that arrives, and tells something, makes the attempt Assisted.
    if (hint.marks.length || hint.because.length) board.tell({ type: "hint" });
    this.#open = { hint, stages: stagesOf(this.#chart, hint), at: 0, marks };
    this.#show(0);
  }

  /** @param {string} marks @returns {Promise<Hint>} */
  #fetch(marks) {
    const chart = this.#chart;
    const rows = rowsOf(withGivens(this.#board.game, chart, marks), chart.width);
    return request("api/hint", { puzzle: chart.key, marks: rows }, { seconds: 45 });
  }

  /** @param {number} at */
  #show(at) {
    if (!this.#open) return;
    const { game } = this.#screen;
    const { title, text, overlay, offer } = this.#open.stages[at];
    this.#open.at = at;
    setText(find("h2", this.#card), title);
    setText(find("p", this.#card), text);
    setText(find("#hint-next"), OFFERS[offer]);
    setAttributes(find("#hint-rewind"), { hidden: offer !== "show" });
    setAttributes(find("#hint-back"), { hidden: at === 0 || offer === "rewind" });
    setAttributes(find(".legend", this.#card), { hidden: this.#open.hint.kind !== "step" });
    this.#card.hidden = false;
    this.#screen.showHint(overlay);

    announce(
      `${title}. ${text} ${spoken(game, this.#chart, overlay)} Press Hint again for “${OFFERS[offer]}”.`,
    );
  }

  /** A hint stays while the player acts on it by hand, and goes at any other change. */
  #follow() {
    if (!this.#open) return;
    const { marks, paused, complete } = this.#board;
    const { hint, marks: before, at } = this.#open;
    const changed = (/** @type {number} */ cell) => marks[cell] !== before[cell];
    const wanted = new Map(changesOf(this.#chart, hint));
    // With several answers the marks are wrong only together, so mending one may mend all.
    const wrong =
      hint.kind === "mistake" && this.#chart.solutions === 1
        ? hint.because.map((place) => cellAt(this.#chart, place))
        : [];
    const mended = [...(this.#open.mended ?? []), ...wrong.filter(changed)];
    const strayed = [...marks].some(
      (mark, cell) => changed(cell) && mark !== wanted.get(cell) && !mended.includes(cell),
    );
    const done =
      wanted.size > 0
        ? [...wanted].every(([cell, mark]) => marks[cell] === mark)
        : wrong.length > 0 && wrong.every(changed);
    if (paused || complete || strayed || done) return this.#close();
    if (!wrong.some(changed)) return;
    const because = hint.because.filter((_, index) => !changed(wrong[index]));
    const rest = {
      ...hint,
      because,
      message: `${plural(because.length, "flagged mark")} still cannot be right.`,
    };
    this.#open = { hint: rest, stages: stagesOf(this.#chart, rest), at, marks, mended };
    this.#show(at);
  }

  /**
   * The latest position before `at` that lacks the hint's wrong marks, or -1.
   * @param {Hint} hint @param {number} at
   */
  #lastWithout(hint, at) {
    const { positions } = this.#board.history;
    const wrong = hint.because.map((place) => cellAt(this.#chart, place));
    return positions.slice(0, at).findLastIndex(({ marks }) => {
      const gone = (/** @type {number} */ cell) => marks[cell] !== positions[at].marks[cell];
      // With several answers the marks are wrong only together.
      return this.#chart.solutions === 1 ? wrong.every(gone) : wrong.some(gone);
    });
  }
}
