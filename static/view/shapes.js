// The one way that filled cells are drawn, on a board and on its thumbnail: joined into rounded shapes.

import { FILLED } from "../core/board/marks.js";
import { drawing } from "./dom.js";

/** @import { Size } from "../core/board/grid.js" */

/**
 * An SVG path, in cells. Each filled cell is a small square that reaches to the filled cells right of it and
 * below.
 * The style sheet's round stroke then swells the whole to its width.
 * @param {Size} size @param {string} marks
 */
export function shapePath({ width }, marks) {
  let path = "";
  for (let cell = marks.indexOf(FILLED); cell >= 0; cell = marks.indexOf(FILLED, cell + 1)) {
    const across = (cell + 1) % width && marks[cell + 1] === FILLED ? 1.4 : 0.4;
    const down = Number(marks[cell + width] === FILLED);
    path += `M${cell % width}.3 ${Math.floor(cell / width)}.3h${across}v.4H${cell % width}.7V${Math.floor(cell / width) + down}.7h-.4z`;
  }
  return path;
}

/** @param {Size} size @param {string} marks */
export function thumbnail(size, marks) {
  const picture = drawing(`0 0 ${size.width} ${size.height}`, { shape: shapePath(size, marks) });
  picture.classList.add("thumbnail");
  return picture;
}
