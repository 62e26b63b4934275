// Hints on a chart: the next step, a mistake with its reason and its rewind, and why a chosen cell is what it
// is.

import { cellAt } from "../core/board/grid.js";
import { changesOf } from "../core/board/kept-path.js";
import { UNKNOWN, withChanges } from "../core/board/marks.js";
import { marking } from "../core/board/moves.js";
import { say, sayCount } from "../core/messages.js";
import { act, handle } from "../input/actions.js";
import { usingPointer } from "../input/devices.js";
import { fetchExplanation, fetchHint, fetchLastSound } from "../net/teaching.js";
import { agreesToSee } from "../site/spoilers.js";
import { announce } from "../view/dom.js";
import { Card } from "./card.js";
import { endingIn, stagesOf, walkthrough } from "./hint-stages.js";

/** @import { Hint } from "../core/board/kept-path.js" */
/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { ApiError } from "../net/api.js" */
/** @import { Stage } from "./hint-stages.js" */
/** @import { Screen } from "./screen.js" */
/**
 * @typedef {object} Open
 * @property {string} marks The board that it is about.
 * @property {Map<number, string>} wanted The marks that it offers to make.
 * @property {Hint} [mistake] While that is what it says.
 * @property {number[]} [mended] Wrong marks that the player has since changed.
 */

export class Hints {
  #busy = false;
  /** @type {Open | null} */
  #open = null;
  #card;
  #screen;
  #board;
  #chart;
  #shared;
  /** The cells that the last mistake was about. @type {number[]} */
  #wrong = [];

  /**
   * @param {Screen} screen @param {Chart} chart @param {{shared: boolean}} board Whether others mark it too.
   */
  constructor(screen, chart, { shared } = { shared: false }) {
    this.#shared = shared;
    this.#card = new Card(screen, (button) => say("Press Hint again for “{button}”.", { button }));
    this.#screen = screen;
    this.#board = screen.board;
    this.#chart = chart;
    this.#board.onChange(() => this.#follow());
    handle({ "hint-close": () => this.#close(), rewind: () => this.#rewind() });
  }

  /** Asks for a hint, or goes on with the open one. */
  advance() {
    if (!this.#open) return this.#help((marks) => this.#hint(marks));
    if (this.#card.next()) return;
    if (this.#card.stage?.offer === "rewind") return this.#rewind();
    const changes = [...this.#open.wanted].filter(([cell, mark]) => this.#board.marks[cell] !== mark);
    this.#close();
    if (!changes.length) return;
    this.#screen.viewport.reveal(changes.map(([cell]) => cell));
    this.#screen.view.moveTo(changes[0][0]);
    if (this.#board.play(marking(changes)))
      announce(sayCount("{n} cell marked.", "{n} cells marked.", changes.length));
  }

  /** Shows the hint that someone else has taken. */
  showOthers() {
    return this.#help(async (marks) => ({ ...(await this.#hint(marks)), tells: false }));
  }

  /** Explains a mistake that is showing, and otherwise a cell of the player's choice. */
  why() {
    const screen = this.#screen;
    const wrong = this.#cellsOf(this.#open?.mistake);
    if (wrong.length > 0) {
      const cell = wrong.includes(screen.view.cursor) ? screen.view.cursor : wrong[0];
      // With several answers the marks are wrong only together, so the others are needed for the reason.
      return this.#help((marks) => this.#explain(marks, cell, this.#chart.solutions === 1 ? wrong : [cell]));
    }
    /** @param {number} cell */
    const use = (cell) => {
      if (this.#chart.givens[cell] !== null) return screen.say(say("That cell is given. Ask about another."));
      screen.pick(null);
      this.#help((marks) => this.#explain(marks, cell, [cell]));
    };
    this.#close();
    if (usingPointer()) screen.pick({ action: "why", use }, say("Choose the cell that you want explained."));
    else use(screen.view.cursor);
  }

  /** @param {string} marks */
  async #hint(marks) {
    /** @type {Hint} */
    const hint = await fetchHint(this.#chart, marks);
    const mistake = hint.kind === "mistake" && hint.because.length > 0 ? hint : undefined;
    const open = { marks, wanted: new Map(changesOf(this.#chart, hint)), mistake };
    return { open, stages: this.#stagesOf(hint), tells: open.wanted.size > 0 || Boolean(mistake) };
  }

  /**
   * @param {string} marks @param {number} cell
   * @param {number[]} doubted The marks that the reason must do without.
   */
  async #explain(marks, cell, doubted) {
    const start = withChanges(
      marks,
      doubted.map((other) => [other, UNKNOWN]),
    );
    /** @type {{steps: Hint[]} | null} */
    const answer = await fetchExplanation(this.#chart, start, cell).catch((/** @type {ApiError} */ error) => {
      if (error.status !== 422) throw error;
      return null;
    });
    // No cell can be explained from marks that fit no solution, and a hint says which those are.
    if (!answer || answer.steps[0]?.kind === "mistake") return this.#hint(marks);
    const wanted = new Map(answer.steps.flatMap((step) => changesOf(this.#chart, step)));
    const stages = walkthrough(this.#chart, start, answer.steps);
    if (stages.length === 0) {
      const overlay = new Map([[cell, { outline: /** @type {const} */ ("target") }]]);
      stages.push({
        title: say("Either mark"),
        text: say("The solutions that fit your marks differ in this cell."),
        overlay,
        offer: "ok",
      });
    }
    const offer = this.#open?.mistake ? "rewind" : wanted.size > 0 ? "mark" : "ok";
    return { open: { marks, wanted }, stages: endingIn(stages, offer), tells: !this.#shared };
  }

  /**
   * Asks the player's leave, and shows an answer unless the board has moved on.
   * @param {(marks: string) => Promise<{open: Open, stages: Stage[], tells: boolean}>} fetch
   */
  #help(fetch) {
    return this.#exclusively(async () => {
      const board = this.#board;
      if (board.paused || board.complete) return;
      if (
        !(await agreesToSee("answer", [this.#chart], { title: say("Take a hint?"), yes: say("Take a hint") }))
      )
        return;
      const { marks } = board;
      this.#screen.say(say("Looking for the simplest reason…"));
      const { open, stages, tells } = await fetch(marks);
      if ((marks !== board.marks && !this.#shared) || board.paused) return this.#screen.say("");
      // Only a hint that arrives, and tells something, makes the attempt Assisted.
      if (tells) board.tell({ type: "hint" });
      this.#open = open;
      if (open.mistake) this.#wrong = this.#cellsOf(open.mistake);
      this.#card.show(stages);
    });
  }

  /** Undoes to the last position with no mistake. One Redo comes back from there. */
  #rewind() {
    this.#close();
    // Others' moves lie between, so a shared board cannot go back.
    if (this.#shared)
      return (
        this.#board.play(marking(this.#wrong.map((cell) => [cell, UNKNOWN]))) &&
        this.#screen.say(say("The wrong marks are erased."))
      );
    return this.#exclusively(async () => {
      const board = this.#board;
      const { history, position, marks } = board;
      const earlier = history.positions.slice(0, history.at).map((position) => position.marks);
      const at = await fetchLastSound(this.#chart, earlier);
      if (board.position !== position) return;
      board.travel(at - history.at);
      this.#screen.viewport.reveal(
        [...marks].flatMap((mark, cell) => (mark === board.marks[cell] ? [] : cell)),
      );
      this.#screen.say(
        sayCount(
          "Rewound {n} step, to the last correct position.",
          "Rewound {n} steps, to the last correct position.",
          history.at - at,
        ),
      );
    });
  }

  #close() {
    if (this.#card.element.contains(document.activeElement)) act("to-board");
    this.#open = null;
    this.#card.hide();
  }

  /** @param {() => Promise<void>} work */
  async #exclusively(work) {
    if (this.#busy) return;
    this.#busy = true;
    await work().catch((/** @type {ApiError} */ error) => {
      this.#close();
      this.#screen.complain(error);
    });
    this.#busy = false;
  }

  /** On a shared board a wrong mark may be anyone's. @param {Hint} hint */
  #stagesOf(hint) {
    const stages = stagesOf(this.#chart, hint);
    if (!this.#shared || hint.kind !== "mistake" || hint.because.length === 0) return stages;
    const texts = [
      say("Not all of these marks can be right. See where, or have Rewind erase the wrong ones."),
      sayCount(
        "No solution has the flagged mark. Rewind erases nothing else.",
        "No solution has the {n} flagged marks. Rewind erases nothing else.",
        hint.because.length,
      ),
    ];
    return stages.map((stage, index) => ({ ...stage, text: texts[index] }));
  }

  /** @param {Hint | undefined} hint */
  #cellsOf(hint) {
    return hint?.because.map((place) => cellAt(this.#chart, place)) ?? [];
  }

  /** A hint stays while the player acts on it by hand, and goes at any other change. */
  #follow() {
    if (!this.#open) return;
    const { marks, paused, complete } = this.#board;
    const { marks: before, wanted, mistake, mended = [] } = this.#open;
    const changed = [...marks].flatMap((mark, cell) => (mark === before[cell] ? [] : cell));
    if (paused || complete) return this.#close();
    if (changed.length === 0) return;
    // With several answers the marks are wrong only together, so mending one may mend all.
    const wrong = this.#chart.solutions === 1 ? this.#cellsOf(mistake) : [];
    const fair = [...mended, ...wrong];
    const strayed =
      !this.#shared && changed.some((cell) => marks[cell] !== wanted.get(cell) && !fair.includes(cell));
    const left = wrong.filter((cell) => !changed.includes(cell));
    const done = left.length === 0 && [...wanted].every(([cell, mark]) => marks[cell] === mark);
    // A walkthrough draws marks of its own, which would hide the player's.
    if (strayed || done || this.#card.stage?.marks) return this.#close();
    if (!mistake) return;
    const because = mistake.because.filter((_, index) => left.includes(wrong[index]));
    const rest = {
      ...mistake,
      because,
      message: sayCount(
        "{n} flagged mark still cannot be right.",
        "{n} flagged marks still cannot be right.",
        left.length,
      ),
    };
    this.#open = { marks, wanted, mistake: rest, mended: fair };
    this.#card.show(this.#stagesOf(rest), this.#card.at);
  }
}
