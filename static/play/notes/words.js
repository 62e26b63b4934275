// How notes are put to the player, and to a screen reader.

import { say, sayList } from "../../core/messages.js";
import { rowAndColumn } from "../../view/words.js";

/** @import { Size } from "../../core/board/grid.js" */
/** @import { Jottings } from "../../core/board/noting.js" */

/** From colour 1 on. Each is named for its shape too, which is how some players tell them apart. */
export const COLOUR_NAMES = [
  say("Blue circle"),
  say("Orange triangle"),
  say("Purple square"),
  say("Green diamond"),
];

/** Such as “2 or 3”. @param {number[]} numbers */
export const eitherOf = (numbers) => sayList(numbers, { type: "disjunction" });

/** What each cell's name gains. @param {Size} size @param {Jottings} jottings */
export function spokenNotes(size, { colours, ties, regions }) {
  /** @type {Map<number, string>} */
  const spoken = new Map();
  /** @param {number} cell @param {string} words */
  const add = (cell, words) => spoken.set(cell, spoken.has(cell) ? `${spoken.get(cell)}, ${words}` : words);
  for (const [cell, colour] of colours) add(cell, say("noted {note}", { note: COLOUR_NAMES[colour - 1] }));
  for (const tie of ties)
    tie.forEach((cell, end) => {
      add(cell, say("tied to row {row}, column {column}", rowAndColumn(size, tie[1 - end])));
    });
  for (const { cells, numbers } of regions) {
    const words = say("region noted as {numbers}", { numbers: eitherOf(numbers) });
    for (const cell of cells) add(cell, words);
  }
  return spoken;
}
