// Where a player has got to in a game's course, for the pages that lead there.

import { say } from "../core/messages.js";
import { doneIn, drillsDone, FIRST_LESSON, OFFERED, STUDIED, unlearnt } from "../core/saves/lessons.js";
import { parsed } from "../core/saves/validate.js";
import { GAMES } from "../games/games.js";
import { address } from "../net/api.js";
import { savesChanged, store } from "../site/saves.js";

/** @import { Lesson } from "../core/saves/lessons.js" */

/** @param {string} game @param {Lesson[]} lessons */
export function placeInCourse(game, lessons) {
  const done = doneIn(store, game);
  const begun = done.size > Number(done.has(OFFERED));
  const left = unlearnt(done, lessons);
  const inFirstLesson =
    !done.has(FIRST_LESSON) && [...done].every((name) => name === OFFERED || name.startsWith(FIRST_LESSON));
  const { slowest } = parsed(store.note(STUDIED + game)) ?? {};
  const slow = lessons.find((lesson) => lesson.id === slowest && drillsDone(done, lesson) < lesson.drills);
  const lesson = slow ?? left[0];
  const next = !inFirstLesson
    ? lesson && { title: lesson.title, href: address(`${game}/learn/${lesson.id}`), isSlow: Boolean(slow) }
    : { title: say("The rules, by playing"), href: address(`${game}/learn`), isSlow: false };
  return { done, begun, next, knowsRules: done.has(FIRST_LESSON), learnt: lessons.length - left.length };
}

/** Brings the credit for solves up to date, and returns their findings. @param {string} game */
export async function studySolves(game) {
  const findings = await (await import("./study.js")).study(store, GAMES[game]);
  savesChanged();
  return findings;
}
