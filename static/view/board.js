// Draws a board and keeps its cursor. It knows nothing of input, history or saving.

import { borderAt, SIDES } from "../core/board/grid.js";
import { FILLED, MARK_WORDS, UNKNOWN } from "../core/board/marks.js";
import { LOCALE, say } from "../core/messages.js";
import { drawing, find, make, makeSvg, setAttributes, setText } from "./dom.js";
import { shapePath } from "./shapes.js";
import { rowAndColumn } from "./words.js";

/** @import { Side } from "../core/board/grid.js" */
/** @import { Layout, Marked } from "../core/board/puzzle.js" */
/** @import { Aids, Face, Game } from "../games/games.js" */
/**
 * What lies over one cell's mark.
 * @typedef {object} Overlay
 * @property {number} [pencil] How many Tries deep the mark is.
 * @property {boolean} [supposed] Whether it is the mark that a Try began with.
 * @property {boolean | "faint"} [warned] Faint while another warning is the one being worded.
 * @property {"because" | "target"} [outline]
 * @property {number} [heat] How much of a solve's time went here, from 1 to 4.
 * @property {string} [ghost] A mark that is supposed or about to be made.
 * @property {string} [note] The player's notes on it, for a screen reader.
 */

/** @type {Record<Side, string>} */
const SIDE_NAMES = { up: say("top"), right: say("right"), down: say("bottom"), left: say("left") };
const OUTLINE_NAMES = { because: say("outlined"), target: say("ringed") };
/** @type {Aids} */
const NO_AIDS = { counts: false, cross: false };

/** @param {Face} a @param {Face} b */
const sameFace = (a, b) => a.name === b.name && a.aid === b.aid;

/** @param {Overlay} a @param {Overlay} b */
const sameOverlay = (a, b) =>
  a.pencil === b.pencil &&
  a.supposed === b.supposed &&
  a.warned === b.warned &&
  a.outline === b.outline &&
  a.ghost === b.ghost &&
  a.note === b.note &&
  a.heat === b.heat;

export class BoardView {
  cursor = 0;
  onCursor = () => {};
  /** @type {HTMLElement[]} */
  cells;
  /** As last drawn. @type {Face[]} */
  faces = [];
  /** @type {({mark: string, face: Face, overlay: Overlay} | undefined)[]} */
  #drawn = [];
  #drawnCursor = 0;
  #lengths = "";
  /** @type {string[]} */
  #surroundings = [];
  #picture;

  /**
   * @param {HTMLElement} frame Gets the board. @param {Game} game @param {Layout} layout
   * @param {string} [label] Makes it a grid to play on. Without one it is a picture, which its frame
   *   describes.
   */
  constructor(frame, game, layout, label) {
    const { width, height } = layout;
    const playable = label !== undefined;
    this.game = game;
    this.layout = layout;
    this.cells = layout.givens.map((_, cell) => {
      const element = make("div", { class: "cell" }, make("span"));
      if (playable) setAttributes(element, { role: "gridcell", tabindex: cell === 0 ? 0 : -1 });
      element.addEventListener("focus", () => this.moveTo(cell));
      return element;
    });
    const rows = Array.from({ length: height }, (_, row) =>
      make("div", playable ? { role: "row" } : {}, ...this.cells.slice(row * width, (row + 1) * width)),
    );
    this.grid = make("div", { class: "cells" }, ...rows);
    if (playable) setAttributes(this.grid, { role: "grid", "aria-label": label });

    let lines = "";
    for (let row = 1; row < height; row++) lines += `M0 ${row}h${width}`;
    for (let column = 1; column < width; column++) lines += `M${column} 0v${height}`;
    const box = `0 0 ${width} ${height}`;
    const under = drawing(box, { lines, "shape pencil": "", "shape edge": "", "shape ink": "" });
    const over = drawing(box, { borders: "", frame: `M0 0h${width}v${height}H0z` });
    const [, pencil, edge, ink] = under.children;
    this.#picture = {
      pencil,
      edge,
      ink,
      lengths: under.appendChild(makeSvg("g", { class: "lengths" })),
      borders: find(".borders", over),
    };
    setAttributes(frame, { translate: "no", "data-joined": true });
    frame.style.setProperty("--columns", `${width}`);
    frame.style.setProperty("--rows", `${height}`);
    frame.replaceChildren(under, this.grid, over);
    this.reshape(layout);
  }

  /** Shows other givens and borders, at the same size. @param {Layout} layout */
  reshape(layout) {
    const borders = new Set(layout.borders);
    const list = new Intl.ListFormat(LOCALE);
    this.layout = layout;
    this.#surroundings = (layout.regions ?? []).map((region, cell) => {
      const sides = SIDES.filter((side) => borders.has(borderAt(layout, cell, side) ?? -1));
      const named = list.format(sides.map((side) => SIDE_NAMES[side]));
      return sides.length
        ? say("region {region}, border {sides}", { region: region + 1, sides: named })
        : say("region {region}", { region: region + 1 });
    });
    setAttributes(this.#picture.borders, { d: layout.borderPath });
    this.#drawn = [];
  }

  /** Touches only what has changed. @param {Marked} board @param {(cell: number) => Overlay} overlayOf */
  draw(board, overlayOf = () => ({}), aids = NO_AIDS) {
    const { marks } = board;
    let inked = "";
    this.faces = this.game.faces(this.layout, board, aids);
    this.faces.forEach((face, cell) => {
      const overlay = overlayOf(cell);
      const [mark, before] = [marks[cell], this.#drawn[cell]];
      inked += overlay.pencil ? UNKNOWN : mark;
      if (before?.mark === mark && sameFace(before.face, face) && sameOverlay(before.overlay, overlay))
        return;
      this.#drawn[cell] = { mark, face, overlay };
      this.#drawCell(cell, mark, face, overlay);
    });

    const { pencil, edge, ink } = this.#picture;
    const d = shapePath(this.layout, inked);
    for (const path of [edge, ink]) setAttributes(path, { d });
    setAttributes(pencil, { d: inked === marks ? "" : shapePath(this.layout, marks) });
    this.#drawLengths();
    this.#drawCursor();
  }

  /** Shows new marks with the least work, until the next `draw`. @param {string} marks */
  sketch(marks) {
    for (let cell = 0; cell < marks.length; cell++) {
      if (marks[cell] === this.#drawn[cell]?.mark) continue;
      const element = this.cells[cell];
      this.#drawn[cell] = undefined;
      element.dataset.mark = MARK_WORDS[marks[cell]];
      if (this.layout.givens[cell] === null)
        setText(element.children[0], `${(marks[cell] === FILLED && this.#numberAt(cell)) || ""}`);
    }
    this.#picture.ink.setAttribute("d", shapePath(this.layout, marks));
  }

  focus() {
    this.#drawCursor();
    const element = this.cells[this.cursor];
    if (document.activeElement !== element) element.focus({ preventScroll: true });
  }

  /** @param {number} cell */
  moveTo(cell) {
    const moved = cell !== this.cursor;
    this.cursor = cell;
    this.focus();
    if (moved) this.onCursor();
  }

  /** @param {number} cell @param {string} mark @param {Face} face @param {Overlay} overlay */
  #drawCell(
    cell,
    mark,
    { text, name, provisional, aid },
    { pencil, supposed, warned, outline, ghost, heat, note },
  ) {
    const element = this.cells[cell];
    const spoken = [
      say("Row {row}, column {column}", rowAndColumn(this.layout, cell)),
      name,
      pencil && (supposed ? say("supposed, pencilled") : say("pencilled")),
      warned && say("warning"),
      outline && OUTLINE_NAMES[outline],
      ghost && say("shown as {mark}", { mark: this.game.markNames[ghost] }),
      heat && say("time spent {heat} of 4", { heat }),
      note,
      this.#surroundings[cell],
    ];
    setAttributes(element, {
      "aria-label": element.hasAttribute("role") && spoken.filter(Boolean).join(", "),
      "data-mark": MARK_WORDS[mark],
      "data-given": this.layout.givens[cell] !== null,
      "data-provisional": provisional,
      "data-aid": aid,
      "data-pencil": pencil || null,
      "data-warned": warned,
      "data-outline": outline,
      "data-heat": heat || null,
      "data-ghost": ghost && MARK_WORDS[ghost],
    });
    const face = /** @type {HTMLElement} */ (element.firstChild);
    setText(face, text);
    setAttributes(face, {
      "data-supposed": supposed && say("if"),
      "data-ghost-number": ghost === FILLED && this.#numberAt(cell),
      "data-digits": text.length > 1 && text.length,
    });
  }

  /** The given number of a cell's region. @param {number} cell */
  #numberAt(cell) {
    return this.layout.numbers?.[this.layout.regions?.[cell] ?? -1];
  }

  #drawCursor() {
    if (this.cursor === this.#drawnCursor) return;
    this.cells[this.#drawnCursor].tabIndex = -1;
    this.cells[this.cursor].tabIndex = 0;
    this.#drawnCursor = this.cursor;
  }

  #drawLengths() {
    const lengths = this.faces.flatMap(({ length }) => length ?? []);
    const look = JSON.stringify(lengths);
    if (look === this.#lengths) return;
    this.#lengths = look;
    this.#picture.lengths.replaceChildren(
      ...lengths.flatMap(({ x, y, cells, across }) => {
        const [end, gap] = [cells / 2 - 0.3, cells < 10 ? 0.16 : 0.24];
        const d = `M${-end} -.08v.16m0-.08H${-gap}M${end} -.08v.16m0-.08H${gap}`;
        const transform = `translate(${x} ${y}) rotate(${across ? 0 : 90})`;
        return [makeSvg("path", { d, transform }), makeSvg("text", { x, y }, `${cells}`)];
      }),
    );
  }
}
