// The draft on the editor's page: it saves each edit, draws it, and asks the server what it comes to.

import { game, withGivens } from "../games/game.js";
import { request } from "../net/api.js";
import { Latest } from "../net/latest.js";
import { cellAt } from "../state/grid.js";
import { borderAt, emptySketch, regionsOf, revised } from "../state/sketch.js";
import { BoardView } from "../view/board.js";
import { find, findAll, setAttributes, setText } from "../view/dom.js";
import { Viewport } from "../view/viewport.js";

/** @import { Draft, Sketch } from "../state/formats.js" */
/** @import { Store } from "../state/store.js" */
/** @typedef {{link: string, solutions: number | null, grade: string | null, differ: number[][]}} Findings */

export class Desk {
  /** Whether the game has regions. */
  bordered = "bordered" in find("main").dataset;
  mode = this.bordered ? "borders" : "givens";
  /** @type {Draft} */
  #first = { sketches: [emptySketch({ width: 6, height: 6 })], at: 0, editedAt: 0 };
  /** A stroke in progress. @type {Sketch | null} */
  #preview = null;
  /** @type {{sketch: Sketch, findings: Findings} | null} */
  #answer = null;
  /** @type {((link: string) => void) | null} */
  #wantsLink = null;
  /** @type {Sketch | null} */
  #asked = null;
  #store;
  #examiner = new Latest(
    (/** @type {Sketch} */ sketch) =>
      request("internal/examine", { game: game.name, ...this.#layout(sketch) }, { seconds: 45 }),
    (sketch, findings) => {
      if (findings) this.#answer = { sketch, findings };
      else this.#wantsLink = null;
      this.redraw();
    },
  );

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.viewport = new Viewport(this.sketch);
    this.view = this.#newView();
  }

  get draft() {
    return this.#store.read("draft", game.name) ?? this.#first;
  }

  get sketch() {
    return this.#preview ?? this.draft.sketches[this.draft.at];
  }

  /** @param {Sketch | null} sketch */
  preview(sketch) {
    this.#preview = sketch;
    this.redraw();
  }

  /** Makes one Undo step, or with `amending` replaces the last. @param {Sketch} sketch */
  edit(sketch, amending = false) {
    const { draft } = this;
    this.#preview = null;
    if (JSON.stringify(sketch) === JSON.stringify(this.sketch)) this.redraw();
    else this.#save(revised({ ...draft, at: draft.at - Number(amending) }, sketch, Date.now()));
  }

  /** @param {number} steps */
  travel(steps) {
    const at = this.draft.at + steps;
    if (this.draft.sketches[at]) this.#save({ ...this.draft, at, editedAt: Date.now() });
  }

  /**
   * Calls back with the sketch's link, as soon as the server has written it.
   * @param {(link: string) => void} use
   */
  withLink(use) {
    this.#wantsLink = use;
    this.redraw();
  }

  examine() {
    if (this.sketch !== this.#asked) {
      this.#wantsLink = null;
      this.#asked = this.sketch;
      this.#examiner.ask(this.sketch);
    }
    this.redraw();
  }

  redraw() {
    const { sketch, draft } = this;
    const { width, height } = this.view.layout;
    if (width !== sketch.width || height !== sketch.height) {
      const focused = this.view.grid.contains(document.activeElement);
      this.viewport.resize(sketch);
      this.view = this.#newView();
      if (focused) this.view.moveTo(0);
    }
    const findings = this.#answer?.sketch === sketch ? this.#answer.findings : null;
    const differ = new Set(findings?.differ.map((place) => cellAt(sketch, place)));
    const borders = new Set(sketch.borders);
    this.view.reshape(this.#layout(sketch), (cell, side) => borders.has(borderAt(sketch, cell, side) ?? -1));
    this.view.draw({ marks: withGivens(this.view.layout), notes: {} }, (cell) =>
      differ.has(cell) ? { outline: "because" } : {},
    );

    const failure = this.#examiner.failure?.message;
    const [title, detail] = findings
      ? wording(findings)
      : failure
        ? ["Not checked.", failure]
        : ["Checking…", ""];
    setAttributes(find("#verdict"), { "data-solutions": findings?.solutions });
    setText(find("#verdict b"), title);
    setText(find("#verdict span"), detail);
    setAttributes(find("main"), { "data-mode": this.mode });
    for (const button of findAll("[data-action=mode]"))
      button.ariaPressed = `${button.dataset.value === this.mode}`;
    find("[data-action=undo]").ariaDisabled = `${draft.at === 0}`;
    find("[data-action=redo]").ariaDisabled = `${draft.at === draft.sketches.length - 1}`;
    if (!findings) return;
    this.#wantsLink?.(findings.link);
    this.#wantsLink = null;
  }

  /** @param {Draft} draft */
  #save(draft) {
    this.#store.write("draft", game.name, draft);
    this.examine();
  }

  #newView() {
    return new BoardView(this.viewport.frame, this.#layout(this.sketch), "The draft");
  }

  /** @param {Sketch} sketch */
  #layout(sketch) {
    const { width, height, givens } = sketch;
    return { width, height, givens, regions: this.bordered ? regionsOf(sketch) : null };
  }
}

/** @param {Findings} findings */
function wording({ solutions, grade }) {
  if (solutions === null) return ["Not settled.", "The solver ran out of time on this draft."];
  if (solutions === 0) return ["No solution.", "Change or remove something."];
  if (solutions > 1) return ["Several solutions.", "Two of them differ where the board is outlined."];
  return ["One solution.", grade ? `Its grade is ${grade}.` : "It is beyond what the hints can explain."];
}
