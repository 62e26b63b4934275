// Draws the clock, the counts and the state of each button.

import { game } from "../games/game.js";
import { act } from "../input/actions.js";
import { find, findAll, setAttributes, setText } from "../view/dom.js";
import { formatTime, STATE_NAMES } from "../view/words.js";

/** @import { Table } from "./table.js" */

/** @type {Record<string, HTMLElement[]>} */
const found = {};

/** The page's buttons never change, and this runs at every move. @param {string} action */
function buttons(action) {
  found[action] ??= findAll(`[data-action=${action}]`);
  return found[action];
}

/** @param {Table} table */
export function drawClock({ session, attempt, settings }) {
  const { clock, result } = session;
  const shown = attempt.state !== "practice" && (settings.clock || result);
  setText(find("#time"), shown ? formatTime((result ?? clock).ms) : "");
  setText(find("#state"), STATE_NAMES[attempt.state]);
}

/** @param {Table} table */
export function drawControls(table) {
  const { chart, view, session, paused } = table;
  const { at, moves } = session.board.history;
  const { complete } = table.referee;
  const tries = complete ? 0 : session.position.tries.length;

  const unusable = {
    undo: paused || at === 0,
    redo: paused || at === moves.length,
    hint: paused || complete,
    print: paused,
    try: paused,
    tool: paused,
    restart: paused,
    pause: session.clock.run === "stopped",
  };
  const focused = document.activeElement;

  for (const [action, disabled] of Object.entries(unusable)) {
    for (const button of buttons(action)) setAttributes(button, { disabled });
  }
  for (const button of buttons("mode"))
    setAttributes(button, { "aria-pressed": `${button.dataset.value === table.mode}` });
  for (const button of [...buttons("keep"), ...buttons("discard")])
    setAttributes(button, { hidden: tries === 0 });
  setAttributes(find(".tools [data-action=try]"), { "data-depth": tries || null });
  setAttributes(document.body, { "data-ready": true, "data-paused": paused });
  setText(find("#pause-label"), paused ? "Resume" : "Pause");

  const counts = paused
    ? []
    : game.counts(chart, table.board, [view.cursor, table.lastMarked ?? view.cursor]);
  findAll("#counts span").forEach((span, index) => {
    setText(span, counts[index] ?? "");
  });
  // A button that has just gone must not take the keyboard with it.
  if (focused?.matches("main :is(:disabled, [hidden])")) act("to-board");
}
