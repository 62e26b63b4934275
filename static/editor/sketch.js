// A puzzle in the editor: the moves of its journal, and what follows from it. See docs/formats.md.

import { borderAt, flood } from "../core/board/grid.js";
import { FILLED, UNKNOWN, withChanges } from "../core/board/marks.js";

/** @import { Size } from "../core/board/grid.js" */
/** @import { Moves } from "../core/board/history.js" */
/** @import { Layout } from "../core/board/puzzle.js" */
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
const bordersToggled = (before, after) =>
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

/** @param {Sketch} sketch */
export const hasGivens = ({ givens }) => givens.some((given) => given !== null);

/** @param {Sketch} sketch */
export const hasAnswer = ({ answer }) => answer.includes(FILLED);

/** @param {Sketch} sketch */
export const isEmpty = (sketch) => sketch.borders.length === 0 && !hasGivens(sketch) && !hasAnswer(sketch);

/** Whatever their answers. @param {Sketch} one @param {Sketch} other */
export const samePuzzle = (one, other) =>
  one.width === other.width &&
  `${one.givens}` === `${other.givens}` &&
  `${regionsOf(one)}` === `${regionsOf(other)}`;

/**
 * A stroke over the answer, which shows with the givens' marks in place. A given that it paints over goes.
 * @param {Sketch} sketch @param {string} before @param {string} after @returns {Sketch}
 */
export const painted = (sketch, before, after) => ({
  ...sketch,
  answer: [...sketch.answer]
    .map((mark, cell) => (before[cell] === after[cell] ? mark : after[cell]))
    .join(""),
  givens: sketch.givens.map((given, cell) => (before[cell] === after[cell] ? given : null)),
});

/** Whether two boards have the same cells filled. @param {string} one @param {string} other */
export const sameAnswer = (one, other) => differences(one, other).length === 0;

/** The cells that are filled on just one of two boards. @param {string} one @param {string} other */
export const differences = (one, other) =>
  [...one].flatMap((mark, cell) => ((mark === FILLED) === (other[cell] === FILLED) ? [] : cell));

/** @param {Sketch} before @param {Sketch} after */
export const cellsChanged = (before, after) =>
  [...after.givens.keys()]
    .filter(
      (cell) => after.givens[cell] !== before.givens[cell] || after.answer[cell] !== before.answer[cell],
    )
    .concat(bordersToggled(before, after).map((border) => border >> 1))
    .filter((cell) => cell in after.givens);

/**
 * How many borders have the same region on both sides.
 * @param {Sketch} sketch @param {number[] | null} regions
 */
export const looseBorders = ({ width, borders }, regions) =>
  borders.filter((border) => regions?.[border >> 1] === regions?.[(border >> 1) + (border % 2 ? width : 1)])
    .length;

/** Each cell's region, numbered in reading order. @param {Sketch} sketch */
export function regionsOf(sketch) {
  const borders = new Set(sketch.borders);
  /** @type {number[]} */
  const regions = sketch.givens.map(() => -1);
  let count = 0;
  for (const start of regions.keys()) {
    if (regions[start] >= 0) continue;
    const cells = flood(sketch, start, (from, _, side) => !borders.has(borderAt(sketch, from, side) ?? -1));
    for (const cell of cells) regions[cell] = count;
    count++;
  }
  return regions;
}
