// The Size dialog: rows and columns on any side, turning and mirroring.

import { beside, borderAt, cellAt, placeOf, SIDES } from "../core/board/grid.js";
import { UNKNOWN } from "../core/board/marks.js";
import { say } from "../core/messages.js";
import { act } from "../input/actions.js";
import { showDialog } from "../view/dialogs.js";
import { announce, find, findAll, setAttributes } from "../view/dom.js";

/** @import { Side, Size } from "../core/board/grid.js" */
/** @import { Sketch } from "./sketch.js" */
/** @import { Workbench } from "./workbench.js" */

/** @param {Workbench} bench */
export function sizingActions(bench) {
  const form = /** @type {HTMLFormElement} */ (find("#size-form"));

  function draw() {
    const { width, height } = bench.sketch;
    form.width.value = width;
    form.height.value = height;
    for (const button of findAll("#size [data-action=grow], #size [data-action=shrink]")) {
      const { action, value } = button.dataset;
      const length = value === "up" || value === "down" ? height : width;
      setAttributes(button, { "aria-disabled": length === (action === "grow" ? form.width.length : 1) });
    }
  }

  /** @param {Sketch} sketch */
  function reshape(sketch) {
    bench.edit(sketch);
    draw();
    announce(say("{width} by {height}.", { width: sketch.width, height: sketch.height }));
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    form.closest("dialog")?.close();
    reshape(resized(bench.sketch, { width: Number(form.width.value), height: Number(form.height.value) }));
    act("to-board");
  });

  return {
    size() {
      draw();
      showDialog("size");
    },
    grow: (/** @type {Side} */ side) => reshape(grown(bench.sketch, side, 1)),
    shrink: (/** @type {Side} */ side) => reshape(grown(bench.sketch, side, -1)),
    rotate: () => reshape(rotated(bench.sketch)),
    mirror: () => reshape(mirrored(bench.sketch)),
  };
}

/** Keeps whatever still fits, from the top left. @param {Sketch} sketch @param {Size} size */
export const resized = (sketch, size) => redrawn(sketch, size, (row, column) => [row, column]);

/**
 * Adds a row or a column on one side, or with -1 takes it away.
 * @param {Sketch} sketch @param {Side} side @param {number} count
 */
export function grown(sketch, side, count) {
  const [rows, columns] = side === "up" || side === "down" ? [count, 0] : [0, count];
  const size = { width: sketch.width + columns, height: sketch.height + rows };
  if (side === "down" || side === "right") return resized(sketch, size);
  return redrawn(sketch, size, (row, column) => [row - rows, column - columns]);
}

/** A quarter turn clockwise. @param {Sketch} sketch */
export const rotated = (sketch) =>
  redrawn(sketch, { width: sketch.height, height: sketch.width }, (row, column) => [
    sketch.height - 1 - column,
    row,
  ]);

/** From left to right. @param {Sketch} sketch */
export const mirrored = (sketch) =>
  redrawn(sketch, sketch, (row, column) => [row, sketch.width - 1 - column]);

/**
 * A cell that comes from outside is empty, and joins the nearest region, so that no two regions run together.
 * @param {Sketch} sketch @param {Size} size @param {(row: number, column: number) => number[]} sourceOf
 * @returns {Sketch}
 */
function redrawn(sketch, { width, height }, sourceOf) {
  const size = { width, height };
  const sources = Array.from({ length: width * height }, (_, cell) => {
    const [row, column] = sourceOf(.../** @type {[number, number]} */ (placeOf(size, cell)));
    const nearest = [clamp(row, sketch.height), clamp(column, sketch.width)];
    return { cell: cellAt(sketch, nearest), inside: nearest[0] === row && nearest[1] === column };
  });
  const drawn = new Set(sketch.borders);
  /** @param {number} one @param {number} other */
  const areParted = (one, other) =>
    SIDES.some((side) => beside(sketch, one, side) === other && drawn.has(borderAt(sketch, one, side) ?? -1));
  return {
    ...size,
    givens: sources.map(({ cell, inside }) => (inside ? sketch.givens[cell] : null)),
    borders: sources.flatMap((source, cell) =>
      /** @type {Side[]} */ (["right", "down"]).flatMap((side) => {
        const next = beside(size, cell, side);
        return next !== null && areParted(source.cell, sources[next].cell)
          ? (borderAt(size, cell, side) ?? [])
          : [];
      }),
    ),
    answer: sources.map(({ cell, inside }) => (inside ? sketch.answer[cell] : UNKNOWN)).join(""),
  };
}

/** @param {number} line @param {number} lines */
const clamp = (line, lines) => Math.max(0, Math.min(line, lines - 1));
