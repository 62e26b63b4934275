// What follows from a sketch, and what painting does to it.

import { borderAt, flood } from "./grid.js";
import { FILLED } from "./marks.js";
import { bordersToggled } from "./sketch.js";

/** @import { Sketch } from "./sketch.js" */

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
