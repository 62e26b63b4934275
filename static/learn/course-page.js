// A game's course: every lesson, with how far the player has got.

import { say, sayCount } from "../core/messages.js";
import { creditName, drillsDone } from "../core/saves/lessons.js";
import { gameOfPage } from "../games/games.js";
import { handle } from "../input/actions.js";
import { moveFocus } from "../input/focus.js";
import { watchSaves } from "../site/saves.js";
import { find, setAttributes, setText } from "../view/dom.js";
import { outOf } from "../view/words.js";
import { placeInCourse, studySolves } from "./course.js";

/** @import { Lesson } from "../core/saves/lessons.js" */

const game = gameOfPage();
/** @type {Lesson[]} */
const lessons = JSON.parse(find("#course").dataset.lessons ?? "");

watchSaves(() => {
  const { done, begun, next, knowsRules, learnt } = placeInCourse(game.name, lessons);
  setText(
    find("#subtitle"),
    sayCount("{count} of {n} technique learnt", "{count} of {n} techniques learnt", lessons.length, {
      count: learnt,
    }),
  );
  setText(find("#first-lesson .tally"), knowsRules ? say("Done") : "");
  setAttributes(find("#first-lesson"), { "data-done": knowsRules });
  for (const lesson of lessons) {
    const count = drillsDone(done, lesson);
    const row = find(`#lesson-${lesson.id}`);
    const isUsed = done.has(creditName(lesson.id));
    const part = count ? outOf(count, lesson.drills) : isUsed ? say("In your solves") : "";
    setText(find(".tally", row), count === lesson.drills ? say("Done") : part);
    setAttributes(row, { "data-done": count === lesson.drills || isUsed });
  }
  find("#lead").hidden = !next;
  setText(find("#lead p"), next?.isSlow ? say("You pause longest at") : say("Next to learn"));
  setText(find("#lead h2"), next?.title ?? "");
  setText(find("#lead a"), begun ? say("Continue") : say("Start"));
  setAttributes(find("#lead a"), { href: next?.href });
});
studySolves(game.name).catch(() => {});
handle({ move: moveFocus });
