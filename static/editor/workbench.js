// The open draft, and what the setter is doing with it.

import { Board } from "../core/board/board.js";
import { placeOf } from "../core/board/grid.js";
import { withGivens } from "../core/board/puzzle.js";
import { say } from "../core/messages.js";
import { onceMended } from "../net/retry.js";
import { Screen } from "../play/screen.js";
import { store } from "../site/saves.js";
import { find } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";
import { Draft } from "./draft.js";
import { Examiner } from "./examiner.js";
import { cellsChanged, emptySketch, regionsOf } from "./sketch.js";

/** @import { Layout } from "../core/board/puzzle.js" */
/** @import { Game } from "../games/games.js" */
/** @import { ApiError } from "../net/api.js" */
/** @import { Finding } from "./findings.js" */
/** @import { Sketch } from "./sketch.js" */
/** @typedef {"borders" | "answer" | "givens"} Layer */
/**
 * What the setter has asked for or been told, which lasts until the next edit.
 * @typedef {object} Moment
 * @property {number} flips
 * @property {Finding | null} remark
 * @property {string} notice
 * @property {number} typedAt The cell whose number the next digit may continue, or -1.
 */

const BOARD_NAME = say("The draft");
/** @type {Moment} */
const QUIET = { flips: 0, remark: null, notice: "", typedAt: -1 };

/** The id of the draft that this tab has open. @param {string} game @returns {TabMemory<string>} */
export const openDraftOf = (game) => new TabMemory(`draft:${game}`);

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
  /** The drafts that Undo has left, each with the id of the one that it led to. @type {[Draft, string][]} */
  #undone = [];
  /** How many other versions of each draft the setter has been shown. @type {Map<string, number>} */
  #siblingsSeen = new Map();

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

  /** Which puzzle the draft is, once the server has said. */
  get identity() {
    return this.previewing ? undefined : this.examiner.identityOf(this.layout);
  }

  /** The draft that the next Undo leads to, if it leaves this one. */
  get earlier() {
    const earlier = this.draft.justOpened ? new Draft(store, this.draft.notes.earlier) : null;
    return earlier?.removed ? null : earlier;
  }

  /** Whether the draft was also changed elsewhere, and the setter has yet to see the list. */
  get hasNewSiblings() {
    return this.draft.siblings > (this.#siblingsSeen.get(this.draft.key) ?? 0);
  }

  noteSiblings() {
    this.#siblingsSeen.set(this.draft.key, this.draft.siblings);
    this.screen.draw();
  }

  get moment() {
    // Dropped for good, or Undo would bring it back.
    if (this.#moment.sketch !== this.draft.sketch) this.#moment = { ...QUIET, sketch: null };
    return this.#moment;
  }

  /** @param {Partial<Moment>} changes */
  note(changes) {
    this.#moment = { ...this.moment, remark: null, typedAt: -1, ...changes, sketch: this.draft.sketch };
    this.screen.draw();
  }

  /** Says why a request failed, until that is no longer so. @param {ApiError} error */
  noteFailure(error) {
    this.note({ notice: error.message });
    onceMended(error, () => this.moment.notice === error.message && this.note({ notice: "" }));
  }

  /** @param {Draft} draft */
  open(draft) {
    this.draft = draft;
    this.#moment = { ...QUIET, sketch: null };
    this.bookmark();
    this.refresh();
  }

  /** So that this tab opens the same draft again. */
  bookmark() {
    openDraftOf(this.game.name).set(this.draft.id);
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
  canTravel(steps) {
    return this.draft.canTravel(steps) || Boolean(steps < 0 ? this.earlier : this.#later());
  }

  /** @param {number} steps */
  travel(steps) {
    const other = steps < 0 ? this.earlier : this.#later();
    if (other) {
      if (steps < 0) this.#undone.push([this.draft, other.id]);
      else this.#undone.pop();
      return this.open(other);
    }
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

  /** The draft that Undo has just left, to which Redo leads back. */
  #later() {
    const [later, id] = this.#undone.at(-1) ?? [];
    return later && id === this.draft.id && !later.removed ? later : null;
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
