// The chart page: hands a board its store, checker and attempt, and wires it to the input and the screen.

import { act, handle } from "../input/actions.js";
import { usingPad } from "../input/devices.js";
import { watchPointer } from "../input/pointer.js";
import { address, request } from "../net/api.js";
import { checkerOf, perform } from "../net/judging.js";
import { drawButtons, drawClock } from "../play/buttons.js";
import { commandActions } from "../play/commands.js";
import { wireFinish } from "../play/finish.js";
import { markingActions } from "../play/marking.js";
import { drawBoard } from "../play/messages.js";
import { wireRecords } from "../play/records.js";
import { Screen } from "../play/screen.js";
import { lazily, notify } from "../site/notices.js";
import { firstShown, now, wasReloaded, watchPresence } from "../site/presence.js";
import { store, watchSaves } from "../site/saves.js";
import { Board } from "../state/board.js";
import { today } from "../state/dates.js";
import { find, findAll, setText } from "../view/dom.js";
import { navigationActions } from "../view/navigation.js";
import { game } from "./site.js";

/** @import { Hints } from "../play/hint.js" */
/** @import { Chart } from "../state/puzzle.js" */

/** The page holds its chart, unless it is today's daily or the offline shell. @returns {Promise<Chart>} */
async function findChart() {
  const held = find("main").dataset.chart;
  if (held) return JSON.parse(held);
  const name = location.pathname.split("/").at(-1);
  if (name === "daily") return request(`internal/dailies/${game.name}/${today()}`);
  return (await request(`internal/charts/${game.name}`))[Number(name) - 1];
}

/** The actions whose code loads on first use. @param {Screen} screen @param {Chart} chart */
function lazyActions(screen, chart) {
  /** @type {Hints | undefined} */
  let hints;
  const say = (/** @type {string} */ text) => screen.say(text);
  return {
    hint: () =>
      lazily(async () => {
        if (!hints) {
          const { Hints } = await import("../play/hint.js");
          hints ??= new Hints(screen, chart);
        }
        hints.advance();
      }, say),
    share: () =>
      lazily(async () => (await import("../view/share.js")).share(address(chart.path), chart.link), say),
  };
}

/** @param {Chart} chart */
function play(chart) {
  document.title = `${chart.title} · Puzzle Atlas`;
  setText(find("h1"), chart.title);
  setText(find("#subtitle"), chart.subtitle);
  for (const button of findAll("[data-action=tool]")) button.hidden = !game.hasTool(chart);

  const ticketed = "records" in document.body.dataset && chart.id !== "";
  const board = new Board(game, chart, {
    saving: { store, key: chart.key },
    checker: checkerOf(chart),
    attempt: {
      chart: { ...chart, cells: chart.givens.length, ticketed },
      now,
      perform: (effect) => perform(chart, effect),
    },
  });
  board.open(wasReloaded());

  const screen = new Screen(board, game, chart.title);
  const { view, viewport } = screen;
  screen.onDraw(
    () => drawBoard(screen, chart),
    () => drawButtons(screen),
    () => drawClock(board),
  );
  if (ticketed) screen.onDraw(wireRecords(board, chart));
  screen.onDraw(wireFinish(screen, chart));

  handle(
    navigationActions(() => view, viewport),
    markingActions(screen),
    commandActions(screen),
    lazyActions(screen, chart),
    {
      "to-board"() {
        if (board.paused) find("#paused button").focus();
        // A keyboard reaches the finish card with Tab. A controller has no such key, so its focus rests
        // there.
        else if (board.complete && usingPad()) find("#next").focus();
        else view.focus();
      },
    },
  );
  watchPointer(viewport);
  watchSaves(() => board.tell({ type: "refresh" }), chart.key);
  watchPresence(
    (event) => board.tell(event),
    () => board.attempt?.clock.ms ?? 0,
  );
  act("to-board");
}

findChart().then(
  (chart) => firstShown().then(() => play(chart)),
  (error) => notify(error.message),
);
