// The atlas chart that a finished room is offered.

import { GRADES, suitableChart } from "../core/saves/next-chart.js";

/** @import { Played } from "../core/saves/progress.js" */
/** @import { Save } from "../core/saves/save.js" */

/**
 * One of the last chart's grade, whose answer this player has not seen, alone or in a room.
 * @param {string} digits Each atlas chart's grade. @param {Save[]} saves The player's, of that game.
 * @param {{id: string, grade: string}} last
 * @returns {{number: number, grade: string} | null}
 */
export function suggestion(digits, saves, { id, grade }) {
  const grades = [...digits].map((digit) => GRADES[Number(digit)]);
  // None counts as unaided, since one player's skill should not raise the room's grade.
  const seen = saves.flatMap((save) =>
    save.helped || save.results.length > 0 ? { id: save.id, result: { state: "assisted" } } : [],
  );
  const number = suitableChart(grades, /** @type {Played[]} */ (seen), /** @type {Played} */ ({ id, grade }));
  return number ? { number, grade: grades[number - 1] } : null;
}
