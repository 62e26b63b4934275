// The first lesson: a few tiny boards that the player marks, one rule each.

import { UNKNOWN } from "../core/board/marks.js";
import { say, sayCount, sentences } from "../core/messages.js";
import { doneIn, drillName, FIRST_LESSON, noteDone, OFFERED } from "../core/saves/lessons.js";
import { gameOfPage } from "../games/games.js";
import { handle } from "../input/actions.js";
import { address } from "../net/api.js";
import { checkerOf } from "../net/judging.js";
import { warningsOn } from "../play/render.js";
import { leadBackToSet, playedAt } from "../play/way-back.js";
import { notify } from "../site/notices.js";
import { store } from "../site/saves.js";
import { find, findAll, setAttributes, setText } from "../view/dom.js";
import { Classroom, saying } from "./classroom.js";

/** @import { Layout } from "../core/board/puzzle.js" */
/** @import { Game } from "../games/games.js" */
/**
 * @typedef {object} Texts
 * @property {string} key
 * @property {string} title The rule.
 * @property {string} task
 * @property {string} praise
 * @property {string} slip Where a wrong mark that breaks no rule yet would lead, by the rules shown so far.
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
  /** The boards that have never been finished. */
  const unfinished = () => {
    const done = doneIn(store, game.name);
    return done.has(FIRST_LESSON)
      ? []
      : [...exercises.keys()].filter((index) => !done.has(drillName(FIRST_LESSON, index)));
  };
  const isRetaken = unfinished().length === 0;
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
    const onward = () => {
      // Someone who comes back for a skipped board is spared those that they have finished.
      const next = isRetaken ? index + 1 : unfinished().find((other) => other > index);
      return next !== undefined && next < exercises.length ? begin(next) : end();
    };
    let explained = "";
    setText(
      find("#subtitle"),
      say("Board {count} of {total}", { count: index + 1, total: exercises.length }),
    );
    for (const note of findAll("[data-gesture]")) note.hidden = note.dataset.gesture !== gesture;

    board.onChange(() => {
      if (screen.board !== board || screen.picking || board.stroking) return;
      notify(board.failure?.message ?? "");
      if (board.complete) {
        setText(slip, "");
        noteDone(store, game.name, drillName(FIRST_LESSON, index));
        if (unfinished().length === 0) noteDone(store, game.name, FIRST_LESSON);
        return room.tell([saying(say("That’s it"), praise, "next")], onward);
      }
      if (board.verdict?.marks !== board.marks || explained === board.marks) return;
      explained = board.marks;
      screen.check(1);
      const { worded } = warningsOn(screen);
      const wrong = [...board.marks].findIndex((mark, cell) => mark !== UNKNOWN && mark !== solution[cell]);
      const fault = worded?.message ?? (wrong >= 0 && exercise.slip);
      setText(slip, fault ? sentences(fault, say("Take your mark back.")) : "");
      if (fault && !worded) screen.say("", wrong);
    });
    setText(slip, "");
    room.invite(saying(title, task, "skip"), onward);
    board.open();
  }

  function end() {
    // So that the next chart does not offer this lesson to someone who has just skipped it.
    noteDone(store, game.name, OFFERED);
    setText(slip, "");
    const played = playedAt.get();
    const path = played?.key.startsWith(`${game.name}/`) ? played.page : address(`${game.name}/1`);
    setAttributes(find("#onward"), { hidden: false });
    const skipped = unfinished().length;
    const stage = skipped
      ? saying(
          say("Not done yet"),
          sayCount(
            "You skipped {n} board. You can play a chart now, and come back to it under Learn.",
            "You skipped {n} boards. You can play a chart now, and come back to them under Learn.",
            skipped,
          ),
          "play",
        )
      : saying(
          say("You can play"),
          say(
            "Those are all the rules. Play a chart now, or go on to the lessons, which teach you how to see each next move.",
          ),
          "play",
        );
    room.tell([stage], () => location.assign(path));
  }

  begin(unfinished()[0] ?? 0);
}

const game = gameOfPage();
teachFirstLesson(game, JSON.parse(find("main").dataset.lesson ?? ""));
leadBackToSet(`${game.name}/`, "page");
