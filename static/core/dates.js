// Calendar dates as `2027-01-31` and ISO weeks as `2027-W05`, which is how dailies and weeklies are named.

/** The date where the player is. */
export function today(now = new Date()) {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} date @param {number} days */
export const addDays = (date, days) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

/** A daily's date, or "" for any other chart. @param {string} id */
export const dateOf = (id) => /\d{4}-\d\d-\d\d$/.exec(id)?.[0] ?? "";

/** An atlas chart's number, or 0 for any other chart. @param {string} id */
export const numberOf = (id) => Number(/^[a-z]+-(\d{3})$/.exec(id)?.[1] ?? 0);

/** The latest date that it is anywhere on Earth. */
export const earliestToday = () => new Date(Date.now() + 14 * 3_600_000).toISOString().slice(0, 10);

/** The seven dates from Monday that hold this one. @param {string} date */
export function weekOf(date) {
  const sinceMonday = (new Date(date).getUTCDay() + 6) % 7;
  return Array.from({ length: 7 }, (_, day) => addDays(date, day - sinceMonday));
}

/** A week belongs to the year of its Thursday. @param {string} date */
export function isoWeek(date) {
  const thursday = weekOf(date)[3];
  const year = thursday.slice(0, 4);
  const number = Math.floor((Date.parse(thursday) - Date.parse(year)) / (7 * 86_400_000)) + 1;
  return `${year}-W${String(number).padStart(2, "0")}`;
}

/** A weekly's week, or "" for any other chart. @param {string} id */
export const weekIn = (id) => /\d{4}-W\d\d$/.exec(id)?.[0] ?? "";
