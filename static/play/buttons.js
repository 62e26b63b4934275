// Draws the clock and the state of each button.

import { say } from "../core/messages.js";
import { act } from "../input/actions.js";
import { settings } from "../site/settings.js";
import { find, findAll, setAttributes, setText } from "../view/dom.js";
import { formatTime, STATE_NAMES } from "../view/words.js";

/** @import { Board } from "../core/board/board.js" */
/** @import { Screen } from "./screen.js" */

// What each state means for the time. Its own name waits for the explanation.
const CLOCK_LABELS = { ...STATE_NAMES, local: say("Unranked"), assisted: say("With help") };

/** @type {Record<string, HTMLElement[]>} */
const found = {};

/** The page's buttons never change, and this runs at every move. @param {string} action */
function buttons(action) {
  found[action] ??= findAll(`[data-action=${action}]`);
  return found[action];
}

/** @param {Board} board @param {number | null} [ms] The time that counts, if not its own. */
export function drawClock(board, ms = (board.result ?? board.attempt?.clock)?.ms ?? 0) {
  const { state } = board.standing;
  const isShown = (board.result || settings().clock) && state !== "practice";
  setText(find("#time"), isShown && ms !== null ? formatTime(ms) : "");
  setText(find("#state"), CLOCK_LABELS[state]);
  setAttributes(find("#clock"), { "data-attempt-state": state });
}

/** @param {Screen} screen */
export function drawModes({ board, picking }) {
  for (const button of buttons("mode").filter(({ dataset }) => dataset.value))
    setAttributes(button, {
      "aria-pressed": `${!picking && button.dataset.value === board.mode}`,
      "aria-disabled": board.paused || picking?.action === "read",
    });
}

/** @param {Screen} screen */
export function drawButtons(screen) {
  const { board } = screen;
  const { paused, complete } = board;
  const { at, positions } = board.history;
  const tries = complete ? 0 : board.position.tries.length;
  const focused = document.activeElement;

  const unusable = {
    undo: paused || at === 0,
    redo: paused || at === positions.length - 1,
    hint: paused || complete,
    why: paused || complete,
    try: paused || complete,
    tool: paused,
    note: paused || complete,
    check: paused || complete,
    "zoom-in": paused,
    restart: paused,
    pause: board.result !== null,
    // Each of these would show the givens while the clock is stopped.
    share: paused,
    print: paused,
    together: paused,
  };
  // Unlike a disabled button, such a one keeps the focus, so that one Enter too many does not reach the
  // board.
  for (const [action, disabled] of Object.entries(unusable)) {
    for (const button of buttons(action)) setAttributes(button, { "aria-disabled": disabled });
  }
  drawModes(screen);
  for (const button of [...buttons("keep"), ...buttons("discard")])
    setAttributes(button, { hidden: tries === 0 || paused });
  for (const button of buttons("result"))
    setAttributes(button, { hidden: !board.result || board.solved || tries > 0 });
  setAttributes(find(".tools [data-action=try]"), { "data-depth": tries || null });
  setAttributes(document.body, { "data-ready": true, "data-paused": paused, "data-trying": tries > 0 });
  for (const button of buttons("pause")) setText(button, paused ? say("Resume") : say("Pause"));
  // A button that has just gone must not take the keyboard with it.
  if (focused?.matches("main [hidden]")) act("to-board");
}
