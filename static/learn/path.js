// The engine's own solve of a puzzle, step by step.

import { changesOf } from "../core/board/kept-path.js";
import { withChanges } from "../core/board/marks.js";
import { withGivens } from "../core/board/puzzle.js";
import { say, sayCount } from "../core/messages.js";
import { stagesOf } from "../play/hint-stages.js";
import { outOf } from "../view/words.js";
import { saying } from "./classroom.js";

/** @import { Hint } from "../core/board/kept-path.js" */
/** @import { Stage } from "../play/hint-stages.js" */
/** @import { Classroom } from "./classroom.js" */
/** @import { Scrubber } from "./scrubber.js" */

/**
 * @param {Classroom} room @param {Scrubber} scrubber @param {Hint[]} steps @param {() => void} leave
 * @param {number} at The stage to begin at.
 */
export function walkPath(room, scrubber, steps, leave, at = 0) {
  const { game, board } = room.screen;
  let marks = withGivens(game, board.layout);
  /** @type {(Stage & {step: number})[]} */
  const stages = steps.flatMap((step, index) => {
    const own = stagesOf(board.layout, step)
      .filter(({ offer }) => offer !== "why")
      .map((stage) => ({ ...stage, marks, step: index + 1, offer: /** @type {const} */ ("next") }));
    marks = withChanges(marks, changesOf(board.layout, step));
    return own;
  });
  stages.push({
    ...saying(
      say("The end of the path"),
      sayCount("It took {n} step.", "It took {n} steps.", steps.length),
      "done",
    ),
    marks,
    step: steps.length,
  });
  scrubber.offer(
    stages.length - 1,
    (at) => outOf(stages[at].step, steps.length),
    (at) => room.card.show(stages, at),
    2500,
  );
  room.card.onShow = () => scrubber.moveTo(room.card.at);
  room.tell(stages, leave, Math.min(at, stages.length - 1));
}
