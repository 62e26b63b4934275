// Draws a board and keeps its cursor. It knows nothing of input, history or saving.

import { borderAt, SIDES } from "../state/grid.js";
import { MARK_WORDS } from "../state/marks.js";
import { drawing, make, setAttributes, setText } from "./dom.js";
import { capitalised, OUTLINE_NAMES, placeName } from "./words.js";

/** @import { Face, Game } from "../games/games.js" */
/** @import { Layout, Marked } from "../state/puzzle.js" */
/** @import { Side } from "../state/grid.js" */
/**
 * What lies over one cell's mark.
 * @typedef {object} Overlay
 * @property {number} [pencil] How many Tries deep the mark is.
 * @property {boolean} [warned]
 * @property {"because" | "target"} [outline]
 * @property {string} [ghost] A mark that is supposed or about to be made.
 */

/** @type {Record<Side, string>} */
const SIDE_NAMES = { up: "top", right: "right", down: "bottom", left: "left" };

export class BoardView {
  cursor = 0;
  onCursor = () => {};
  /** @type {HTMLElement[]} */
  cells;
  /** As last drawn. @type {Face[]} */
  faces = [];
  /** @type {string[]} */
  #drawn = [];
  /** @type {string[]} */
  #surroundings = [];
  #lines = drawing("0 0 1 1", {});

  /**
   * @param {HTMLElement} frame Gets the board. @param {Game} game @param {Layout} layout
   * @param {string} [label] Makes it a grid to play on. Without one it is a picture, which its frame
   *   describes.
   */
  constructor(frame, game, layout, label) {
    const playable = label !== undefined;
    this.game = game;
    this.layout = layout;
    this.cells = layout.givens.map((_, cell) => {
      const element = make("div", { class: "cell" }, make("span"));
      if (playable) setAttributes(element, { role: "gridcell", tabindex: cell === 0 ? 0 : -1 });
      element.addEventListener("focus", () => this.moveTo(cell));
      return element;
    });
    const rows = Array.from({ length: layout.height }, (_, row) =>
      make(
        "div",
        playable ? { role: "row" } : {},
        ...this.cells.slice(row * layout.width, (row + 1) * layout.width),
      ),
    );
    this.grid = make("div", { class: "cells", translate: "no" }, ...rows);
    if (playable) setAttributes(this.grid, { role: "grid", "aria-label": label });
    frame.style.setProperty("--columns", `${layout.width}`);
    frame.style.setProperty("--rows", `${layout.height}`);
    frame.replaceChildren(this.grid, this.#lines);
    this.reshape(layout);
  }

  /** Shows other givens and borders, at the same size. @param {Layout} layout */
  reshape(layout) {
    const { width, height, regions } = layout;
    const borders = new Set(layout.borders);
    this.layout = layout;
    this.#surroundings = (regions ?? []).map((region, cell) => {
      const sides = SIDES.filter((side) => borders.has(borderAt(layout, cell, side) ?? -1));
      const named = sides.map((side) => SIDE_NAMES[side]).join(" and ");
      return `region ${region + 1}${named && `, border ${named}`}`;
    });
    let lines = "";
    for (let row = 1; row < height; row++) lines += `M0 ${row}h${width}`;
    for (let column = 1; column < width; column++) lines += `M${column} 0v${height}`;
    const next = drawing(`0 0 ${width} ${height}`, {
      lines,
      borders: `${layout.borderPath}M0 0h${width}v${height}H0z`,
    });
    this.#lines.replaceWith(next);
    this.#lines = next;
    this.#drawn = [];
  }

  /**
   * Touches only the cells that changed.
   * @param {Marked} board
   * @param {(cell: number) => Overlay} overlayOf
   */
  draw(board, overlayOf = () => ({})) {
    this.faces = this.game.faces(this.layout, board);
    this.faces.forEach(({ text, name, provisional, note }, cell) => {
      const { pencil, warned, outline, ghost } = overlayOf(cell);
      const look = `${board.marks[cell]}${name}|${note}|${pencil}|${warned}|${outline}|${ghost}`;
      if (look === this.#drawn[cell]) return;
      this.#drawn[cell] = look;
      const element = this.cells[cell];
      const given = this.layout.givens[cell] !== null;
      const spoken = [
        placeName(this.layout, cell),
        name,
        pencil && "pencilled",
        warned && "warning",
        outline && OUTLINE_NAMES[outline],
        ghost && `shown as ${this.game.markNames[ghost]}`,
        note && `note ${note}`,
        this.#surroundings[cell],
      ];
      setAttributes(element, {
        "aria-label": element.hasAttribute("role") && capitalised(spoken.filter(Boolean).join(", ")),
        "data-mark": MARK_WORDS[board.marks[cell]],
        "data-given": given,
        "data-provisional": provisional,
        "data-pencil": pencil || null,
        "data-warned": warned,
        "data-outline": outline,
        "data-ghost": ghost && MARK_WORDS[ghost],
      });
      const face = /** @type {HTMLElement} */ (element.firstChild);
      setText(face, text);
      setAttributes(face, { "data-note": note || null, "data-digits": text.length > 1 && text.length });
    });
  }

  /**
   * Puts the cursor on a cell and leaves the focus, since moving that forces a layout.
   * @param {number} cell
   */
  place(cell) {
    this.cells[this.cursor].tabIndex = -1;
    this.cells[cell].tabIndex = 0;
    this.cursor = cell;
  }

  focus() {
    const element = this.cells[this.cursor];
    if (document.activeElement !== element) element.focus({ preventScroll: true });
  }

  /** @param {number} cell */
  moveTo(cell) {
    const moved = cell !== this.cursor;
    if (moved) this.place(cell);
    this.focus();
    if (moved) this.onCursor();
  }
}
