// Follows a pointer across a lattice, skipping nothing however fast it goes and forgiving a small drift.

/** @import { Point } from "../core/board/grid.js" */

// How far past a cell's edge the pointer must be: a little along the stroke, and more across it.
const SLACK_ALONG = 0.1;
const SLACK_ACROSS = 0.36;
const SAMPLE = 0.1;

export class Trace {
  #point;
  #square;
  /** @type {"x" | "y" | null} */
  #axis = null;

  /** @param {Point} start */
  constructor(start) {
    this.#point = start;
    this.#square = { x: Math.floor(start.x), y: Math.floor(start.y) };
  }

  /** The squares entered on the way to a point, each beside the one before. @param {Point} to */
  to(to) {
    const from = this.#point;
    const samples = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE);
    const heading = Math.abs(to.x - from.x) > Math.abs(to.y - from.y) ? "x" : "y";
    const entered = [];
    for (let sample = 1; sample <= samples; sample++) {
      for (const axis of /** @type {const} */ (["x", "y"])) {
        const offset = from[axis] + ((to[axis] - from[axis]) * sample) / samples - (this.#square[axis] + 0.5);
        if (Math.abs(offset) <= 0.5 + (axis === (this.#axis ?? heading) ? SLACK_ALONG : SLACK_ACROSS))
          continue;
        this.#axis = axis;
        this.#square[axis] += Math.sign(offset);
        entered.push({ ...this.#square });
      }
    }
    this.#point = to;
    return entered;
  }
}
