// The first lesson: a few tiny boards that the player marks, one rule each.

import { UNKNOWN } from "../core/board/marks.js";
import { say, sentences } from "../core/messages.js";
import { doneIn, drillName, FIRST_LESSON, noteDone } from "../core/saves/lessons.js";
import { gameOfPage } from "../games/games.js";
import { handle } from "../input/actions.js";
import { address } from "../net/api.js";
import { checkerOf } from "../net/judging.js";
import { judgeDrill } from "../net/teaching.js";
import { warningsOn } from "../play/render.js";
import { leadBackToSet, playedAt } from "../play/way-back.js";
import { notify } from "../site/notices.js";
import { store } from "../site/saves.js";
import { find, findAll, setAttributes, setText } from "../view/dom.js";
import { Classroom, saying } from "./classroom.js";
import { rightMarks } from "./solve-history.js";

/** @import { Layout } from "../core/board/puzzle.js" */
/** @import { Game } from "../games/games.js" */
/**
 * @typedef {object} Texts
 * @property {string} key
 * @property {string} title The rule.
 * @property {string} task
 * @property {string} praise
 * @property {string} gesture Which of the page's notes on gestures goes with it.
 * @property {string} marks Those that are made already.
 * @property {string} solution
 * @typedef {Layout & Texts} Exercise
 */

/** @param {Game} game @param {Exercise[]} exercises */
function teachFirstLesson(game, exercises) {
  const room = new Classroom(game, exercises[0]);
  const { screen } = room;
  const slip = find("#slip");
  handle({
    undo: () => screen.picking || screen.board.travel(-1),
    redo: () => screen.picking || screen.board.travel(1),
  });

  /** @param {number} index */
  function begin(index) {
    const exercise = exercises[index];
    const { title, task, praise, gesture, marks, solution } = exercise;
    const board = room.setBoard(exercise, title, {
      preset: marks,
      checker: checkerOf({ ...exercise, id: "" }),
    });
    const onward = () => (index + 1 < exercises.length ? begin(index + 1) : end());
    let explained = "";
    setText(
      find("#subtitle"),
      say("Board {count} of {total}", { count: index + 1, total: exercises.length }),
    );
    for (const note of findAll("[data-gesture]")) note.hidden = note.dataset.gesture !== gesture;

    /** A wrong mark that breaks no rule yet is followed to where it does. @param {number} cell */
    async function foresee(cell) {
      const asked = board.marks;
      const { steps } = await judgeDrill(exercise, rightMarks(asked, solution), "what-if", [
        cell,
        asked[cell],
      ]);
      if (screen.board !== board || board.marks !== asked) return;
      setText(slip, steps.at(-1).message);
      screen.say("", cell);
    }

    board.onChange(() => {
      if (screen.board !== board || screen.picking || board.stroking) return;
      notify(board.failure?.message ?? "");
      if (board.complete) {
        setText(slip, "");
        noteDone(
          store,
          game.name,
          index + 1 < exercises.length ? drillName(FIRST_LESSON, index) : FIRST_LESSON,
        );
        return room.tell([saying(say("That’s it"), praise, "next")], onward);
      }
      if (board.verdict?.marks !== board.marks || explained === board.marks) return;
      explained = board.marks;
      screen.check(1);
      const { worded } = warningsOn(screen);
      const wrong = [...board.marks].findIndex((mark, cell) => mark !== UNKNOWN && mark !== solution[cell]);
      setText(slip, worded ? sentences(worded.message, say("Take your mark back.")) : "");
      if (!worded && wrong >= 0) room.attempt(() => foresee(wrong));
    });
    setText(slip, "");
    room.invite(saying(title, task, "skip"), onward);
    board.open();
  }

  function end() {
    noteDone(store, game.name, FIRST_LESSON);
    const played = playedAt.get();
    const path = played?.key.startsWith(`${game.name}/`) ? played.page : address(`${game.name}/1`);
    setAttributes(find("#onward"), { hidden: false });
    const text = say(
      "Those are all the rules. Play a chart now, or go on to the lessons, which teach you how to see each next move.",
    );
    room.tell([saying(say("You can play"), text, "play")], () => location.assign(path));
  }

  // It goes on from the last board that was finished, unless it is being taken again.
  const done = doneIn(store, game.name);
  begin(
    done.has(FIRST_LESSON)
      ? 0
      : exercises.findLastIndex((_, index) => done.has(drillName(FIRST_LESSON, index))) + 1,
  );
}

const game = gameOfPage();
teachFirstLesson(game, JSON.parse(find("main").dataset.lesson ?? ""));
leadBackToSet(`${game.name}/`, "page");
