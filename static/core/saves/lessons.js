// What a player has done of a game's lessons: a set of names that only grows, so merging is a union.

/** @import { Store } from "./store.js" */
/** @typedef {{id: string, title: string, drills: number}} Lesson */

export const OFFERED = "offered";
export const FIRST_LESSON = "first-lesson";
/** Begins the name of the note that learn/study.js keeps. */
export const STUDIED = "atlas:studied:";

/** For a technique that an unaided solve needed. @param {string} technique */
export const creditName = (technique) => `${technique}/solved`;

/** @param {string} technique @param {number} index */
export const drillName = (technique, index) => `${technique}/${index + 1}`;

/** @param {Store} store @param {string} game */
export const doneIn = (store, game) => new Set(store.read("course", game)?.done);

/** @param {Store} store @param {string} game @param {...string} names */
export function noteDone(store, game, ...names) {
  store.set("course", game, { done: [...new Set([...doneIn(store, game), ...names])].sort() });
  store.flush();
}

/** @param {Set<string>} done @param {Lesson} lesson */
export const drillsDone = (done, { id, drills }) =>
  Array.from({ length: drills }).filter((_, index) => done.has(drillName(id, index))).length;

/** @param {Set<string>} done @param {Lesson[]} lessons */
export const unlearnt = (done, lessons) =>
  lessons.filter((lesson) => drillsDone(done, lesson) < lesson.drills && !done.has(creditName(lesson.id)));
