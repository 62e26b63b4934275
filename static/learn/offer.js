// The offer of the first lesson, on a newcomer's first chart.

import { doneIn, noteDone, OFFERED } from "../core/saves/lessons.js";
import { act, handle } from "../input/actions.js";
import { isSynced, store } from "../site/saves.js";
import { find, setAttributes } from "../view/dom.js";

/** @import { Board } from "../core/board/board.js" */

/** @param {string} game */
export const isNewcomer = (game) =>
  doneIn(store, game).size === 0 && !store.has("chart", `${game}/`) && !store.trouble && !isSynced();

/** It goes at Skip, and at the first mark. @param {Board} board @param {string} game */
export function offerLesson(board, game) {
  const offer = find("#offer");
  noteDone(store, game, OFFERED);
  offer.hidden = false;
  handle({
    skip() {
      offer.hidden = true;
      act("to-board");
    },
  });
  board.onChange(() => {
    if (board.stroking || board.paused || board.save.journal.length > 0) setAttributes(offer, { hidden: "" });
  });
}
