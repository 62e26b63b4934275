// The review of a finished chart: the player's own solve with its hard moments, and the engine's. It changes
// nothing.

import { plural } from "../games/counting.js";
import { handle } from "../input/actions.js";
import { fetchExplanation, fetchHint, fetchPath } from "../net/teaching.js";
import { endingIn, walkthrough } from "../play/hint-stages.js";
import { heatOf, momentsOf, rightMarks, solveOf } from "../state/review.js";
import { find, make, setAttributes } from "../view/dom.js";
import { formatSpan, formatTime } from "../view/words.js";
import { Classroom, saying } from "./classroom.js";
import { walkPath } from "./path.js";
import { Scrubber } from "./scrubber.js";

/** @import { Game } from "../games/games.js" */
/** @import { Hint } from "../play/hint-stages.js" */
/** @import { Chart } from "../state/puzzle.js" */
/** @import { Moment } from "../state/review.js" */
/** @import { Save } from "../state/save.js" */

/** @param {Game} game @param {Chart} chart @param {Save} save */
export function review(game, chart, save) {
  const room = new Classroom(game, chart);
  const scrubber = new Scrubber();
  const { result, frames } = solveOf(game, chart, save);
  const moments = momentsOf(frames, chart.solutions === 1 ? result.marks : null);
  const last = frames.length - 1;
  const list = find("#moments");

  /** Which of the card's own parts show. @param {"solve" | "moment" | "path"} part */
  function turnTo(part) {
    list.hidden = part !== "solve";
    setAttributes(find("[data-action=hint-close]"), { hidden: part === "solve" || last < 0 });
    room.card.onShow = () => {};
  }

  /** @param {number} at */
  function pictureAt(at) {
    const { marks, changed } = frames[at];
    const looks =
      at === last
        ? heatOf(frames).map((heat, cell) => [cell, { heat }])
        : changed.map((cell) => [cell, { outline: "target" }]);
    return { marks, overlay: new Map(/** @type {[number, {}][]} */ (looks)) };
  }

  function showSolve() {
    turnTo("solve");
    const mistakes = moments.filter(({ kind }) => kind === "mistake").length;
    const slips = mistakes ? `, ${plural(mistakes, "mistake")}` : "";
    const text = `${plural(last, "move")}${slips}. The deeper the gold, the longer a cell took.`;
    room.tell(
      [{ ...saying(`Your solve, ${formatTime(result.ms)}`, text, "path"), ...pictureAt(last) }],
      showPath,
    );
    scrubber.offer(
      last,
      (at) => formatTime(frames[at].ms),
      (at) => room.screen.showHint(pictureAt(at)),
    );
    scrubber.moveTo(last);
  }

  /** @param {Moment} moment */
  async function showMoment({ kind, at, cell }) {
    const before = frames[at - 1].marks;
    const sound = rightMarks(before, result.marks);
    /** @type {Hint[]} */
    const steps =
      kind === "pause" ? [await fetchHint(chart, sound)] : (await fetchExplanation(chart, sound, cell)).steps;
    const spoilt =
      sound === before ? "" : " Some of your marks were wrong then, so the reason leaves them out.";
    const opening =
      kind === "pause"
        ? {
            ...saying(
              `You thought for ${formatSpan(frames[at].thought)}`,
              `This was your board. What could be deduced?${spoilt}`,
              "show",
            ),
            marks: before,
          }
        : {
            ...saying(
              `A mistake at ${formatTime(frames[at].ms)}`,
              `This cell is not ${game.markStates[frames[at].marks[cell]]}.${spoilt}`,
              "why",
            ),
            marks: frames[at].marks,
            overlay: new Map([[cell, { warned: true, outline: /** @type {const} */ ("target") }]]),
          };
    turnTo("moment");
    scrubber.offer(
      last,
      (other) => formatTime(frames[other].ms),
      (other) => {
        showSolve();
        scrubber.moveTo(other, true);
      },
    );
    scrubber.moveTo(at);
    room.tell(endingIn([opening, ...walkthrough(chart, sound, steps)], "done"), showSolve);
    find("#hint-next").focus();
  }

  async function showPath() {
    const { steps } = await fetchPath(chart);
    turnTo("path");
    walkPath(room, scrubber, steps, last < 0 ? () => find("#back").click() : showSolve);
  }

  list.replaceChildren(
    ...moments.map(({ kind, at }, index) =>
      make(
        "button",
        { type: "button", "data-action": "moment", "data-value": index, "data-kind": kind },
        kind === "pause"
          ? `Thought for ${formatSpan(frames[at].thought)}`
          : `Mistake at ${formatTime(frames[at].ms)}`,
      ),
    ),
  );
  handle({
    moment: (/** @type {string} */ index) => room.attempt(() => showMoment(moments[Number(index)])),
    "hint-close": showSolve,
  });

  if (last >= 0) return showSolve();
  turnTo("solve");
  const text = "The moves of this solve were not kept with their times, so there is nothing to replay.";
  room.tell(
    [{ ...saying(`Finished in ${formatTime(result.ms)}`, text, "path"), marks: result.marks }],
    showPath,
  );
}
