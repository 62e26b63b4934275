// A game's course: every lesson, with how far the player has got.

import { handle } from "../input/actions.js";
import { moveFocus } from "../input/focus.js";
import { placeInCourse } from "../site/course.js";
import { watchSaves } from "../site/saves.js";
import { drillsDone } from "../state/course.js";
import { find, setAttributes, setText } from "../view/dom.js";
import { game } from "./site.js";

/** @type {import("../state/course.js").Lesson[]} */
const lessons = JSON.parse(find("#course").dataset.lessons ?? "");

watchSaves(() => {
  const { done, begun, next, knowsRules, learnt } = placeInCourse(game.name, lessons);
  setText(find("#subtitle"), `${learnt} of ${lessons.length} techniques learnt`);
  setText(find("#first-lesson .tally"), knowsRules ? "Done" : "");
  setAttributes(find("#first-lesson"), { "data-done": knowsRules });
  for (const lesson of lessons) {
    const count = drillsDone(done, lesson);
    const row = find(`#lesson-${lesson.id}`);
    setText(
      find(".tally", row),
      count === lesson.drills ? "Done" : count ? `${count} of ${lesson.drills}` : "",
    );
    setAttributes(row, { "data-done": count === lesson.drills });
  }
  find("#lead").hidden = !next;
  setText(find("#lead h2"), next?.title ?? "");
  setText(find("#lead a"), begun ? "Continue" : "Start");
  setAttributes(find("#lead a"), { href: next?.href });
});
handle({ move: moveFocus });
