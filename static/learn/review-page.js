// The review of a finished chart: the player's own solve with its hard moments, and the engine's. It changes
// nothing.

import { BLANK, FILLED, UNKNOWN, withChanges } from "../core/board/marks.js";
import { say, sayCount, sentences } from "../core/messages.js";
import { gameOfPage } from "../games/games.js";
import { handle } from "../input/actions.js";
import { address } from "../net/api.js";
import { fetchExplanation, fetchHint, fetchPath } from "../net/teaching.js";
import { endingIn, walkthrough } from "../play/hint-stages.js";
import { isLessonPage, leadBackToSet, playedAt } from "../play/way-back.js";
import { storeFor, upgradeSaves } from "../site/saves.js";
import { find, make, setAttributes, setText } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";
import { formatSpan, formatTime, pageTitle, rowAndColumn } from "../view/words.js";
import { Classroom, ringing, saying } from "./classroom.js";
import { walkPath } from "./path.js";
import { Scrubber } from "./scrubber.js";
import { heatOf, momentsOf, rightMarks, solveOf } from "./solve-history.js";

/** @import { Hint } from "../core/board/kept-path.js" */
/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Save } from "../core/saves/save.js" */
/** @import { Game } from "../games/games.js" */
/** @import { Moment } from "./solve-history.js" */

/** What was showing when the page was left. @type {TabMemory<{key: string, part: number | string, at: number}>} */
const leftAt = new TabMemory("review-left-at");

/** @param {Game} game @param {Chart} chart @param {Save} save */
function review(game, chart, save) {
  const room = new Classroom(game, chart);
  const scrubber = new Scrubber();
  const { result, frames } = solveOf(game, chart, save);
  const moments = momentsOf(frames, chart.solutions === 1 ? result.marks : null);
  const last = frames.length - 1;
  const list = find("#moments");

  /** @type {"solve" | "path" | number} */
  let showing = "solve";

  /** Which of the card's own parts show. @param {typeof showing} part A number is a moment's. */
  function turnTo(part) {
    showing = part;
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
    );
    /** @param {number} at */
    const caption = (at) => {
      if (at === last) return sentences(text, say("The deeper the gold, the longer a cell took."));
      return at === 0
        ? say("This is the board before your first move.")
        : say("Move {count} of {total} is ringed.", { count: at, total: last });
    };
    room.tell(
      [
        {
          ...saying(say("Your solve, {time}", { time: formatTime(result.ms) }), caption(last), "path"),
          ...pictureAt(last),
        },
      ],
      showPath,
    );
    scrubber.offer(
      last,
      (at) => formatTime(frames[at].ms),
      (at) => {
        room.screen.showHint(pictureAt(at));
        setText(find("#hint p"), caption(at));
      },
    );
    scrubber.moveTo(last);
  }

  /** What is wrong in a mistake's picture. @param {Moment} mistake */
  function faultIn({ at, cells, kept }) {
    const { marks } = frames[at];
    const mark = marks[cells[0]];
    const [state, other] = [mark, mark === FILLED ? BLANK : FILLED].map((each) => game.markStates[each]);
    return sentences(
      kept && say("You kept a Try that was wrong."),
      cells.every((cell) => marks[cell] === mark)
        ? sayCount(
            "The ringed cell is {state} here, but should be {other}.",
            "The {n} ringed cells are {state} here, but should be {other}.",
            cells.length,
            { state, other },
          )
        : say("Each ringed cell should have the other mark."),
      cells.length > 1 &&
        say("Press Why to see the reason for row {row}, column {column}.", rowAndColumn(chart, cells[0])),
    );
  }

  /** @param {number} index @param {number} stage */
  async function showMoment(index, stage = 0) {
    const moment = moments[index];
    const { kind, at, ms, cells, kept } = moment;
    const shown = kind === "pause" ? at - 1 : at;
    const { marks } = frames[shown];
    // The reason does without the move itself, which may have overwritten a right mark.
    const moved = kind === "pause" ? [] : (kept && frames[at].kept?.cells) || frames[at].changed;
    const before = withChanges(
      marks,
      moved.map((cell) => [cell, UNKNOWN]),
    );
    const sound = rightMarks(before, result.marks);
    /** @type {Hint[]} */
    const steps =
      kind === "pause"
        ? [await fetchHint(chart, sound)]
        : (await fetchExplanation(chart, sound, cells[0])).steps;
    const spoilt =
      sound !== before &&
      (chart.solutions === 1
        ? say("Some earlier marks were wrong, so the reason leaves them out.")
        : say("Some earlier marks differ from your finish, so the reason leaves them out."));
    const values = { time: formatTime(ms), span: formatSpan(frames[at].thought), move: at };
    const opening =
      kind === "pause"
        ? saying(
            say("You thought for {span}", values),
            sentences(
              say("This was your board at {time}, before move {move}. What could be deduced?", values),
              spoilt,
            ),
            "show",
          )
        : saying(say("A mistake at {time}", values), sentences(faultIn(moment), spoilt), "why");
    turnTo(index);
    scrubber.offer(
      last,
      (other) => formatTime(frames[other].ms),
      (other) => {
        showSolve();
        scrubber.moveTo(other, true);
      },
    );
    scrubber.moveTo(shown);
    const stages = [
      { ...opening, marks, overlay: ringing(cells, true) },
      ...walkthrough(chart, sound, steps),
    ];
    room.tell(endingIn(stages, "done"), showSolve, Math.min(stage, stages.length - 1));
    find("#hint-next").focus();
  }

  async function showPath(stage = 0) {
    const { steps } = await fetchPath(chart);
    turnTo("path");
    walkPath(room, scrubber, steps, last < 0 ? () => find("#back").click() : showSolve, stage);
  }

  list.replaceChildren(
    ...moments.map(({ kind, at, ms, kept }, index) => {
      const values = { time: formatTime(ms), span: formatSpan(frames[at].thought), move: at };
      const [what, when] =
        kind === "pause"
          ? [say("Thought for {span}", values), say("before move {move}", values)]
          : [say("Mistake at {time}", values), kept ? say("kept from a Try") : say("move {move}", values)];
      const attributes = { type: "button", "data-action": "moment", "data-value": index, "data-kind": kind };
      return make("button", attributes, what, " ", make("small", {}, when));
    }),
  );
  handle({
    moment: (/** @type {string} */ index) => room.attempt(() => showMoment(Number(index))),
    "hint-close": showSolve,
  });

  /** For a solve that has no frames. */
  function showResult() {
    turnTo("solve");
    const text = say(
      "The moves of this solve were not kept with their times, so there is nothing to replay.",
    );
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

  if (last >= 0) showSolve();
  else showResult();
  // Back from a lesson, the review goes on at the step that named it.
  const left = leftAt.take();
  addEventListener("pagehide", () => leftAt.set({ key: chart.key, part: showing, at: room.card.at }));
  if (left?.key !== chart.key || !isLessonPage(document.referrer)) return;
  if (left.part === "path") room.attempt(() => showPath(left.at));
  else if (left.part in moments) room.attempt(() => showMoment(Number(left.part), left.at));
}

const game = gameOfPage();
const chart = JSON.parse(find("main").dataset.chart ?? "");
const heading = say("Review: {title}", { title: chart.title });
document.title = pageTitle(heading);
setText(find("h1"), heading);
setText(find("#subtitle"), chart.subtitle);
setAttributes(find("#back"), { href: address(chart.path) });
await upgradeSaves();
const played = playedAt.get();
const save = storeFor(played?.key === chart.key ? played?.scope : "").read("chart", chart.key);
leadBackToSet(chart.key, "page");
if (save?.results.length) review(game, chart, save);
else location.replace(address(chart.path));
