// The pointer in the other layers. It chooses a cell, and in Borders a drag follows the lines and a tap takes
// the nearest one.

import { borderAt } from "../core/board/grid.js";
import { Trace } from "../input/trace.js";
import { withBorder } from "./sketch.js";

/** @import { Point, Side } from "../core/board/grid.js" */
/** @import { Workbench } from "./workbench.js" */

// A tap this near a line, in cells, means the line. Any other only chooses the cell.
const ON_THE_LINE = 0.18;

/** @param {Workbench} bench */
export function drawingActions(bench) {
  const { screen } = bench;
  const { viewport } = screen;
  /** @type {{start: Point, trace: Trace, corner: Point, draws?: boolean} | null} */
  let stroke = null;

  // Shifting by half a cell turns each corner into a square that a Trace can follow.
  const shifted = (/** @type {Point} */ { x, y }) => ({ x: x + 0.5, y: y + 0.5 });

  /** The border between two corners that are side by side. @param {Point} a @param {Point} b */
  function borderBetween(a, b) {
    const cell = viewport.cellAt({ x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) });
    return cell === null ? null : borderAt(bench.sketch, cell, a.x === b.x ? "left" : "up");
  }

  /** @param {number} cell @param {Side} side */
  function toggle(cell, side) {
    const border = bench.bordered ? borderAt(bench.sketch, cell, side) : null;
    if (border !== null) bench.edit(withBorder(bench.sketch, border, !bench.sketch.borders.includes(border)));
  }

  /** @param {Point} point */
  function toggleNearest(point) {
    const cell = viewport.cellAt(point);
    const [x, y] = [(point.x % 1) - 0.5, (point.y % 1) - 0.5];
    if (cell === null || Math.max(Math.abs(x), Math.abs(y)) < 0.5 - ON_THE_LINE) return;
    if (Math.abs(x) > Math.abs(y)) toggle(cell, x > 0 ? "right" : "left");
    else toggle(cell, y > 0 ? "down" : "up");
  }

  return {
    "shift-move": (/** @type {Side} */ side) => toggle(screen.view.cursor, side),

    /** @param {Point} start */
    press(start) {
      const cell = viewport.cellAt(start);
      if (cell !== null) screen.view.moveTo(cell);
      // Choosing a cell again starts its number afresh.
      bench.note({});
      const corner = { x: Math.round(start.x), y: Math.round(start.y) };
      if (bench.layer === "borders") stroke = { start, corner, trace: new Trace(shifted(start)) };
    },

    /** The first border decides whether the stroke draws or erases. @param {Point[]} points */
    drag(points) {
      if (!stroke) return;
      const { trace } = stroke;
      for (const corner of points.flatMap((point) => trace.to(shifted(point)))) {
        const border = borderBetween(stroke.corner, corner);
        stroke.corner = corner;
        if (border === null) continue;
        stroke.draws ??= !bench.sketch.borders.includes(border);
        bench.preview(withBorder(bench.sketch, border, stroke.draws));
      }
    },

    release() {
      if (stroke?.draws !== undefined) bench.edit(bench.sketch);
      else if (stroke) toggleNearest(stroke.start);
      stroke = null;
    },

    cancel() {
      stroke = null;
      bench.preview(null);
    },
  };
}
