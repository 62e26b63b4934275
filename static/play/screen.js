// A board on the screen, with what the page shows about it that is no part of the board itself.

import { BoardView } from "../view/board.js";
import { Viewport } from "../view/viewport.js";

/** @import { Game } from "../games/games.js" */
/** @import { Board } from "../state/board.js" */
/** @import { Position } from "../state/moves.js" */
/** @import { Overlay } from "../view/board.js" */

export class Screen {
  /** What the player has been told or has asked for, which lasts until the position changes. */
  #moment = { position: /** @type {Position | null} */ (null), remark: "", checking: false };
  /** @type {Map<number, Overlay> | null} */
  #hint = null;
  /** @type {number | null} */
  #held = null;
  /** @type {(() => void)[]} */
  #painters = [];

  /** @param {Board} board @param {Game} game @param {string} title */
  constructor(board, game, title) {
    const { layout } = board;
    this.board = board;
    this.game = game;
    this.viewport = new Viewport(layout);
    this.view = new BoardView(
      this.viewport.frame,
      game,
      layout,
      `${title}, ${layout.width} by ${layout.height}`,
    );
    this.view.onCursor = () => this.draw();
    board.onChange(() => this.draw());
  }

  get remark() {
    return this.#now().remark;
  }

  get checking() {
    return this.#now().checking;
  }

  /** What an open hint lays over the board. */
  get hint() {
    return this.#hint;
  }

  /** The cell under a long press. */
  get held() {
    return this.#held;
  }

  /** @param {...() => void} painters */
  onDraw(...painters) {
    this.#painters.push(...painters);
  }

  draw() {
    for (const paint of this.#painters) paint();
  }

  /** @param {string} remark */
  say(remark) {
    this.#now().remark = remark;
    this.draw();
  }

  /** Shows the warnings once, whatever the setting. */
  check() {
    this.#now().checking = true;
    this.say("");
  }

  /** @param {Map<number, Overlay> | null} overlay */
  showHint(overlay) {
    this.#hint = overlay;
    this.say("");
  }

  /** @param {number | null} cell */
  hold(cell) {
    if (cell === this.#held) return;
    this.#held = cell;
    this.draw();
  }

  #now() {
    const { position } = this.board;
    if (this.#moment.position !== position) this.#moment = { position, remark: "", checking: false };
    return this.#moment;
  }
}
