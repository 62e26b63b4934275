// The review of a finished chart: the player's own solve with its hard moments, and the engine's. It changes
// nothing.

import { say, sayCount, sentences } from "../core/messages.js";
import { gameOfPage } from "../games/games.js";
import { handle } from "../input/actions.js";
import { address } from "../net/api.js";
import { fetchExplanation, fetchHint, fetchPath } from "../net/teaching.js";
import { endingIn, walkthrough } from "../play/hint-stages.js";
import { leadBackToSet, playedAt } from "../play/way-back.js";
import { storeFor, upgradeSaves } from "../site/saves.js";
import { find, make, setAttributes, setText } from "../view/dom.js";
import { formatSpan, formatTime } from "../view/words.js";
import { Classroom, saying } from "./classroom.js";
import { walkPath } from "./path.js";
import { Scrubber } from "./scrubber.js";
import { heatOf, momentsOf, rightMarks, solveOf } from "./solve-history.js";

/** @import { Hint } from "../core/board/kept-path.js" */
/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Save } from "../core/saves/save.js" */
/** @import { Game } from "../games/games.js" */
/** @import { Moment } from "./solve-history.js" */

/** @param {Game} game @param {Chart} chart @param {Save} save */
function review(game, chart, save) {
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
    const text = sentences(
      sayCount("{n} move.", "{n} moves.", last),
      mistakes && sayCount("{n} mistake.", "{n} mistakes.", mistakes),
      say("The deeper the gold, the longer a cell took."),
    );
    room.tell(
      [
        {
          ...saying(say("Your solve, {time}", { time: formatTime(result.ms) }), text, "path"),
          ...pictureAt(last),
        },
      ],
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
      sound !== before && say("Some of your marks were wrong then, so the reason leaves them out.");
    const opening =
      kind === "pause"
        ? {
            ...saying(
              say("You thought for {span}", { span: formatSpan(frames[at].thought) }),
              sentences(say("This was your board. What could be deduced?"), spoilt),
              "show",
            ),
            marks: before,
          }
        : {
            ...saying(
              say("A mistake at {time}", { time: formatTime(frames[at].ms) }),
              sentences(
                say("This cell is not {state}.", { state: game.markStates[frames[at].marks[cell]] }),
                spoilt,
              ),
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
          ? say("Thought for {span}", { span: formatSpan(frames[at].thought) })
          : say("Mistake at {time}", { time: formatTime(frames[at].ms) }),
      ),
    ),
  );
  handle({
    moment: (/** @type {string} */ index) => room.attempt(() => showMoment(moments[Number(index)])),
    "hint-close": showSolve,
  });

  if (last >= 0) return showSolve();
  turnTo("solve");
  const text = say("The moves of this solve were not kept with their times, so there is nothing to replay.");
  room.tell(
    [
      {
        ...saying(say("Finished in {time}", { time: formatTime(result.ms) }), text, "path"),
        marks: result.marks,
      },
    ],
    showPath,
  );
}

const game = gameOfPage();
const chart = JSON.parse(find("main").dataset.chart ?? "");
const heading = say("Review: {title}", { title: chart.title });
document.title = say("{page} · Puzzle Atlas", { page: heading });
setText(find("h1"), heading);
setText(find("#subtitle"), chart.subtitle);
setAttributes(find("#back"), { href: address(chart.path) });
await upgradeSaves();
const played = playedAt.get();
const save = storeFor(played?.key === chart.key ? played?.scope : "").read("chart", chart.key);
leadBackToSet(chart.key, "page");
if (save?.results.length) review(game, chart, save);
else location.replace(address(chart.path));
