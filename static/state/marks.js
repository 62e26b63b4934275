// A board's marks are one string in reading order, in the API's three characters.

export const FILLED = "#";
export const BLANK = ".";
export const UNKNOWN = "?";

/** The word for each mark in the API and in `data-mark`. @type {Record<string, string>} */
export const MARK_WORDS = { [FILLED]: "filled", [BLANK]: "blank", [UNKNOWN]: "unknown" };

/** @param {string} mark */
export const opposite = (mark) => (mark === FILLED ? BLANK : FILLED);

/** @param {string} marks @param {number} width */
export const rowsOf = (marks, width) =>
  Array.from({ length: marks.length / width }, (_, row) => marks.slice(row * width, (row + 1) * width));

/** @param {string} marks @param {Iterable<[number, string]>} changes */
export function withChanges(marks, changes) {
  const cells = [...marks];
  for (const [cell, mark] of changes) cells[cell] = mark;
  return cells.join("");
}

/**
 * 64-bit FNV-1a, since plain HTTP has no `crypto.subtle`. The server makes the same.
 * @param {string} text @param {string} before The digest of whatever the text goes on from.
 */
export function digest(text, before = "cbf29ce484222325") {
  let hash = BigInt(`0x${before}`);
  for (const sign of text) hash = BigInt.asUintN(64, (hash ^ BigInt(sign.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(16);
}
