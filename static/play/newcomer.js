// The offer of the first lesson, made once, before a newcomer's first chart starts its clock.

import { act, handle } from "../input/actions.js";
import { isSynced, store } from "../site/saves.js";
import { doneIn, noteDone, OFFERED } from "../state/course.js";
import { find } from "../view/dom.js";

/** @import { Board } from "../state/board.js" */

/** @param {string} game */
export const isNewcomer = (game) =>
  doneIn(store, game).size === 0 && !store.has("chart", `${game}/`) && !store.trouble && !isSynced();

/**
 * Skipping it starts the clock, and so does any move.
 * @param {Board} board @param {string} game @returns {Promise<void>}
 */
export function offerLesson(board, game) {
  const offer = find("#offer");
  noteDone(store, game, OFFERED);
  offer.hidden = false;
  handle({
    skip() {
      act("to-board");
      board.open();
    },
  });
  return new Promise((begun) =>
    board.onChange(() => {
      if (!board.attempt || offer.hidden) return;
      offer.hidden = true;
      begun();
    }),
  );
}
