// The window onto the board: how large its cells are, and which part of it shows.

import { cellAt } from "../state/grid.js";
import { find } from "./dom.js";

/** @import { Point, Size } from "../state/grid.js" */

const SMALLEST_PX = 32;
const LARGEST_FIT_PX = 112;
const LARGEST_ZOOM_PX = 200;
// Room on each side for the half of the frame's line that lies outside the cells; table.css has the same.
const MARGIN_PX = 4;

export class Viewport {
  element = find(".viewport");
  frame = find(".board", this.element);
  /** Whether part of the board is out of view. */
  clipped = false;
  #stage = find(".stage");
  #bar = find(".zoom-bar");
  #size;
  #cell = 0;
  #fit = 0;
  /** The cell size that the player chose: 0 for Fit, null until they choose. @type {number | null} */
  #chosen = null;

  /** @param {Size} size */
  constructor(size) {
    this.#size = size;
    this.#arrange();
    new ResizeObserver(() => this.#arrange()).observe(this.#stage);
  }

  /** @param {Size} size */
  resize(size) {
    this.#size = size;
    this.#chosen = null;
    this.#arrange();
  }

  fit() {
    this.#chosen = 0;
    this.#arrange();
  }

  /** Keeps the board still under one pixel. @param {number} factor @param {{x: number, y: number}} about */
  zoom(factor, about) {
    const before = this.pointAt(about);
    const wanted = Math.max(this.#chosen || this.#cell, this.#fit) * factor;
    this.#chosen = wanted > this.#fit ? Math.min(wanted, LARGEST_ZOOM_PX) : 0;
    this.#arrange();
    const after = this.pointAt(about);
    this.element.scrollBy((before.x - after.x) * this.#cell, (before.y - after.y) * this.#cell);
  }

  /** Scrolls just enough to show a cell and a little around it. @param {Element} cell */
  reveal(cell) {
    if (!this.clipped) return;
    const [box, view] = [cell, this.element].map((element) => element.getBoundingClientRect());
    const margin = Math.min(this.#cell / 2, (Math.min(view.width, view.height) - this.#cell) / 2);
    this.element.scrollBy(
      Math.min(0, box.left - margin - view.left) + Math.max(0, box.right + margin - view.right),
      Math.min(0, box.top - margin - view.top) + Math.max(0, box.bottom + margin - view.bottom),
    );
  }

  /** @param {{x: number, y: number}} pixel @returns {Point} */
  pointAt({ x, y }) {
    const { left, top } = this.frame.getBoundingClientRect();
    return { x: (x - left) / this.#cell, y: (y - top) / this.#cell };
  }

  /** The cell at a point, or null off the board. @param {Point} point */
  cellAt({ x, y }) {
    const inside = x >= 0 && x < this.#size.width && y >= 0 && y < this.#size.height;
    return inside ? cellAt(this.#size, [Math.floor(y), Math.floor(x)]) : null;
  }

  #arrange() {
    const { width, height } = this.#size;
    const room = { x: this.#stage.clientWidth - 2 * MARGIN_PX, y: this.#stage.clientHeight - 2 * MARGIN_PX };
    const fitting = () => Math.max(4, Math.floor(Math.min(room.x / width, room.y / height, LARGEST_FIT_PX)));
    // A large board always has the zoom bar, and a small one only while it is zoomed.
    const large = fitting() < SMALLEST_PX;
    this.#bar.hidden = !large && (this.#chosen ?? 0) <= fitting();
    if (large) room.y -= this.#bar.offsetHeight;
    this.#fit = fitting();
    this.#cell = Math.round(Math.max(this.#fit, this.#chosen ?? SMALLEST_PX));
    this.clipped = this.#cell > this.#fit;
    this.element.classList.toggle("clipped", this.clipped);
    this.frame.style.setProperty("--cell", `${this.#cell}px`);
  }
}
