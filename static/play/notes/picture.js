// Draws notes over a board. They keep to the edges of a cell, since its middle is the mark's.

import { placeOf } from "../../core/board/grid.js";
import { FILLED } from "../../core/board/marks.js";
import { makeSvg } from "../../view/dom.js";

/** @import { Size } from "../../core/board/grid.js" */
/** @import { Jottings } from "../../core/board/noting.js" */

/** Each colour's shape, about two units across, around the origin. */
const SHAPES = [
  "M-1 0a1 1 0 102 0a1 1 0 10-2 0",
  "M0-1.1L1.15.95h-2.3z",
  "M-.88-.88h1.76v1.76h-1.76z",
  "M0-1.2L1.2 0 0 1.2-1.2 0z",
];
// How many characters, spaces included, fit along the top of a cell.
const LINE_LENGTH = 5;
// A tie stops this far short of the middle of each cell.
const TIE_CLEARANCE = 0.36;

/** @param {number} colour @param {string} [transform] */
export const badge = (colour, transform) =>
  makeSvg("path", { class: "note-badge", "data-colour": colour, d: SHAPES[colour - 1], transform });

/**
 * @param {Size} size @param {Jottings} jottings @param {string} marks
 * @param {number | null} loose The first cell of a tie that has no second yet.
 */
export function notePicture(size, { colours, ties, regions }, marks, loose) {
  return [
    ...[...colours].flatMap(([cell, colour]) => {
      const [y, x] = placeOf(size, cell);
      // Only a corner is tinted, since a whole tinted cell passes for a label.
      const corner = `M${x + 0.04} ${y + 0.16}v.8h.8z`;
      return [
        makeSvg("path", { class: "note-tint", "data-colour": colour, d: corner }),
        badge(colour, `translate(${x + 0.22} ${y + 0.78}) scale(.135)`),
      ];
    }),
    ...ties.flatMap(([one, other]) => tieBetween(middleOf(size, one), middleOf(size, other))),
    ...(loose === null ? [] : [looseEnd(middleOf(size, loose))]),
    ...regions.flatMap((region) => candidatesIn(size, region, marks)),
  ];
}

/** @param {Size} size @param {number} cell */
function middleOf(size, cell) {
  const [row, column] = placeOf(size, cell);
  return [column + 0.5, row + 0.5];
}

/** @param {number[]} middle */
const looseEnd = ([cx, cy]) => makeSvg("circle", { class: "note-loose", cx, cy, r: 0.33 });

/**
 * It bows, so that a long one does not strike out the cells between, or pass for a border.
 * @param {number[]} from @param {number[]} to
 */
function tieBetween([x1, y1], [x2, y2]) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  const at = (/** @type {number} */ along, aside = 0) =>
    `${x1 + dx * along - dy * aside} ${y1 + dy * along + dx * aside}`;
  const [start, end] = [at(TIE_CLEARANCE), at(length - TIE_CLEARANCE)];
  const line = `M${start}Q${at(length / 2, Math.min(0.7, (length - 1) * 0.5))} ${end}`;
  const knots = `M${start}h0M${end}h0`;
  return ["note-tie halo", "note-tie"].flatMap((name) => [
    makeSvg("path", { class: name, d: line }),
    makeSvg("path", { class: `${name} knots`, d: knots }),
  ]);
}

/**
 * Along the top of the region's first cells with no label. A single number is left to the labels, if any.
 * @param {Size} size @param {Jottings["regions"][number]} region @param {string} marks
 */
function candidatesIn(size, { cells, numbers }, marks) {
  if (numbers.length === 1 && cells.some((cell) => marks[cell] === FILLED)) return [];
  /** @type {string[]} */
  const lines = [];
  for (const number of numbers) {
    const longer = `${lines.at(-1)} ${number}`;
    if (lines.length > 0 && longer.length <= LINE_LENGTH) lines[lines.length - 1] = longer;
    else lines.push(`${number}`);
  }
  const homes = [...cells].sort((one, other) => +(marks[one] === FILLED) - +(marks[other] === FILLED));
  return lines.slice(0, cells.length).map((line, index) => {
    const [y, x] = placeOf(size, homes[index]);
    // Text that is a fraction of a unit high is spaced badly, or held to the browser's smallest font.
    return makeSvg(
      "text",
      { class: "note-numbers", transform: `translate(${x + 0.09} ${y + 0.34}) scale(.01)` },
      line,
    );
  });
}
