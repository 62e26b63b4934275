// The window onto the board: how large its cells are, and which part of it shows.

import { cellAt, placeOf } from "../core/board/grid.js";
import { find } from "./dom.js";

/** @import { Point, Size } from "../core/board/grid.js" */

const SMALLEST_PX = 32;
const LARGEST_FIT_PX = 112;
const LARGEST_ZOOM_PX = 200;
// Room on each side for the half of the frame's line that lies outside the cells, as in board-page.css.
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

  /**
   * The one way to bring cells into view: it scrolls just enough, and zooms out only if it must.
   * @param {number[]} cells
   */
  reveal(cells) {
    if (!this.clipped || cells.length === 0) return;
    const places = cells.map((cell) => placeOf(this.#size, cell));
    const [[top, bottom], [left, right]] = [0, 1].map((axis) => {
      const lines = places.map((place) => place[axis]);
      return [Math.min(...lines), Math.max(...lines) + 1];
    });
    const view = this.element.getBoundingClientRect();
    const fitting = Math.floor(
      Math.min(view.width / (right - left + 0.5), view.height / (bottom - top + 0.5)),
    );
    if (cells.length > 1 && fitting < this.#cell) {
      this.#chosen = fitting > this.#fit ? fitting : 0;
      this.#arrange();
    }
    const board = this.frame.getBoundingClientRect();
    /** @param {number} from @param {number} to @param {number} start @param {number} length */
    const shift = (from, to, start, length) => {
      const margin = Math.min(this.#cell / 2, (length - (to - from) * this.#cell) / 2);
      return (
        Math.min(0, from * this.#cell - margin - start) +
        Math.max(0, to * this.#cell + margin - start - length)
      );
    };
    this.element.scrollBy(
      shift(left, right, view.left - board.left, view.width),
      shift(top, bottom, view.top - board.top, view.height),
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
    this.#stage.toggleAttribute("data-clipped", this.clipped);
    this.frame.style.setProperty("--cell", `${this.#cell}px`);
  }
}
