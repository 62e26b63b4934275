// A puzzle in the editor, and the edits that can be made to it. Each returns a new sketch.

import { borderAt, cellAt, flood, placeOf } from "./grid.js";

/** @import { Size } from "./grid.js" */
/** @import { Moves } from "./history.js" */
/** @import { Layout } from "./puzzle.js" */
/**
 * Unlike a layout's, its borders need not close a region.
 * @typedef {Pick<Layout, "width" | "height" | "givens" | "borders">} Sketch
 */

/** @param {Size} size @returns {Sketch} */
export const emptySketch = ({ width, height }) => ({
  width,
  height,
  givens: Array(width * height).fill(null),
  borders: [],
});

/** @param {Sketch} sketch */
export const isEmpty = ({ givens, borders }) =>
  borders.length === 0 && givens.every((given) => given === null);

/** The moves of a draft's journal. @type {Moves<Sketch>} */
export const SKETCH_MOVES = {
  start: emptySketch({ width: 6, height: 6 }),
  play,
  moveTo: (sketch) => `${sketch.width}x${sketch.height}:${changesBetween(emptySketch(sketch), sketch)}`,
};

/**
 * The move from one sketch to another, such as `4=3,7=,b9`, or "" if they are the same.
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
  return [...givens, ...bordersToggled(before, after).map((border) => `b${border}`)].join(",");
}

/** @param {Sketch} before @param {Sketch} after */
const bordersToggled = (before, after) =>
  [...new Set([...before.borders, ...after.borders])].filter(
    (border) => before.borders.includes(border) !== after.borders.includes(border),
  );

/** @param {Sketch} before @param {Sketch} after */
export const cellsChanged = (before, after) =>
  [...after.givens.keys()]
    .filter((cell) => after.givens[cell] !== before.givens[cell])
    .concat(bordersToggled(before, after).map((border) => border >> 1))
    .filter((cell) => cell in after.givens);

/**
 * How many borders have the same region on both sides.
 * @param {Sketch} sketch @param {number[] | null} regions
 */
export const looseBorders = ({ width, borders }, regions) =>
  borders.filter((border) => regions?.[border >> 1] === regions?.[(border >> 1) + (border % 2 ? width : 1)])
    .length;

/** @param {Sketch} sketch @param {string} move */
function play(sketch, move) {
  const [, width, height, changes] = /^(?:([1-9]\d?)x([1-9]\d?):)?(.*)$/.exec(move) ?? [];
  let next = width ? emptySketch({ width: Number(width), height: Number(height) }) : sketch;
  if (width && !changes) return next;
  for (const change of changes.split(",")) {
    const [, border, cell, given] = /^(?:b(\d+)|(\d+)=(\d*|\?))$/.exec(change) ?? [];
    if (border) next = withBorder(next, Number(border), !next.borders.includes(Number(border)));
    else if (cell in next.givens)
      next = withGiven(next, Number(cell), given === "?" ? given : Number(given) || null);
    else return null;
  }
  return next;
}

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

/**
 * Keeps whatever still fits, from the top left.
 * @param {Sketch} sketch
 * @param {Size} size
 * @returns {Sketch}
 */
export function resized(sketch, size) {
  const moved = (/** @type {number} */ cell) => {
    const [row, column] = placeOf(sketch, cell);
    return row < size.height && column < size.width ? cellAt(size, [row, column]) : null;
  };
  const next = emptySketch(size);
  sketch.givens.forEach((given, cell) => {
    const to = moved(cell);
    if (to !== null) next.givens[to] = given;
  });
  next.borders = sketch.borders.flatMap((border) => {
    const cell = moved(border >> 1);
    return cell === null ? [] : (borderAt(size, cell, border % 2 ? "down" : "right") ?? []);
  });
  return next;
}
