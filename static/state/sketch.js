// A puzzle in the editor, and the moves of its journal. See docs/formats.md.

import { UNKNOWN, withChanges } from "./marks.js";

/** @import { Size } from "./grid.js" */
/** @import { Moves } from "./history.js" */
/** @import { Layout } from "./puzzle.js" */
/**
 * Unlike a layout's, its borders need not close a region. `answer` is the marks that the setter has painted.
 * @typedef {Pick<Layout, "width" | "height" | "givens" | "borders"> & {answer: string}} Sketch
 */

/** @param {Size} size @returns {Sketch} */
export const emptySketch = ({ width, height }) => ({
  width,
  height,
  givens: Array(width * height).fill(null),
  borders: [],
  answer: UNKNOWN.repeat(width * height),
});

/** The moves of a draft's journal. @type {Moves<Sketch>} */
export const SKETCH_MOVES = {
  start: emptySketch({ width: 6, height: 6 }),
  play: playOnSketch,
  moveTo: (sketch) => `${sketch.width}x${sketch.height}:${changesBetween(emptySketch(sketch), sketch)}`,
};

/**
 * The move from one sketch to another, such as `4=3,7=,b9,#2`, or "" if they are the same.
 * @param {Sketch} before @param {Sketch} after
 */
export const editing = (before, after) =>
  before.width === after.width && before.height === after.height
    ? changesBetween(before, after)
    : SKETCH_MOVES.moveTo(after);

/** @param {Sketch} before @param {Sketch} after */
function changesBetween(before, after) {
  const givens = after.givens.flatMap((given, cell) =>
    given === before.givens[cell] ? [] : `${cell}=${given ?? ""}`,
  );
  const marks = [...after.answer].flatMap((mark, cell) => (mark === before.answer[cell] ? [] : mark + cell));
  return [...givens, ...marks, ...bordersToggled(before, after).map((border) => `b${border}`)].join(",");
}

/** @param {Sketch} before @param {Sketch} after */
export const bordersToggled = (before, after) =>
  [...new Set([...before.borders, ...after.borders])].filter(
    (border) => before.borders.includes(border) !== after.borders.includes(border),
  );

/** @param {Sketch} sketch @param {string} move */
function playOnSketch(sketch, move) {
  const [, width, height, changes] = /^(?:([1-9]\d?)x([1-9]\d?):)?(.*)$/.exec(move) ?? [];
  let next = width ? emptySketch({ width: Number(width), height: Number(height) }) : sketch;
  if (width && !changes) return next;
  for (const change of changes.split(",")) {
    const [, border, mark, marked, cell, given] =
      /^(?:b(\d+)|([#.?])(\d+)|(\d+)=(\d*|\?))$/.exec(change) ?? [];
    if (border) next = withBorder(next, Number(border), !next.borders.includes(Number(border)));
    else if (marked in next.givens)
      next = { ...next, answer: withChanges(next.answer, [[Number(marked), mark]]) };
    else if (cell in next.givens)
      next = withGiven(next, Number(cell), given === "?" ? given : Number(given) || null);
    else return null;
  }
  return next;
}

/** @param {Sketch} sketch @param {number} cell @param {Sketch["givens"][number]} given @returns {Sketch} */
export const withGiven = (sketch, cell, given) => ({
  ...sketch,
  givens: sketch.givens.map((old, index) => (index === cell ? given : old)),
});

/** @param {Sketch} sketch @param {number} border @param {boolean} drawn @returns {Sketch} */
export function withBorder(sketch, border, drawn) {
  const others = sketch.borders.filter((other) => other !== border);
  return { ...sketch, borders: drawn ? [...others, border].sort((a, b) => a - b) : others };
}
