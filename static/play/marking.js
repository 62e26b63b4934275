// The actions that put marks on the board. Every device's tap or drag becomes one stroke, and so one move.

import { act } from "../input/actions.js";
import { Trace } from "../input/trace.js";
import { settings } from "../site/settings.js";
import { beside } from "../state/grid.js";
import { BLANK, opposite, UNKNOWN } from "../state/marks.js";
import { announce } from "../view/dom.js";
import { stepCursor } from "../view/navigation.js";
import { capitalised } from "../view/words.js";

/** @import { Point, Side } from "../state/grid.js" */
/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen */
export function markingActions(screen) {
  const { board, game, view, viewport } = screen;
  const { layout } = board;
  /** @type {Trace | null} */
  let trace = null;

  /** @param {"release" | "cancel"} how */
  function endStroke(how) {
    if (board.stroking) view.focus();
    trace = null;
    screen.hold(null);
    board[how]();
  }

  /** @param {string} mark */
  function tap(mark, cycle = false) {
    board.tap(view.cursor, mark, cycle);
    viewport.reveal(view.cells[view.cursor]);
    // Not every screen reader notices that the focused cell's name has changed.
    if (!board.complete) announce(view.faces[view.cursor].name);
  }

  /** @param {Side} side */
  function move(side) {
    // A controller leaves a finished board by any edge.
    if (board.complete && beside(layout, view.cursor, side) === null) act("to-board");
    else stepCursor(view, viewport, side);
    board.extend([view.cursor]);
  }

  /** @param {number} [digit] */
  function useTool(digit) {
    const use = game.hasTool(layout) && !board.paused && game.tool(layout, board.shown, view.cursor, digit);
    if (!use) return;
    if (!use.move) screen.say(use.says);
    else if (board.play(use.move)) announce(use.says);
  }

  return {
    move,
    "shift-move": move,
    apply: () => tap(board.mode, settings().cycle),
    blank: () => tap(BLANK),
    erase: () => tap(UNKNOWN),
    tool: () => useTool(),
    type: (/** @type {string} */ key) => key !== "?" && useTool(Number(key)),

    /** @param {string} [mark] */
    mode(mark) {
      board.setMode(mark ?? opposite(board.mode));
      announce(`${capitalised(game.markNames[board.mode])} mode`);
    },

    "pad-press": (/** @type {"a" | "x"} */ button) =>
      board.press(view.cursor, button === "x" ? BLANK : (game.padMark ?? board.mode)),

    /** @param {Point} point @param {"mode" | "blank"} intent */
    press(point, intent) {
      const cell = viewport.cellAt(point);
      screen.hold(null);
      if (cell === null || board.paused) return;
      trace = new Trace(point);
      view.place(cell);
      board.press(cell, intent === "mode" ? board.mode : BLANK, intent === "mode" && settings().cycle);
    },

    /** @param {Point[]} points */
    drag(points) {
      const cells = points
        .flatMap((point) => trace?.to(point) ?? [])
        .flatMap((square) => viewport.cellAt(square) ?? []);
      if (cells.length === 0 || !board.stroking) return;
      view.place(cells[cells.length - 1]);
      board.extend(cells);
    },

    hold: (/** @type {Point} */ point) => screen.hold(viewport.cellAt(point)),
    release: () => endStroke("release"),
    cancel: () => endStroke("cancel"),
  };
}
