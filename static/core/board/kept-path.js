// Answers the engine's questions from the logical path that it worked out beforehand. No rule is known here:
// the path's marks are the one solution, and each step is shown on the board that it was found on.

import { say, sayCount } from "../messages.js";
import { cellAt, placeOf } from "./grid.js";
import { BLANK, FILLED, UNKNOWN, withChanges } from "./marks.js";

/** @import { Size } from "./grid.js" */
/** @import { Layout } from "./puzzle.js" */
/**
 * @typedef {{technique_id: string, message: string, because: number[][], marks: {cell: number[], mark:
 *   string}[]}} Step
 * @typedef {Step & {kind: string, technique: string, grade: string | null, steps: Step[], groundwork: Step[],
 *   cases: (Step & {breaks?: string | null, step?: number | null, supposed?: number[][]})[],
 *   shownOn?: string}} Hint `shownOn` is the board that it is true of, if not the one asked about.
 * @typedef {{layout: Layout, steps: Hint[]}} Path
 */

/** @param {Size} size @param {Step} step @returns {[number, string][]} */
export const changesOf = (size, step) =>
  step.marks.map(({ cell, mark }) => [cellAt(size, cell), mark === "filled" ? FILLED : BLANK]);

/** A step's marks without its hint's groundwork, which players may skip. @param {Hint} hint @param {Step} step */
export const ownMarks = ({ groundwork }, { marks }) =>
  marks.filter(
    ({ cell }) => !groundwork.some((laid) => laid.marks.some((blank) => `${blank.cell}` === `${cell}`)),
  );

export class KeptPath {
  #layout;
  #steps;
  /** A cell that no step marks is blank. @type {Map<number, string>} */
  #solution;

  /** @param {Path} path */
  constructor({ layout, steps }) {
    this.#layout = layout;
    this.#steps = steps;
    this.#solution = new Map(steps.flatMap((step) => changesOf(layout, step)));
  }

  /** The wrong marks, or else the first step that is still to make. @param {string} marks @returns {Hint} */
  hint(marks) {
    const wrong = this.#wrongCells(marks);
    if (wrong.length > 0) {
      const message = sayCount(
        "One of your marks is wrong: no solution has it.",
        "{n} of your marks are wrong: no solution has them.",
        wrong.length,
      );
      const because = wrong.map((cell) => placeOf(this.#layout, cell));
      return { ...plainHint("mistake", say("A mistake"), message), because };
    }
    const index = this.#steps.findIndex((step) =>
      ownMarks(step, step).some(({ cell }) => marks[cellAt(this.#layout, cell)] === UNKNOWN),
    );
    if (index >= 0) return this.#stepAt(index, marks);
    return plainHint("done", say("Finished"), say("This board is finished: every rule holds."));
  }

  /** The step that settles a cell. @param {string} marks @param {number} cell @returns {{steps: Hint[]}} */
  explanation(marks, cell) {
    if (this.#wrongCells(marks).length > 0) return { steps: [this.hint(marks)] };
    const index = this.#steps.findIndex((step) => new Map(changesOf(this.#layout, step)).has(cell));
    if (index >= 0) return { steps: [this.#stepAt(index, marks)] };
    const message = say("The solution is complete without this cell, so it stays blank.");
    const blank = { cell: placeOf(this.#layout, cell), mark: "blank" };
    return { steps: [{ ...plainHint("reveal", say("From the solution"), message), marks: [blank] }] };
  }

  /** @param {string[]} boards */
  lastSound(boards) {
    return boards.findLastIndex((marks) => this.#wrongCells(marks).length === 0);
  }

  /** @param {string} marks */
  #wrongCells(marks) {
    return [...marks].flatMap((mark, cell) =>
      mark === UNKNOWN || this.#layout.givens[cell] !== null || mark === (this.#solution.get(cell) ?? BLANK)
        ? []
        : cell,
    );
  }

  /** @param {number} index @param {string} marks */
  #stepAt(index, marks) {
    const givens = marks.replace(/./g, (mark, cell) => (this.#layout.givens[cell] === null ? UNKNOWN : mark));
    const earlier = this.#steps.slice(0, index).flatMap((step) => changesOf(this.#layout, step));
    const shownOn = withChanges(givens, earlier);
    return { ...this.#steps[index], ...(shownOn !== marks && { shownOn }) };
  }
}

/** @param {string} kind @param {string} technique @param {string} message @returns {Hint} */
function plainHint(kind, technique, message) {
  const lists = { because: [], marks: [], steps: [], groundwork: [], cases: [] };
  return { kind, technique_id: kind, technique, grade: null, message, ...lists };
}
