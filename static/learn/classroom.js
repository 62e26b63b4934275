// A page on which one board follows another above the card: what the first lesson, the course and a review
// share.

import { Board } from "../core/board/board.js";
import { beside } from "../core/board/grid.js";
import { say } from "../core/messages.js";
import { act, handle } from "../input/actions.js";
import { usingPad } from "../input/devices.js";
import { moveFocus } from "../input/focus.js";
import { watchPointer } from "../input/pointer.js";
import { drawModes } from "../play/buttons.js";
import { Card } from "../play/card.js";
import { markingActions } from "../play/marking.js";
import { drawBoard } from "../play/render.js";
import { Screen } from "../play/screen.js";
import { notify, showFailure } from "../site/notices.js";
import { find, setAttributes } from "../view/dom.js";
import { navigationActions } from "../view/navigation.js";

/** @import { Parts } from "../core/board/board.js" */
/** @import { Side } from "../core/board/grid.js" */
/** @import { Layout } from "../core/board/puzzle.js" */
/** @import { Game } from "../games/games.js" */
/** @import { ApiError } from "../net/api.js" */
/** @import { CardStage } from "../play/card.js" */
/** @import { Stage } from "../play/hint-stages.js" */

export class Classroom {
  /** What the card's button does from the last stage. @type {() => unknown} */
  #then = () => {};

  /** @param {Game} game @param {Layout} layout */
  constructor(game, layout) {
    const screen = new Screen(new Board(game, layout), game, say("The board"));
    this.screen = screen;
    this.card = new Card(screen, (button) => say("The next button is “{button}”.", { button }));
    screen.onDraw(() => this.#draw());
    const { move, "shift-move": _, tool, type, ...marking } = markingActions(screen);
    handle(
      navigationActions(() => screen.view, screen.viewport),
      marking,
      {
        hint: () => this.card.next() || this.attempt(this.#then),
        "to-board": () => (screen.picking ? find("#hint-next").focus() : screen.view.focus()),
        /** A controller leaves the board by an edge, unless it is painting. @param {Side} side */
        move(side) {
          const { view, board } = screen;
          const atEdge = beside(board.layout, view.cursor, side) === null;
          const onBoard = view.grid.contains(document.activeElement);
          if (!onBoard || (atEdge && usingPad() && !board.stroking)) moveFocus(side);
          else move(side);
        },
      },
    );
    watchPointer(screen.viewport);
  }

  /** Puts up a new board. @param {Layout} layout @param {string} title @param {Parts} parts */
  setBoard(layout, title, parts) {
    const board = new Board(this.screen.game, layout, parts);
    this.screen.show(board, title);
    return board;
  }

  /** Shows stages while the board takes no marks. @param {CardStage[]} stages @param {() => unknown} then */
  tell(stages, then, at = 0) {
    this.#then = then;
    const hadFocus =
      document.activeElement === document.body || this.screen.view.grid.contains(document.activeElement);
    this.screen.pick({ action: "read", use: () => {} });
    this.card.show(stages, at);
    if (hadFocus) act("to-board");
  }

  /** Says what to do, and hands the board to the player. @param {Stage} stage @param {() => unknown} then */
  invite(stage, then) {
    this.#then = then;
    this.card.show([stage]);
    this.screen.showHint(null);
    this.screen.pick(null);
    act("to-board");
  }

  /** Runs something that may need the server, and says so if that fails. @param {() => unknown} work */
  async attempt(work) {
    notify("");
    try {
      await work();
    } catch (error) {
      showFailure(find("#notice"), /** @type {ApiError} */ (error));
    }
  }

  #draw() {
    const { screen } = this;
    drawBoard(screen);
    drawModes(screen);
    setAttributes(screen.view.grid, { "data-attempt": "practice" });
    setAttributes(document.body, { "data-ready": true, "data-marking": screen.picking?.action !== "read" });
  }
}

/**
 * A stage that is only words.
 * @param {string} title @param {string} text @param {Stage["offer"]} offer @returns {Stage}
 */
export const saying = (title, text, offer) => ({ title, text, offer, overlay: new Map() });

/** An overlay that rings cells. @param {number[]} cells @param {boolean} warned @returns {Stage["overlay"]} */
export const ringing = (cells, warned = false) =>
  new Map(cells.map((cell) => [cell, { outline: "target", warned }]));
