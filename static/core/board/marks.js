// A board's marks, which are one string in reading order in the API's three characters, and a stroke over them.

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

/** A tap or a drag in progress: the marks that it will make as one move. */
export class Stroke {
  /** @type {Map<number, string>} */
  changes = new Map();
  #marks;
  #isFixed;
  #paints;
  #replaces;

  /**
   * The first cell decides whether the stroke marks or erases.
   * @param {string} marks
   * @param {(cell: number) => boolean} isFixed
   * @param {number} first
   * @param {string} mark
   * @param {boolean} cycle Whether a marked cell goes on to the other mark before it is erased.
   */
  constructor(marks, isFixed, first, mark, cycle = false) {
    this.#marks = marks;
    this.#isFixed = isFixed;
    const found = isFixed(first) ? UNKNOWN : marks[first];
    if (!cycle) this.#paints = found === mark ? UNKNOWN : mark;
    else this.#paints = { [UNKNOWN]: mark, [mark]: opposite(mark) }[found] ?? UNKNOWN;
    this.#replaces = this.#paints === UNKNOWN ? found : UNKNOWN;
    if (!isFixed(first) && found !== this.#paints) this.changes.set(first, this.#paints);
  }

  /** @param {number} cell */
  extend(cell) {
    if (!this.#isFixed(cell) && this.#marks[cell] === this.#replaces) this.changes.set(cell, this.#paints);
  }
}
