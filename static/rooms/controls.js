// A room's clock, finish and buttons, and the actions that differ from a chart's.

import { say } from "../core/messages.js";
import { usingPointer } from "../input/devices.js";
import { ECHO_MS } from "../input/double-tap.js";
import { commandActions } from "../play/commands.js";
import { find, findAll, setAttributes, setText } from "../view/dom.js";
import { formatTime } from "../view/words.js";

/** @import { Hints } from "../play/hint.js" */
/** @import { Screen } from "../play/screen.js" */
/** @import { People } from "./people.js" */
/** @import { SharedBoard } from "./shared-board.js" */

/** @param {Screen} screen @param {SharedBoard} board @param {number} sinceWord */
export function drawControls(screen, board, sinceWord) {
  const { ms, finished } = board.room;
  const time = formatTime(ms === null ? 0 : ms + (finished ? 0 : sinceWord));
  setText(find("#time"), time);
  setText(find("#finish-title"), say("Finished together in {time}", { time }));
  setAttributes(find("#finish"), { hidden: !finished });
  const unusable = {
    undo: !board.canTravel(-1),
    redo: !board.canTravel(1),
    ...Object.fromEntries(["restart", "point", "tool", "note"].map((action) => [action, finished])),
    ...(board.shutOut && {
      mode: true,
      try: true,
      hint: true,
      restart: true,
      point: true,
      tool: true,
      note: true,
      people: true,
    }),
  };
  for (const [action, disabled] of Object.entries(unusable))
    for (const button of findAll(`[data-action=${action}]`))
      setAttributes(button, { "aria-disabled": disabled });
  setAttributes(find(".tools [data-action=point]"), { "aria-pressed": screen.picking?.action === "point" });
}

/** @param {Screen} screen @param {SharedBoard} board @param {People} people @param {Hints} hints */
export function roomActions(screen, board, people, hints) {
  const { pause: _pause, explain: _explain, replay: _replay, ...commands } = commandActions(screen);

  /** @param {-1 | 1} steps @param {() => unknown} travel */
  const orSayWhyNot = (steps, travel) => () => {
    const isOvertaken = board.isOvertaken(steps);
    travel();
    if (isOvertaken) screen.say(say("Someone has changed that since, so it stays."));
  };

  /** @param {number} cell */
  function pointAt(cell) {
    board.send({ do: "point", cell });
    people.point(board.seat, cell);
  }

  /** @param {number} cell */
  function pointOnce(cell) {
    const spent = { action: "point", use: () => {} };
    pointAt(cell);
    screen.pick(spent);
    setTimeout(() => screen.picking === spent && screen.pick(null), ECHO_MS);
  }

  return {
    ...commands,
    undo: orSayWhyNot(-1, commands.undo),
    redo: orSayWhyNot(1, commands.redo),
    hint() {
      if (board.position.tries.length > 0)
        screen.say(say("All see a hint, so keep or discard your try first."));
      else if (!board.shutOut) hints.advance();
    },
    why: () => board.shutOut || hints.why(),
    people: () => void people.invite(),
    remove: (/** @type {string} */ seat) => people.remove(Number(seat)),
    point() {
      if (screen.picking?.action === "point") screen.pick(null);
      else if (usingPointer())
        screen.pick({ action: "point", use: pointOnce }, say("Choose the cell to point at."));
      else pointAt(screen.view.cursor);
    },
  };
}
