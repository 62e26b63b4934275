// One lesson of the course: a worked example, and then drills in which the player finds the move.

import { cellAt } from "../core/board/grid.js";
import { changesOf, ownMarks } from "../core/board/kept-path.js";
import { withChanges } from "../core/board/marks.js";
import { say, sayCount, sentences } from "../core/messages.js";
import { doneIn, drillName, noteDone } from "../core/saves/lessons.js";
import { gameOfPage } from "../games/games.js";
import { handle } from "../input/actions.js";
import { address } from "../net/api.js";
import { judgeDrill } from "../net/teaching.js";
import { endingIn, stagesOf, walkthrough } from "../play/hint-stages.js";
import { leadBackFromLesson } from "../play/way-back.js";
import { store } from "../site/saves.js";
import { find, make, setAttributes, setText } from "../view/dom.js";
import { Classroom, ringing, saying } from "./classroom.js";
import { otherReason, strokeVerdict } from "./drill-verdict.js";

/** @import { Hint } from "../core/board/kept-path.js" */
/** @import { Layout } from "../core/board/puzzle.js" */
/** @import { Game } from "../games/games.js" */
/** @import { Stage } from "../play/hint-stages.js" */
/** @typedef {Layout & {key: string, marks: string, hint: Hint}} Position */
/**
 * @typedef {{id: string, title: string, summary: string, example: Position, drills: Position[], next:
 *   string}} Lesson
 */

/** @param {Game} game @param {Lesson} lesson */
function teachLesson(game, { id, title, summary, example, drills, next }) {
  const room = new Classroom(game, example);
  const { screen } = room;
  const wayBack = leadBackFromLesson();
  const isDone = (/** @type {number} */ index) => doneIn(store, game.name).has(drillName(id, index));

  // A technique that only ever makes one of the marks opens in that mode.
  const [mode, ...otherModes] = new Set(
    drills.flatMap((drill) => changesOf(drill, drill.hint).map(([, mark]) => mark)),
  );
  /** Shows why the last mark was not the move. */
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

    /** @param {number[]} marked The cells of one stroke. */
    async function judge(marked) {
      const judged = [];
      for (const cell of marked) {
        const judgement = await judgeDrill(position, marks, id, [cell, board.marks[cell]]).catch((error) => {
          again();
          throw error;
        });
        if (screen.board !== board) return;
        judged.push({ ...judgement, cell });
      }
      const { verdict, steps, cell, cells } = strokeVerdict(judged);
      const state = game.markStates[board.marks[cell]];
      const reasons = walkthrough(position, marks, steps);
      if (verdict === "right") {
        noteDone(store, game.name, drillName(id, index));
        showPlace(place, index);
        const last = reasons[reasons.length - 1];
        const others = marked.length - cells.length;
        const aside =
          others &&
          sayCount(
            "{n} more of your marks is true for another reason.",
            "{n} more of your marks are true for other reasons.",
            others,
          );
        const rest = marked.filter((other) => !cells.includes(other));
        const kept = withChanges(
          last.marks ?? marks,
          rest.map((other) => [other, board.marks[other]]),
        );
        const stage = {
          ...last,
          title: say("Right", { context: "correct" }),
          text: sentences(last.text, aside),
          marks: kept,
        };
        return room.tell([stage], () => onwardFrom(index));
      }
      if (verdict === "other") {
        const overlay = ringing([cell]);
        for (const first of steps.length > 1 ? ownMarks(steps[0], steps[0]) : [])
          overlay.set(cellAt(position, first.cell), { outline: "because" });
        const text = otherReason({ id, title }, steps, state);
        return refuse({ ...saying(say("True, for another reason"), text, "again"), overlay }, reasons);
      }
      const text =
        marked.length === 1
          ? say("This cell cannot be {state}.", { state })
          : sayCount(
              "The ringed cell cannot be {state}.",
              "The {n} ringed cells cannot be {state}.",
              cells.length,
              { state },
            );
      refuse(
        { ...saying(say("Not that mark"), text, "again"), overlay: ringing(cells, true) },
        reasons.map((stage) => ({ ...stage, title: say("Why not"), lesson: id })),
      );
    }

    /** @param {Stage} answer @param {Stage[]} reasons What Why walks through. */
    function refuse(answer, reasons) {
      explain = () => {
        room.tell(endingIn(reasons, "again"), again);
        find("#hint-next").focus();
      };
      room.tell([{ ...answer, also: ["why"] }], again);
    }

    board.onChange(() => {
      if (screen.board !== board || screen.picking || board.marks === marks) return;
      screen.pick({ action: "wait", use: () => {} });
      room.attempt(() => judge([...marks].flatMap((mark, cell) => (mark === board.marks[cell] ? [] : cell))));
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
    const text = sayCount(
      "You have made the move in the drill.",
      "You have made the move in all {n} drills.",
      drills.length,
    );
    const stage = saying(say("Lesson done"), text, next ? "lesson" : "done");
    const onward = address(next ? `${game.name}/learn/${next}` : game.name);
    const link = find("#onward");
    link.hidden = false;
    if (wayBack && next) {
      setAttributes(link, { href: onward });
      setText(link, say("Next lesson"));
    }
    room.tell([{ ...stage, button: wayBack?.name }], () => location.assign(wayBack?.href ?? onward));
  }

  showExample();
}

const game = gameOfPage();
teachLesson(game, JSON.parse(find("main").dataset.lesson ?? ""));
