// The actions that put marks on the board. Every device's tap or drag becomes one stroke, and so one move.

import { game } from "../games/game.js";
import { act } from "../input/actions.js";
import { Trace } from "../input/trace.js";
import { beside } from "../state/grid.js";
import { BLANK, opposite, UNKNOWN } from "../state/marks.js";
import { marking } from "../state/moves.js";
import { Stroke } from "../state/stroke.js";
import { announce, find } from "../view/dom.js";
import { navigationActions } from "../view/navigation.js";

/** @import { Point } from "../input/trace.js" */
/** @import { Side } from "../state/grid.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function markingActions(table) {
  const { chart, view, viewport } = table;
  const navigation = navigationActions(() => view, viewport);
  /** @type {Trace | null} */
  let trace = null;

  /** @param {number | null} cell @param {string} mark */
  function begin(cell, mark, cycle = false) {
    release();
    if (cell === null || table.paused) return;
    table.session.catchUp();
    table.stroke = new Stroke(table.board.marks, (cell) => chart.givens[cell] !== null, cell, mark, cycle);
    extend([cell]);
  }

  /** A stroke that lasts is drawn as it goes. @type {typeof begin} */
  function press(cell, mark, cycle) {
    begin(cell, mark, cycle);
    table.redraw();
  }

  /** @param {number[]} cells */
  function extend(cells) {
    const last = cells.at(-1);
    if (!table.stroke || last === undefined) return;
    for (const cell of cells) table.stroke.extend(cell);
    if (table.stroke.changes.has(last)) table.lastMarked = last;
    view.moveTo(last, false);
  }

  /** @param {number[]} cells */
  function paint(cells) {
    if (!table.stroke || cells.length === 0) return;
    extend(cells);
    table.redraw();
  }

  function drop() {
    if (table.stroke) view.moveTo(view.cursor);
    table.stroke = table.held = trace = null;
  }

  function release() {
    const { stroke } = table;
    drop();
    if (stroke?.changes.size) table.play(marking(stroke.changes));
  }

  /** @param {string} mark */
  function tap(mark, cycle = false) {
    begin(view.cursor, mark, cycle);
    release();
    viewport.reveal(view.cells[view.cursor]);
    // Not every screen reader notices that the focused cell's name has changed.
    if (!table.referee.complete) announce(view.faces[view.cursor].name);
  }

  /** @param {Side} side */
  function move(side) {
    // A controller leaves a finished board by any edge.
    if (table.referee.complete && beside(chart, view.cursor, side) === null) act("to-board");
    else navigation.move(side);
    paint([view.cursor]);
  }

  /** @param {number} [digit] */
  function useTool(digit) {
    const outcome = game.hasTool(chart) && !table.paused && game.tool(chart, table.board, view.cursor, digit);
    if (!outcome) return;
    if (!outcome.move) table.say(outcome.says);
    else if (table.play(outcome.move)) announce(outcome.says);
  }

  return {
    ...navigation,
    move,
    "shift-move": move,
    apply: () => tap(table.mode, table.settings.cycle),
    blank: () => tap(BLANK),
    erase: () => tap(UNKNOWN),
    tool: () => useTool(),
    type: (/** @type {string} */ key) => key !== "?" && useTool(Number(key)),

    /** @param {string} [mark] */
    mode(mark) {
      table.mode = mark ?? opposite(table.mode);
      table.redraw();
      announce(`${find(".modes [aria-pressed=true]").textContent?.trim()} mode`);
    },

    "pad-press": (/** @type {"a" | "x"} */ button) =>
      press(view.cursor, button === "x" ? BLANK : (game.padMark ?? table.mode)),

    /** @param {Point} point @param {"mode" | "blank"} intent */
    press(point, intent) {
      press(
        viewport.cellAt(point),
        intent === "mode" ? table.mode : BLANK,
        intent === "mode" && table.settings.cycle,
      );
      trace = new Trace(point);
    },
    drag: (/** @type {Point[]} */ points) =>
      paint(
        points.flatMap((point) => trace?.to(point) ?? []).flatMap((square) => viewport.cellAt(square) ?? []),
      ),
    /** @param {Point} point */
    hold(point) {
      table.held = viewport.cellAt(point);
      table.redraw();
    },
    release,
    cancel() {
      drop();
      table.redraw();
    },
  };
}
