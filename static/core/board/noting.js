// The moves that make and remove notes, and all of a board's notes read back. A move of "" changes nothing.

import { candidatesOf } from "./notes.js";

/** @import { Notes } from "./notes.js" */
/** @import { Layout } from "./puzzle.js" */
/**
 * @typedef {object} Jottings
 * @property {Map<number, number>} colours By cell, from 1.
 * @property {[number, number][]} ties
 * @property {{cells: number[], numbers: number[]}[]} regions Those that have candidates.
 */

const COLOURS = 4;

/** @param {string[]} names @param {number} value */
const setting = (names, value) => names.map((name) => `${name}=${value}`).join(";");

/** @param {string[]} names */
export const erasing = (names) => setting(names, 0);

/** @param {number} one @param {number} other */
const tieName = (one, other) => `t${Math.min(one, other)}x${Math.max(one, other)}`;

/** @param {Layout} layout @param {number} region */
const cellsIn = ({ regions }, region) => (regions ?? []).flatMap((own, cell) => (own === region ? cell : []));

/**
 * A cell's region, if that has no given number.
 * @param {Layout} layout @param {number} cell
 */
export function unnumberedRegion(layout, cell) {
  const index = layout.regions?.[cell] ?? -1;
  return layout.numbers?.[index] === null ? { index, size: cellsIn(layout, index).length } : null;
}

/**
 * As with marks, the first cell decides whether a stroke adds its colour or removes it.
 * @param {Notes} notes @param {number[]} cells @param {number} colour
 */
export function colouring(notes, cells, colour) {
  const names = [...new Set(cells)].map((cell) => `c${cell}`);
  if (notes[names[0]] !== colour) return setting(names, colour);
  return erasing(names.filter((name) => notes[name] === colour));
}

/** @param {Notes} notes @param {number} one @param {number} other */
export const areTied = (notes, one, other) => Boolean(notes[tieName(one, other)]);

/** Ties two cells, or unties them. @param {Notes} notes @param {number} one @param {number} other */
export const tying = (notes, one, other) =>
  one === other ? "" : setting([tieName(one, other)], Number(!areTied(notes, one, other)));

/**
 * Adds a candidate, or removes it. The number 0 removes them all.
 * @param {Notes} notes @param {number} region @param {number} number
 */
export function numbering(notes, region, number) {
  const candidates = candidatesOf(notes, region);
  if (number && !candidates.includes(number)) return setting([`r${region}x${number}`], 1);
  const names = (number ? [number] : candidates).flatMap((gone) => [
    ...(notes[region] === gone ? [`${region}`] : []),
    `r${region}x${gone}`,
  ]);
  return erasing(names.filter((name) => notes[name]));
}

/** Removes these cells' colours and ties. @param {Notes} notes @param {number[]} cells */
export function clearing(notes, cells) {
  const isOnThem = (/** @type {string} */ name) =>
    /^[ct]/.test(name) && numbersInName(name).some((cell) => cells.includes(cell));
  return erasing(Object.keys(notes).filter((name) => notes[name] && isOnThem(name)));
}

/** @param {string} name */
const numbersInName = (name) => name.slice(1).split("x").map(Number);

/**
 * Leaves out whatever does not fit the board, as in a file that was edited.
 * @param {Layout} layout @param {Notes} notes @returns {Jottings}
 */
export function jottingsOf(layout, notes) {
  /** @type {Jottings} */
  const found = { colours: new Map(), ties: [], regions: [] };
  for (const [name, value] of Object.entries(notes)) {
    const [one, other = one] = numbersInName(name);
    if (!value || Math.max(one, other) >= layout.givens.length) continue;
    if (name[0] === "c" && value <= COLOURS) found.colours.set(one, value);
    if (name[0] === "t" && one < other) found.ties.push([one, other]);
  }
  layout.numbers?.forEach((given, region) => {
    const numbers = given === null ? candidatesOf(notes, region) : [];
    if (numbers.length > 0) found.regions.push({ cells: cellsIn(layout, region), numbers });
  });
  return found;
}
