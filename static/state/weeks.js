// ISO weeks as `2027-W05`, which is how weeklies are named.

import { weekOf } from "./dates.js";

/** A week belongs to the year of its Thursday. @param {string} date */
export function isoWeek(date) {
  const thursday = weekOf(date)[3];
  const year = thursday.slice(0, 4);
  const number = Math.floor((Date.parse(thursday) - Date.parse(year)) / (7 * 86_400_000)) + 1;
  return `${year}-W${String(number).padStart(2, "0")}`;
}

/** A weekly's week, or "" for any other chart. @param {string} id */
export const weekIn = (id) => /\d{4}-W\d\d$/.exec(id)?.[0] ?? "";
