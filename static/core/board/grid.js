// Geometry. A cell is its index in reading order.

/** @typedef {{width: number, height: number}} Size */
/** @typedef {{x: number, y: number}} Point In cells from the board's top left corner. */
/** @typedef {"up" | "right" | "down" | "left"} Side */

/** @type {Record<Side, [number, number]>} */
export const STEPS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };
export const SIDES = /** @type {Side[]} */ (Object.keys(STEPS));

/** @param {Size} size @param {number} cell */
export const placeOf = ({ width }, cell) => [Math.floor(cell / width), cell % width];

/** @param {Size} size @param {number[]} place */
export const cellAt = ({ width }, [row, column]) => row * width + column;

/**
 * The next cell on one side, or null past the edge.
 * @param {Size} size @param {number} cell @param {Side} side
 */
export function beside({ width, height }, cell, side) {
  const [down, right] = STEPS[side];
  const row = Math.floor(cell / width) + down;
  const column = (cell % width) + right;
  return row >= 0 && row < height && column >= 0 && column < width ? row * width + column : null;
}

/**
 * A cell's right side is border `2 × cell` and its bottom the next; the frame has none.
 * @param {Size} size @param {number} cell @param {Side} side
 */
export function borderAt(size, cell, side) {
  const other = beside(size, cell, side);
  return other === null ? null : 2 * Math.min(cell, other) + Number(side === "up" || side === "down");
}

/**
 * Every cell that can be reached from one, crossing only the sides that `joined` allows.
 * @param {Size} size @param {number} start @param {(from: number, to: number, side: Side) => boolean} joined
 */
export function flood(size, start, joined) {
  const reached = new Set([start]);
  for (const from of reached) {
    for (const side of SIDES) {
      const to = beside(size, from, side);
      if (to !== null && joined(from, to, side)) reached.add(to);
    }
  }
  return [...reached];
}
