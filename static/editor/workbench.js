// The open draft, and what the setter is doing with it.

import { Screen } from "../play/screen.js";
import { Board } from "../state/board.js";
import { placeOf } from "../state/grid.js";
import { withGivens } from "../state/puzzle.js";
import { emptySketch } from "../state/sketch.js";
import { cellsChanged, regionsOf } from "../state/sketching.js";
import { find } from "../view/dom.js";
import { Examiner } from "./examiner.js";

/** @import { Game } from "../games/games.js" */
/** @import { Draft } from "../state/draft.js" */
/** @import { Layout } from "../state/puzzle.js" */
/** @import { Sketch } from "../state/sketch.js" */
/** @import { Finding } from "./findings.js" */
/** @typedef {"borders" | "answer" | "givens"} Layer */
/**
 * What the setter has asked for or been told, which lasts until the next edit.
 * @typedef {{flips: number, remark: Finding | null}} Moment
 */

const BOARD_NAME = "The draft";
/** @type {Moment} */
const QUIET = { flips: 0, remark: null };

export class Workbench {
  /** Whether the game has regions. */
  bordered = "bordered" in find("main").dataset;
  /** @type {Layer[]} */
  layers = this.bordered ? ["borders", "answer", "givens"] : ["givens", "answer"];
  layer = this.layers[0];
  /** A stroke of borders in progress. @type {Sketch | null} */
  #preview = null;
  /** @type {Moment & {sketch: Sketch | null}} */
  #moment = { ...QUIET, sketch: null };
  /** @type {WeakMap<Sketch, Layout>} */
  #layouts = new WeakMap();

  /** @param {Game} game @param {Draft} draft */
  constructor(game, draft) {
    this.game = game;
    this.draft = draft;
    this.examiner = new Examiner(game.name, () => this.screen.draw());
    this.screen = new Screen(this.#easel(), game, BOARD_NAME);
  }

  get sketch() {
    return this.#preview ?? this.draft.sketch;
  }

  get previewing() {
    return this.#preview !== null;
  }

  /** The painted answer, with the givens' marks in place. */
  get answer() {
    return withGivens(this.game, this.layout, this.sketch.answer);
  }

  /** A draft changes with every stroke, so it cannot wait for the server's layout. */
  get layout() {
    const { sketch } = this;
    const layout = this.#layouts.get(sketch) ?? layoutOf(sketch, this.bordered);
    this.#layouts.set(sketch, layout);
    return layout;
  }

  get moment() {
    // Dropped for good, or Undo would bring it back.
    if (this.#moment.sketch !== this.draft.sketch) this.#moment = { ...QUIET, sketch: null };
    return this.#moment;
  }

  /** @param {Partial<Moment>} changes */
  note(changes) {
    this.#moment = { ...this.moment, remark: null, ...changes, sketch: this.draft.sketch };
    this.screen.draw();
  }

  /** @param {Draft} draft */
  open(draft) {
    this.draft = draft;
    this.refresh();
  }

  /** @param {Layer} [layer] The next one, if left out. */
  setLayer(layer) {
    this.layer = layer ?? this.layers[(this.layers.indexOf(this.layer) + 1) % this.layers.length];
    this.note({});
  }

  /** @param {Sketch | null} sketch */
  preview(sketch) {
    this.#preview = sketch;
    this.screen.draw();
  }

  /** Makes one Undo step. @param {Sketch} sketch */
  edit(sketch) {
    this.#preview = null;
    this.draft.edit(sketch);
    this.refresh();
  }

  /** @param {number} steps */
  travel(steps) {
    const before = this.sketch;
    this.draft.travel(steps);
    this.refresh();
    this.screen.viewport.reveal(cellsChanged(before, this.sketch));
  }

  /** Shows the draft as storage has it now. */
  refresh() {
    const { screen, sketch } = this;
    const { width, height } = screen.board.layout;
    if (width === sketch.width && height === sketch.height) return screen.draw();
    const focused = screen.view.grid.contains(document.activeElement);
    this.#preview = null;
    screen.show(this.#easel(), BOARD_NAME);
    if (focused) screen.view.focus();
  }

  /** The board that the answer is painted on. It has no givens, so that they can be painted over. */
  #easel() {
    return new Board(this.game, layoutOf(emptySketch(this.sketch), false));
  }
}

/** @param {Sketch} sketch @param {boolean} bordered @returns {Layout} */
function layoutOf(sketch, bordered) {
  const strokes = sketch.borders.map((border) => {
    const [row, column] = placeOf(sketch, border >> 1);
    return border % 2 ? `M${column} ${row + 1}h1` : `M${column + 1} ${row}v1`;
  });
  return {
    ...sketch,
    regions: bordered ? regionsOf(sketch) : null,
    numbers: null,
    borderPath: strokes.join(""),
  };
}
