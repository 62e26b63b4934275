// The help. The server draws its diagrams, so that they can be read without JavaScript, and this adds the counts.

import { Board } from "../core/board/board.js";
import { MARK_WORDS } from "../core/board/marks.js";
import { marking } from "../core/board/moves.js";
import { GAMES } from "../games/games.js";
import { address, staticAddress } from "../net/api.js";
import { BoardView } from "../view/board.js";
import { find, findAll, make } from "../view/dom.js";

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

/** Brings the help page into the Rules dialog, since leaving a chart would count as time away. @param {string} game */
export async function showWholeHelp(game) {
  const brief = find("#help");
  if (brief.classList.contains("help")) return;
  const response = await fetch(address(`${game}/help`));
  const help = find("#help", new DOMParser().parseFromString(await response.text(), "text/html"));
  const sheet = make("link", { rel: "stylesheet", href: staticAddress("learn/help.css") });
  await new Promise((loaded, failed) => {
    sheet.onload = loaded;
    sheet.onerror = failed;
    document.head.append(sheet);
  });
  brief.replaceWith(help);
  findAll("[data-board]", help).forEach(drawDiagram);
}
