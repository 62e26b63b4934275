// A tap or a drag in progress: the marks that it will make as one move.

import { opposite, UNKNOWN } from "./marks.js";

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
