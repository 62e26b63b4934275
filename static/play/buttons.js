// Draws the clock, the counts and the state of each button.

import { act } from "../input/actions.js";
import { settings } from "../site/settings.js";
import { standing } from "../state/attempt.js";
import { find, findAll, setAttributes, setText } from "../view/dom.js";
import { formatTime, STATE_NAMES } from "../view/words.js";

/** @import { Board } from "../state/board.js" */
/** @import { Screen } from "./screen.js" */

/** @type {Record<string, HTMLElement[]>} */
const found = {};

/** The page's buttons never change, and this runs at every move. @param {string} action */
function buttons(action) {
  found[action] ??= findAll(`[data-action=${action}]`);
  return found[action];
}

/** @param {Board} board */
export function drawClock(board) {
  const { state } = standing(board);
  const timed = board.result ?? (settings().clock ? board.attempt?.clock : null);
  setText(find("#time"), timed && state !== "practice" ? formatTime(timed.ms) : "");
  setText(find("#state"), STATE_NAMES[state]);
}

/** @param {Screen} screen */
export function drawButtons({ board, game, view }) {
  const { paused, complete } = board;
  const { at, positions } = board.history;
  const tries = complete ? 0 : board.position.tries.length;

  const unusable = {
    undo: paused || at === 0,
    redo: paused || at === positions.length - 1,
    hint: paused || complete,
    print: paused,
    try: paused,
    tool: paused,
    restart: paused,
    pause: board.result !== null,
  };
  const focused = document.activeElement;

  for (const [action, disabled] of Object.entries(unusable)) {
    for (const button of buttons(action)) setAttributes(button, { disabled });
  }
  for (const button of buttons("mode"))
    setAttributes(button, { "aria-pressed": `${button.dataset.value === board.mode}` });
  for (const button of [...buttons("keep"), ...buttons("discard")])
    setAttributes(button, { hidden: tries === 0 });
  setAttributes(find(".tools [data-action=try]"), { "data-depth": tries || null });
  setAttributes(document.body, { "data-ready": true, "data-paused": paused });
  setText(find("#pause-label"), paused ? "Resume" : "Pause");

  const counts = paused
    ? []
    : game.counts(board.layout, board.shown, [view.cursor, board.lastMarked ?? view.cursor]);
  findAll("#counts span").forEach((span, index) => {
    setText(span, counts[index] ?? "");
  });
  // A button that has just gone must not take the keyboard with it.
  if (focused?.matches("main :is(:disabled, [hidden])")) act("to-board");
}
