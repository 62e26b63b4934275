// The actions that put marks on the board. Every device's tap or drag becomes one stroke, and so one move.

import { beside } from "../core/board/grid.js";
import { BLANK, opposite, UNKNOWN } from "../core/board/marks.js";
import { act } from "../input/actions.js";
import { Trace } from "../input/trace.js";
import { settings } from "../site/settings.js";
import { announce } from "../view/dom.js";
import { stepCursor } from "../view/navigation.js";

/** @import { Point, Side } from "../core/board/grid.js" */
/** @import { Gesture, Screen } from "./screen.js" */

// For this long after the finishing mark, another on its cell is the second half of a double tap.
const FINISH_ECHO_MS = 600;

/** @param {Screen} screen */
export function markingActions(screen) {
  // The board and its view are read each time, since a lesson goes from one to the next.
  const { game, viewport } = screen;
  /** @type {Trace | null} */
  let trace = null;
  /** The cells that a press is choosing rather than marking. @type {Gesture | null} */
  let picked = null;
  let markedAt = -Infinity;

  /** @param {number} cell */
  const isEcho = (cell) =>
    cell === screen.board.lastMarked && screen.board.solved && performance.now() - markedAt < FINISH_ECHO_MS;

  /** @param {number} cell @param {"mode" | "blank"} intent */
  function beginStroke(cell, intent) {
    if (screen.picking) {
      picked = { cells: [], erasing: intent === "blank" };
      extendStroke([cell]);
    } else if (!isEcho(cell))
      screen.board.press(
        cell,
        intent === "mode" ? screen.board.mode : BLANK,
        intent === "mode" && settings().cycle,
      );
  }

  /** @param {number[]} cells */
  function extendStroke(cells) {
    if (!picked) return screen.board.extend(cells);
    picked.cells.push(...cells);
    screen.picking?.follow?.(picked);
  }

  /** @param {"release" | "cancel"} how */
  function endStroke(how) {
    if (screen.board.stroking || picked !== null) screen.view.focus();
    if (screen.board.stroking) markedAt = performance.now();
    screen.picking?.follow?.(null);
    if (picked !== null && how === "release") screen.picking?.use(picked.cells[0], picked);
    trace = picked = null;
    screen.hold(null);
    screen.board[how]();
  }

  /** @param {string} [mark] The mode's, if none is given. */
  function tap(mark) {
    const { cursor } = screen.view;
    if (screen.picking) return screen.picking.use(cursor, { cells: [cursor], erasing: Boolean(mark) });
    if (isEcho(cursor)) return;
    screen.board.tap(cursor, mark ?? screen.board.mode, !mark && settings().cycle);
    markedAt = performance.now();
    viewport.reveal([cursor]);
    // Not every screen reader notices that the focused cell's name has changed.
    if (!screen.board.complete) announce(screen.view.faces[cursor].name);
  }

  /** @param {Side} side */
  function move(side) {
    // A controller leaves a finished board by any edge.
    if (screen.board.complete && beside(screen.board.layout, screen.view.cursor, side) === null)
      act("to-board");
    else stepCursor(screen.view, viewport, side);
    extendStroke([screen.view.cursor]);
  }

  function useTool() {
    const use = !screen.board.paused && game.tool?.(screen.board.shown);
    if (!use) return;
    if (!use.move) screen.say(use.says);
    else if (screen.board.play(use.move)) announce(use.says);
  }

  return {
    move,
    "shift-move": move,
    apply: () => tap(),
    blank: () => tap(BLANK),
    erase: () => tap(UNKNOWN),
    tool: useTool,
    type: (/** @type {string} */ key) => /\d/.test(key) && act("note-number", Number(key)),

    /** @param {string} [mark] */
    mode(mark) {
      if (screen.picking?.cycle) return screen.picking.cycle();
      if (screen.picking) screen.pick(null);
      screen.board.setMode(mark ?? opposite(screen.board.mode));
      announce(game.modeNames[screen.board.mode]);
    },

    "pad-press": (/** @type {"a" | "x"} */ button) =>
      beginStroke(screen.view.cursor, button === "x" ? "blank" : "mode"),

    /** @param {Point} point @param {"mode" | "blank"} intent */
    press(point, intent) {
      const cell = viewport.cellAt(point);
      screen.hold(null);
      if (cell === null || screen.board.paused) return;
      trace = new Trace(point);
      screen.view.cursor = cell;
      beginStroke(cell, intent);
    },

    /** @param {Point[]} points */
    drag(points) {
      const cells = points
        .flatMap((point) => trace?.to(point) ?? [])
        .flatMap((square) => viewport.cellAt(square) ?? []);
      if (cells.length === 0 || !(screen.board.stroking || (picked && screen.picking?.follow))) return;
      screen.view.cursor = cells[cells.length - 1];
      extendStroke(cells);
    },

    "clashes-seen": () => screen.dismissClashes(),
    hold: (/** @type {Point} */ point) => screen.hold(viewport.cellAt(point)),
    release: () => endStroke("release"),
    cancel: () => endStroke("cancel"),
  };
}
