// Where a player has got to in a game's course, for the pages that lead there.

import { address } from "../net/api.js";
import { doneIn, FIRST_LESSON, OFFERED, unlearnt } from "../state/course.js";
import { store } from "./saves.js";

/** @import { Lesson } from "../state/course.js" */

/** @param {string} game @param {Lesson[]} lessons */
export function placeInCourse(game, lessons) {
  const done = doneIn(store, game);
  const begun = done.size > Number(done.has(OFFERED));
  const left = unlearnt(done, lessons);
  const inFirstLesson =
    !done.has(FIRST_LESSON) && [...done].every((name) => name === OFFERED || name.startsWith(FIRST_LESSON));
  const next = !inFirstLesson
    ? left[0] && { title: left[0].title, href: address(`${game}/learn/${left[0].id}`) }
    : { title: "The rules, by playing", href: address(`${game}/learn`) };
  return { done, begun, next, knowsRules: done.has(FIRST_LESSON), learnt: lessons.length - left.length };
}
