// The draft on the editor's page: it saves each edit, draws it, and asks the server what it comes to.

import { request } from "../net/api.js";
import { Latest } from "../net/latest.js";
import { Draft } from "../state/draft.js";
import { cellAt, placeOf } from "../state/grid.js";
import { withGivens } from "../state/puzzle.js";
import { cellsChanged, isEmpty, looseBorders, regionsOf } from "../state/sketch.js";
import { BoardView } from "../view/board.js";
import { find, findAll, setAttributes, setText } from "../view/dom.js";
import { Viewport } from "../view/viewport.js";
import { plural } from "../view/words.js";

/** @import { Game } from "../games/games.js" */
/** @import { ApiError } from "../net/api.js" */
/** @import { Layout } from "../state/puzzle.js" */
/** @import { Sketch } from "../state/sketch.js" */
/** @import { Store } from "../state/store.js" */
/** @typedef {{solutions: number | null, grade: string | null, differ: number[][]}} Findings */

export class Workbench {
  /** Whether the game has regions. */
  bordered = "bordered" in find("main").dataset;
  mode = this.bordered ? "borders" : "givens";
  /** @type {ApiError | null} */
  #failure = null;
  /** A stroke in progress. @type {Sketch | null} */
  #preview = null;
  /** @type {{sketch: Sketch, findings: Findings} | null} */
  #answer = null;
  /** @type {Sketch | null} */
  #asked = null;
  #game;
  #draft;
  #examiner = new Latest(
    (/** @type {Sketch} */ sketch) => request("internal/examine", this.#described(sketch), { seconds: 45 }),
    (sketch, findings, failure) => {
      this.#failure = failure;
      if (findings) this.#answer = { sketch, findings };
      this.redraw();
    },
  );

  /** @param {Game} game @param {Store} store */
  constructor(game, store) {
    this.#game = game;
    this.#draft = new Draft(store, game.name);
    this.viewport = new Viewport(this.sketch);
    this.view = this.#newView();
  }

  get sketch() {
    return this.#preview ?? this.#draft.sketch;
  }

  /** @param {string} [mode] The other one, if left out. */
  setMode(mode) {
    if (this.bordered) this.mode = mode ?? (this.mode === "borders" ? "givens" : "borders");
    this.redraw();
  }

  /** @param {Sketch | null} sketch */
  preview(sketch) {
    this.#preview = sketch;
    this.redraw();
  }

  /** Makes one Undo step. @param {Sketch} sketch */
  edit(sketch) {
    this.#preview = null;
    this.#draft.edit(sketch);
    this.examine();
  }

  /** @param {number} steps */
  travel(steps) {
    const before = this.sketch;
    this.#draft.travel(steps);
    this.examine();
    this.viewport.reveal(cellsChanged(before, this.sketch));
  }

  /** @returns {Promise<{link: string, path: string}>} Where the sketch can be played. It needs no solver. */
  addresses() {
    return request("internal/link", this.#described(this.sketch), { seconds: 5 });
  }

  examine() {
    if (this.sketch !== this.#asked) {
      this.#asked = this.sketch;
      this.#examiner.ask(this.sketch);
    }
    this.redraw();
  }

  redraw() {
    const { sketch } = this;
    const { at, positions } = this.#draft.history;
    const { width, height } = this.view.layout;
    if (width !== sketch.width || height !== sketch.height) {
      const focused = this.view.grid.contains(document.activeElement);
      this.viewport.resize(sketch);
      this.view = this.#newView();
      if (focused) this.view.moveTo(0);
    }
    const empty = isEmpty(sketch);
    const findings = !empty && this.#answer?.sketch === sketch ? this.#answer.findings : null;
    const differ = new Set(findings?.differ.map((place) => cellAt(sketch, place)));
    this.view.reshape(this.#layout(sketch));
    this.view.draw({ marks: withGivens(this.#game, this.view.layout), notes: {} }, (cell) =>
      differ.has(cell) ? { outline: "because" } : {},
    );

    const start = this.bordered
      ? "Drag along the lines to draw regions, then give some numbers."
      : "Choose a cell, and give it a number.";
    const waiting = this.#failure ? ["Not checked.", this.#failure.message] : ["Checking…", ""];
    const [title, detail] = empty ? ["An empty draft.", start] : findings ? wording(findings) : waiting;
    setAttributes(find("#verdict"), { "data-solutions": findings?.solutions });
    setText(find("#verdict b"), title);
    const loose = looseBorders(sketch, this.view.layout.regions);
    const dropped = loose ? ` ${plural(loose, "border")} inside a region will be dropped.` : "";
    setText(find("#verdict span"), detail + dropped);
    setAttributes(find("main"), { "data-mode": this.mode });
    for (const button of findAll("[data-action=mode]"))
      setAttributes(button, { "aria-pressed": `${button.dataset.value === this.mode}` });
    setAttributes(find("[data-action=undo]"), { "aria-disabled": at === 0 });
    setAttributes(find("[data-action=redo]"), { "aria-disabled": at === positions.length - 1 });
  }

  /** @param {Sketch} sketch */
  #described(sketch) {
    const { width, height, givens, regions } = this.#layout(sketch);
    return { game: this.#game.name, width, height, givens, regions };
  }

  #newView() {
    return new BoardView(this.viewport.frame, this.#game, this.#layout(this.sketch), "The draft");
  }

  /**
   * A draft changes with every stroke, so it cannot wait for the server's layout.
   * @param {Sketch} sketch @returns {Layout}
   */
  #layout(sketch) {
    const strokes = sketch.borders.map((border) => {
      const [row, column] = placeOf(sketch, border >> 1);
      return border % 2 ? `M${column} ${row + 1}h1` : `M${column + 1} ${row}v1`;
    });
    return {
      ...sketch,
      regions: this.bordered ? regionsOf(sketch) : null,
      numbers: null,
      borderPath: strokes.join(""),
    };
  }
}

/** @param {Findings} findings */
function wording({ solutions, grade }) {
  if (solutions === null) return ["Not settled.", "The solver ran out of time on this draft."];
  if (solutions === 0) return ["No solution.", "Change or remove something."];
  if (solutions > 1) return ["Several solutions.", "Two of them differ where the board is outlined."];
  return ["One solution.", grade ? `Its grade is ${grade}.` : "It is beyond what the hints can explain."];
}
