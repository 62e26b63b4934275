// The server draws a diagram's marks, so that it can be read without JavaScript. This adds the counts.

import { GAMES } from "../games/games.js";
import { Board } from "../state/board.js";
import { MARK_WORDS } from "../state/marks.js";
import { marking } from "../state/moves.js";
import { BoardView } from "../view/board.js";
import { findAll } from "../view/dom.js";

/** @import { Overlay } from "../view/board.js" */

// A diagram shows a finished group as play does, so that the help teaches what the tint means.
const AIDS = { counts: true, cross: false };

/** @param {HTMLElement} frame */
export function drawDiagram(frame) {
  const { marks, ...layout } = JSON.parse(frame.dataset.board ?? "");
  delete frame.dataset.board;
  const overlays = findAll(".cell", frame).map(
    ({ dataset: { warned, outline, ghost } }) =>
      /** @type {Overlay} */ ({
        warned: warned !== undefined,
        outline,
        ghost: Object.keys(MARK_WORDS).find((mark) => MARK_WORDS[mark] === ghost),
      }),
  );
  const game = GAMES[layout.game];
  const board = new Board(game, layout);
  board.play(marking([...marks].entries()));
  new BoardView(frame, game, layout).draw(board.shown, (cell) => overlays[cell], AIDS);
}
