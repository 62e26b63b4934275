// The answer layer: play's own marking, with each stroke passed on to the draft, and placing the numbers.

import { boardMoves, emptyPosition } from "../core/board/moves.js";
import { say } from "../core/messages.js";
import { markingActions } from "../play/marking.js";
import { aboutFaults, aboutUnsettled } from "./findings.js";
import { solutionAtHand } from "./render.js";
import { mayShowAnswer } from "./secrecy.js";
import { hasAnswer, painted } from "./sketch.js";

/** @import { Handler } from "../input/actions.js" */
/** @import { ApiError } from "../net/api.js" */
/** @import { Workbench } from "./workbench.js" */

/** @param {Workbench} bench @returns {Record<string, Handler>} */
export function paintingActions(bench) {
  const { screen } = bench;
  /** What the board held when the stroke began. */
  let before = "";

  /** @param {Handler} action @returns {Handler} */
  const passedOn =
    (action) =>
    (...values) => {
      const { board } = screen;
      if (!board.stroking) {
        before = bench.answer;
        const cells = before.length;
        if (board.marks !== before)
          board.play(boardMoves(cells).moveTo({ ...emptyPosition(cells), marks: before }));
      }
      action(...values);
      if (board.marks === before) return;
      const stroke = painted(bench.sketch, before, board.marks);
      before = board.marks;
      bench.edit(stroke);
    };

  return Object.fromEntries(
    Object.entries(markingActions(screen)).map(([name, action]) => [name, passedOn(action)]),
  );
}

/** @param {Workbench} bench */
export function answerActions(bench) {
  return {
    reveal: () => mayShowAnswer(bench),

    async flip() {
      if (!(await mayShowAnswer(bench))) return;
      bench.setLayer("givens");
      bench.note({ flips: bench.moment.flips + 1 });
    },

    async adopt() {
      if (!(await mayShowAnswer(bench))) return;
      bench.edit({ ...bench.sketch, answer: solutionAtHand(bench) ?? bench.sketch.answer });
    },

    async place() {
      const { sketch, layout, answer } = bench;
      /** @param {string} title @param {string} detail */
      const remark = (title, detail) => bench.note({ remark: { title, detail } });
      bench.setLayer("answer");
      if (!hasAnswer(sketch))
        return remark(say("No answer yet."), say("Paint it first, and then place its numbers."));
      remark(say("Placing the numbers…"), "");
      try {
        const { givens, unsettled = [] } = await bench.examiner.place(layout, answer);
        if (bench.sketch !== sketch) remark(say("Not placed."), say("The draft changed meanwhile."));
        else if (!givens) bench.note({ remark: aboutUnsettled(layout, unsettled) });
        else if (`${givens}` === `${sketch.givens}`)
          remark(say("Nothing to add."), say("This answer is already the only one."));
        else bench.edit({ ...sketch, givens });
      } catch (error) {
        const faults = bench.examiner.verdictOn(layout, answer)?.faults;
        if (!faults?.length) return bench.noteFailure(/** @type {ApiError} */ (error));
        bench.note({
          remark: { ...aboutFaults(layout, answer, faults, -1), title: say("Not placed."), tone: "bad" },
        });
      }
    },
  };
}
