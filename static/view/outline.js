// The line around a set of cells.

import { beside, placeOf, SIDES } from "../core/board/grid.js";

/** @import { Size } from "../core/board/grid.js" */

/** An SVG path, in cells, of every side that faces out. @param {Size} size @param {number[]} cells */
export function outlinePath(size, cells) {
  const inside = new Set(cells);
  const sidesOf = (/** @type {number} */ cell) => {
    const [y, x] = placeOf(size, cell);
    const lines = {
      up: `M${x} ${y}h1`,
      right: `M${x + 1} ${y}v1`,
      down: `M${x} ${y + 1}h1`,
      left: `M${x} ${y}v1`,
    };
    return SIDES.filter((side) => !inside.has(beside(size, cell, side) ?? -1)).map((side) => lines[side]);
  };
  return cells.flatMap(sidesOf).join("");
}
