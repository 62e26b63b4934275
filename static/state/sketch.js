// A puzzle in the editor, and the edits that can be made to it. Each returns a new sketch.

import { beside, cellAt, flood, placeOf } from "./grid.js";

/** @import { Draft, Sketch } from "./formats.js" */
/** @import { Side, Size } from "./grid.js" */
/** @import { Layout } from "../games/game.js" */

const MOST_SKETCHES = 50;

/** @param {Size} size @returns {Sketch} */
export const emptySketch = ({ width, height }) => ({
  width,
  height,
  givens: Array(width * height).fill(null),
  borders: [],
});

/**
 * A cell's right side is border `2 × cell` and its bottom the next; the frame has none.
 * @param {Size} size
 * @param {number} cell
 * @param {Side} side
 */
export function borderAt(size, cell, side) {
  const other = beside(size, cell, side);
  return other === null ? null : 2 * Math.min(cell, other) + Number(side === "up" || side === "down");
}

/** @param {Layout} layout @returns {Sketch} */
export function sketchOf(layout) {
  const { width, height, givens, regions } = layout;
  const borders = (regions ?? []).flatMap((region, cell) =>
    /** @type {Side[]} */ (["right", "down"]).flatMap((side) =>
      regions?.[beside(layout, cell, side) ?? cell] === region ? [] : (borderAt(layout, cell, side) ?? []),
    ),
  );
  return { width, height, givens, borders };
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

/**
 * The draft with one more Undo step.
 * @param {Draft} draft
 * @param {Sketch} sketch
 * @param {number} editedAt
 * @returns {Draft}
 */
export function revised(draft, sketch, editedAt) {
  const sketches = [...draft.sketches.slice(0, draft.at + 1), sketch].slice(-MOST_SKETCHES);
  return { sketches, at: sketches.length - 1, editedAt };
}
