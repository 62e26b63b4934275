// The actions that put marks on the board. Every device's tap or drag becomes one stroke, and so one move.

import { act } from "../input/actions.js";
import { usingPointer, usingTouch } from "../input/devices.js";
import { Trace } from "../input/trace.js";
import { settings } from "../site/settings.js";
import { beside } from "../state/grid.js";
import { BLANK, opposite, UNKNOWN } from "../state/marks.js";
import { announce } from "../view/dom.js";
import { stepCursor } from "../view/navigation.js";
import { capitalised } from "../view/words.js";

/** @import { Point, Side } from "../state/grid.js" */
/** @import { Screen } from "./screen.js" */

// For this long after the finishing mark, another on its cell is the second half of a double tap.
const ECHO_MS = 600;

/** @param {Screen} screen */
export function markingActions(screen) {
  const { board, game, view, viewport } = screen;
  const { layout } = board;
  /** @type {Trace | null} */
  let trace = null;
  /** The cell that a press is choosing rather than marking. @type {number | null} */
  let picked = null;
  let markedAt = -Infinity;

  /** @param {number} cell */
  const isEcho = (cell) =>
    cell === board.lastMarked && board.solved && performance.now() - markedAt < ECHO_MS;

  /** @param {number} cell @param {"mode" | "blank"} intent */
  function beginStroke(cell, intent) {
    if (screen.picking) picked = cell;
    else if (!isEcho(cell))
      board.press(cell, intent === "mode" ? board.mode : BLANK, intent === "mode" && settings().cycle);
  }

  /** @param {"release" | "cancel"} how */
  function endStroke(how) {
    if (board.stroking || picked !== null) view.focus();
    if (board.stroking) markedAt = performance.now();
    if (picked !== null && how === "release") screen.picking?.(picked);
    trace = picked = null;
    screen.hold(null);
    board[how]();
  }

  /** @param {string} mark */
  function tap(mark, cycle = false) {
    if (screen.picking) return screen.picking(view.cursor);
    if (isEcho(view.cursor)) return;
    board.tap(view.cursor, mark, cycle);
    markedAt = performance.now();
    viewport.reveal([view.cursor]);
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

  /** A finger cannot put the cursor on a cell without marking it, so there the tool becomes a mode. */
  function chooseTool() {
    const needsCell = usingTouch() || (usingPointer() && !game.tool(layout, board.shown, view.cursor)?.move);
    if (screen.picking) screen.pick(null);
    else if (game.toolPrompt && needsCell) screen.pick(() => useTool(), game.toolPrompt);
    else useTool();
  }

  return {
    move,
    "shift-move": move,
    apply: () => tap(board.mode, settings().cycle),
    blank: () => tap(BLANK),
    erase: () => tap(UNKNOWN),
    tool: chooseTool,
    type: (/** @type {string} */ key) => /\d/.test(key) && useTool(Number(key)),

    /** @param {string} [mark] */
    mode(mark) {
      if (screen.picking) screen.pick(null);
      board.setMode(mark ?? opposite(board.mode));
      announce(`${capitalised(game.markNames[board.mode])} mode`);
    },

    "pad-press": (/** @type {"a" | "x"} */ button) =>
      beginStroke(view.cursor, button === "x" ? "blank" : "mode"),

    /** @param {Point} point @param {"mode" | "blank"} intent */
    press(point, intent) {
      const cell = viewport.cellAt(point);
      screen.hold(null);
      if (cell === null || board.paused) return;
      trace = new Trace(point);
      view.place(cell);
      beginStroke(cell, intent);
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
