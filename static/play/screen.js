// A board on the screen, with what the page shows about it that is no part of the board itself.

import { say } from "../core/messages.js";
import { onceMended } from "../net/retry.js";
import { BoardView } from "../view/board.js";
import { Viewport } from "../view/viewport.js";

/** @import { Board } from "../core/board/board.js" */
/** @import { Position } from "../core/board/moves.js" */
/** @import { Game } from "../games/games.js" */
/** @import { ApiError } from "../net/api.js" */
/** @import { Overlay } from "../view/board.js" */
/**
 * What the player has been told or has asked for, which lasts until the position changes.
 * @typedef {object} Moment
 * @property {string} remark
 * @property {number | null} ringed The cell that the remark is about.
 * @property {number} checks How often Check has been pressed; each press goes on to the next warning.
 */

/**
 * @typedef {{overlay: Map<number, Overlay>, marks?: string}} Picture `marks` show in place of the player's.
 */
/**
 * @typedef {{cells: number[], erasing: boolean}} Gesture `erasing` if it would have made a Blank, or erased.
 * @typedef {object} Picking
 * @property {string} action
 * @property {(cell: number, gesture: Gesture) => void} use Given the first cell of a tap or a drag.
 * @property {(gesture: Gesture | null) => void} [follow] Told of a drag as it grows, and of its end.
 * @property {() => void} [cycle] Takes the place of switching the mode.
 */

/** @typedef {"blank" | "marked"} Copy */

/** @type {Moment} */
const QUIET = { remark: "", ringed: null, checks: 0 };

export class Screen {
  /** The cell under a resting mouse, until the cursor moves. @type {number | null} */
  pointed = null;
  /** Words a cell's notes, once their code has loaded. @type {(cell: number) => string | undefined} */
  noteOn = () => undefined;
  #moment = QUIET;
  /** @type {Position | null} */
  #momentsPosition = null;
  /** @type {Picture | null} */
  #hint = null;
  /** @type {number | null} */
  #held = null;
  /** @type {Picking | null} */
  #picking = null;
  /** @type {Copy | null} */
  #printing = null;
  /** The mark that each cell had when it was shown. @type {{marks: Map<number, string>, sentence: string} | null} */
  #clashes = null;
  /** @type {(() => void)[]} */
  #painters = [];
  #isDrawDue = false;

  /** @param {Board} board @param {Game} game @param {string} title */
  constructor(board, game, title) {
    this.game = game;
    this.viewport = new Viewport(board.layout);
    this.board = board;
    this.view = this.#watch(title);
    addEventListener("beforeprint", () => this.showForPrint(this.#printing ?? "marked"));
    addEventListener("afterprint", () => this.showForPrint(null));
  }

  /** Puts another board in this one's place. @param {Board} board @param {string} title */
  show(board, title) {
    this.viewport.resize(board.layout);
    this.board = board;
    this.view = this.#watch(title);
    this.#hint = this.#picking = null;
    this.draw();
  }

  get moment() {
    // Dropped for good, or Undo would bring it back.
    if (this.#momentsPosition !== this.board.position) this.#moment = QUIET;
    return this.#moment;
  }

  /** The board as it is drawn. A finished one, and a blank copy, have no notes. */
  get shown() {
    const { shown, complete } = this.board;
    return complete || this.#printing === "blank" ? { ...shown, notes: {} } : shown;
  }

  /** What an open hint lays over the board. */
  get hint() {
    return this.#hint;
  }

  /** The cell under a long press. */
  get held() {
    return this.#held;
  }

  /** While this is set, a tap chooses a cell for it and marks nothing. */
  get picking() {
    return this.#picking;
  }

  /** While this is set, the board is drawn for paper, with nothing laid over it. */
  get printing() {
    return this.#printing;
  }

  /** The cells that two sides marked differently, each until the player changes it or has seen enough. */
  get clashes() {
    const { marks, sentence } = this.#clashes ?? {};
    for (const [cell, mark] of marks ?? [])
      if (this.board.marks[cell] !== mark || this.board.complete) marks?.delete(cell);
    return marks?.size ? { cells: [...marks.keys()], sentence } : null;
  }

  /** @param {...() => void} painters */
  onDraw(...painters) {
    this.#painters.push(...painters);
  }

  draw() {
    this.#isDrawDue = false;
    for (const paint of this.#painters) paint();
  }

  /** @param {string} remark @param {number | null} ringed */
  say(remark, ringed = null) {
    this.#update({ remark, ringed });
    if (ringed !== null) this.viewport.reveal([ringed]);
  }

  /** Says why something failed, until that is no longer so. @param {ApiError} error */
  complain(error) {
    this.say(error.message);
    onceMended(error, () => this.moment.remark === error.message && this.say(""));
  }

  /** Shows the warnings, whatever the setting. @param {number} checks */
  check(checks) {
    this.#clashes = null;
    this.#update({ ...QUIET, checks });
  }

  /** @param {Picture | null} picture */
  showHint(picture) {
    this.#hint = picture;
    this.say("");
    this.viewport.reveal(
      [...(picture?.overlay ?? [])].flatMap(([cell, { outline, warned }]) => (outline || warned ? cell : [])),
    );
  }

  /** @param {Picking | null} picking */
  pick(picking, prompt = "") {
    this.#picking = picking;
    this.say(prompt);
  }

  /** @param {Copy | null} copy */
  showForPrint(copy) {
    this.#printing = copy;
    this.draw();
  }

  /** Adds to those that are showing. It outlasts the next move, which may be under way. @param {number[]} cells @param {string} sentence */
  showClashes(cells, sentence) {
    const all = [...(this.clashes?.cells ?? []), ...cells];
    this.#clashes = { marks: new Map(all.map((cell) => [cell, this.board.marks[cell]])), sentence };
    this.say("");
    this.viewport.reveal(all);
  }

  dismissClashes() {
    this.#clashes = null;
    this.draw();
  }

  /** @param {number | null} cell */
  hold(cell) {
    if (cell === this.#held) return;
    this.#held = cell;
    this.draw();
  }

  /** @param {string} title */
  #watch(title) {
    const { layout } = this.board;
    const view = new BoardView(
      this.viewport.frame,
      this.game,
      layout,
      say("{title}, {width} by {height}", { title, width: layout.width, height: layout.height }),
    );
    view.onCursor = () => {
      this.pointed = null;
      this.draw();
    };
    this.board.onChange((change) => (change === "stroke" ? this.#sketch() : this.draw()));
    return view;
  }

  /** Only the mark under the hand holds up the next frame. All that follows from it is in the one after. */
  #sketch() {
    if (this.#hint || this.board.position.tries.length > 0) return this.draw();
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    requestAnimationFrame(() => {
      if (this.#isDrawDue) this.view.sketch(this.shown.marks);
      setTimeout(() => this.#isDrawDue && this.draw());
    });
  }

  /** @param {Partial<Moment>} changes */
  #update(changes) {
    this.#moment = { ...this.moment, ...changes };
    this.#momentsPosition = this.board.position;
    this.draw();
  }
}
