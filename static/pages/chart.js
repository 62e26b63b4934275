// The chart page: wires input, state and drawing together.

import { game } from "../games/game.js";
import { act, handle } from "../input/actions.js";
import { watchPointer } from "../input/pointer.js";
import { address, request } from "../net/api.js";
import { commandActions } from "../play/commands.js";
import { drawClock, drawControls } from "../play/controls.js";
import { drawFeedback } from "../play/feedback.js";
import { wireFinish } from "../play/finish.js";
import { markingActions } from "../play/marking.js";
import { firstShown, now, wasReloaded, watchPresence } from "../play/presence.js";
import { wireRecords } from "../play/records.js";
import { Table } from "../play/table.js";
import { today } from "../state/dates.js";
import { find, findAll, setText } from "../view/dom.js";
import { lazily, notify, onSaves, store } from "./site.js";

/** @import { Chart } from "../games/game.js" */
/** @import { Hints } from "../play/hint.js" */

/** The page holds its chart, unless it is today's daily or the offline shell. @returns {Promise<Chart>} */
async function findChart() {
  const held = find("main").dataset.chart;
  if (held) return JSON.parse(held);
  const name = location.pathname.split("/").at(-1);
  if (name === "daily") return request(`internal/dailies/${game.name}/${today()}`);
  return (await request(`internal/charts/${game.name}`))[Number(name) - 1];
}

/** @param {Chart} chart */
function play(chart) {
  document.title = `${chart.title} · Puzzle Atlas`;
  setText(find("h1"), chart.title);
  setText(find("#subtitle"), chart.subtitle);
  for (const button of findAll("[data-action=tool]")) button.hidden = !game.hasTool(chart);

  const table = new Table(chart, store, now, wasReloaded());
  const { session, referee, view } = table;
  for (const draw of [drawFeedback, drawControls, drawClock]) table.onRedraw(() => draw(table));
  if (table.hasRecords) table.onRedraw(wireRecords(table));
  view.onCursor = () => table.stroke ?? table.redraw();

  /** @type {Hints | undefined} */
  let hints;
  const say = (/** @type {string} */ text) => table.say(text);
  handle({
    ...markingActions(table),
    ...commandActions(table),
    hint: () =>
      lazily(async () => {
        if (!hints) {
          const { Hints } = await import("../play/hint.js");
          hints ??= new Hints(table);
        }
        hints.advance();
      }, say),
    "hint-back": () => hints?.back(),
    "hint-close": () => hints?.close(),
    rewind: () => hints?.rewind(),
    share: () =>
      lazily(async () => (await import("../view/share.js")).share(address(chart.path), chart.link), say),
    back: () => (table.hint ? hints?.close() : find("#back").click()),
  });
  // After the general actions, since the finish takes one of them over.
  table.onRedraw(wireFinish(table));
  watchPointer(table.viewport);

  onSaves(() => {
    session.catchUp();
    referee.review();
    table.redraw();
  });
  watchPresence(
    (event) => {
      session.tell(event);
      table.redraw();
    },
    () => session.clock.ms,
  );
  if (table.paused) find("#paused button").focus();
  else act("to-board");
}

findChart().then(
  (chart) => firstShown().then(() => play(chart)),
  (error) => notify(error.message),
);
