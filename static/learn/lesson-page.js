// One lesson of the course: a worked example, and then drills in which the player finds the move.

import { changesOf } from "../core/board/kept-path.js";
import { say, sayCount, sentences } from "../core/messages.js";
import { doneIn, drillName, noteDone } from "../core/saves/lessons.js";
import { gameOfPage } from "../games/games.js";
import { handle } from "../input/actions.js";
import { address } from "../net/api.js";
import { judgeDrill } from "../net/teaching.js";
import { endingIn, stagesOf, walkthrough } from "../play/hint-stages.js";
import { leadBackToSet } from "../play/way-back.js";
import { store } from "../site/saves.js";
import { find, make, setText } from "../view/dom.js";
import { Classroom, saying } from "./classroom.js";

/** @import { Hint } from "../core/board/kept-path.js" */
/** @import { Layout } from "../core/board/puzzle.js" */
/** @import { Game } from "../games/games.js" */
/** @typedef {Layout & {key: string, marks: string, hint: Hint}} Position */
/**
 * @typedef {{id: string, title: string, summary: string, example: Position, drills: Position[], next:
 *   string}} Lesson
 */

/** @param {Game} game @param {Lesson} lesson */
function teachLesson(game, { id, title, summary, example, drills, next }) {
  const room = new Classroom(game, example);
  const { screen } = room;
  const isDone = (/** @type {number} */ index) => doneIn(store, game.name).has(drillName(id, index));

  // A technique that only ever makes one of the marks opens in that mode.
  const [mode, ...otherModes] = new Set(
    drills.flatMap((drill) => changesOf(drill, drill.hint).map(([, mark]) => mark)),
  );
  /** Shows why the last mark was wrong. */
  let explain = () => {};
  handle({ why: () => screen.picking && explain() });

  /** @param {string} place @param {number} current */
  function showPlace(place, current = -1) {
    setText(find("#subtitle"), place);
    find("#dots").replaceChildren(
      ...drills.map((_, index) =>
        make("span", { "data-finished": isDone(index), "data-today": index === current }),
      ),
    );
  }

  function showExample() {
    room.setBoard(example, say("The worked example"), { preset: example.marks });
    showPlace(say("Worked example"));
    const stages = [saying(say("The idea"), summary, "next"), ...stagesOf(example, example.hint)];
    room.tell(endingIn(stages, "drills"), () =>
      drill(
        Math.max(
          0,
          drills.findIndex((_, index) => !isDone(index)),
        ),
      ),
    );
  }

  /** @param {number} index */
  function drill(index) {
    const position = drills[index];
    const { marks } = position;
    const lastMode = screen.board.mode;
    const board = room.setBoard(position, say("Drill {number}", { number: index + 1 }), { preset: marks });
    const again = () => drill(index);
    const place = say("Drill {count} of {total}", { count: index + 1, total: drills.length });
    explain = () => {};
    board.setMode(otherModes.length ? lastMode : mode);
    showPlace(place, index);

    /** @param {number} cell */
    async function judge(cell) {
      const mark = board.marks[cell];
      const state = game.markStates[mark];
      /** @type {{verdict: "right" | "other" | "wrong", steps: Hint[]}} */
      const { verdict, steps } = await judgeDrill(position, marks, id, [cell, mark]).catch((error) => {
        again();
        throw error;
      });
      if (screen.board !== board) return;
      const reasons = walkthrough(position, marks, steps);
      const last = reasons[reasons.length - 1];
      if (verdict === "right") {
        noteDone(store, game.name, drillName(id, index));
        showPlace(place, index);
        return room.tell([{ ...last, title: say("Right") }], () => onwardFrom(index));
      }
      const overlay = new Map([
        [cell, { outline: /** @type {const} */ ("target"), warned: verdict === "wrong" }],
      ]);
      if (verdict === "other") {
        const text = say("This cell is {state}, by “{other}”. Now find a move that “{title}” proves.", {
          state,
          other: steps[steps.length - 1].technique,
          title,
        });
        return room.tell([{ ...saying(say("True, for another reason"), text, "again"), overlay }], again);
      }
      explain = () =>
        room.tell(
          endingIn(
            reasons.map((stage) => ({ ...stage, title: say("Why not"), lesson: id })),
            "again",
          ),
          again,
        );
      room.tell(
        [
          {
            ...saying(say("Not that mark"), say("This cell cannot be {state}.", { state }), "again"),
            overlay,
            also: ["why"],
          },
        ],
        again,
      );
    }

    board.onChange(() => {
      if (screen.board !== board || screen.picking || board.marks === marks) return;
      // Of a stroke, only the cell where it ended is judged.
      screen.pick({ action: "wait", use: () => {} });
      room.attempt(() => judge(board.lastMarked ?? 0));
    });
    const reveal = () => room.tell(endingIn(stagesOf(position, position.hint), "again"), again);
    room.invite(
      saying(
        say("Find the move"),
        sentences(
          summary,
          say("Make one mark by this rule."),
          screen.view.faces.some((face) => face.provisional) &&
            say("A dotted number is only the count so far."),
        ),
        "help",
      ),
      reveal,
    );
  }

  /** @param {number} index */
  function onwardFrom(index) {
    const open = drills.findIndex((_, other) => !isDone(other));
    if (index + 1 < drills.length || open >= 0) return drill(index + 1 < drills.length ? index + 1 : open);
    find("#onward").hidden = false;
    const text = sayCount(
      "You have found the move in the drill.",
      "You have found the move in all {n} drills.",
      drills.length,
    );
    room.tell([saying(say("Lesson done"), text, next ? "lesson" : "done")], () =>
      location.assign(address(next ? `${game.name}/learn/${next}` : game.name)),
    );
  }

  showExample();
}

const game = gameOfPage();
teachLesson(game, JSON.parse(find("main").dataset.lesson ?? ""));
// A hint's title leads here.
if (document.referrer.includes("/sets/")) leadBackToSet(`${game.name}/`, "page");
