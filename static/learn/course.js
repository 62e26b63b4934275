// Where a player has got to in a game's course, and a newcomer's offer of it, for the pages that lead there.

import { say } from "../core/messages.js";
import { doneIn, FIRST_LESSON, noteDone, OFFERED, unlearnt } from "../core/saves/lessons.js";
import { act, handle } from "../input/actions.js";
import { address } from "../net/api.js";
import { isSynced, store } from "../site/saves.js";
import { find } from "../view/dom.js";

/** @import { Board } from "../core/board/board.js" */
/** @import { Lesson } from "../core/saves/lessons.js" */

/** @param {string} game @param {Lesson[]} lessons */
export function placeInCourse(game, lessons) {
  const done = doneIn(store, game);
  const begun = done.size > Number(done.has(OFFERED));
  const left = unlearnt(done, lessons);
  const inFirstLesson =
    !done.has(FIRST_LESSON) && [...done].every((name) => name === OFFERED || name.startsWith(FIRST_LESSON));
  const next = !inFirstLesson
    ? left[0] && { title: left[0].title, href: address(`${game}/learn/${left[0].id}`) }
    : { title: say("The rules, by playing"), href: address(`${game}/learn`) };
  return { done, begun, next, knowsRules: done.has(FIRST_LESSON), learnt: lessons.length - left.length };
}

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
    if (board.stroking || board.paused || board.save.journal.length > 0) offer.hidden = true;
  });
}
