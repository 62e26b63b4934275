// Calendar dates as `2027-01-31`, which is how dailies are named.

/** The date where the player is. */
export function today(now = new Date()) {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} date @param {number} days */
export const addDays = (date, days) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

/** A daily's date, or "" for any other chart. @param {string} id */
export const dateOf = (id) => /\d{4}-\d\d-\d\d$/.exec(id)?.[0] ?? "";
