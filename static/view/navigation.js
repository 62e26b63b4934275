// The actions that move around a board without changing it, shared by play and the editor.

import { beside, STEPS } from "../core/board/grid.js";

/** @import { Side } from "../core/board/grid.js" */
/** @import { BoardView } from "./board.js" */
/** @import { Viewport } from "./viewport.js" */

const ZOOM_STEP = 1.3;

/** @param {BoardView} view @param {Viewport} viewport @param {number} cell */
function goTo(view, viewport, cell) {
  view.moveTo(cell);
  viewport.reveal([cell]);
}

/** @param {BoardView} view @param {Viewport} viewport @param {Side} side */
export const stepCursor = (view, viewport, side) =>
  goTo(view, viewport, beside(view.layout, view.cursor, side) ?? view.cursor);

/** @param {() => BoardView} view @param {Viewport} viewport */
export function navigationActions(view, viewport) {
  /** @param {(cursor: number, width: number) => number} choose */
  const go = (choose) => goTo(view(), viewport, choose(view().cursor, view().layout.width));
  /** @param {number} factor */
  const zoom = (factor) => {
    const { x, y, width, height } = viewport.element.getBoundingClientRect();
    viewport.zoom(factor, { x: x + width / 2, y: y + height / 2 });
    viewport.reveal([view().cursor]);
  };
  return {
    "row-start": () => go((cursor, width) => cursor - (cursor % width)),
    "row-end": () => go((cursor, width) => cursor - (cursor % width) + width - 1),
    "first-cell": () => go(() => 0),
    "last-cell": () => go(() => view().cells.length - 1),
    "zoom-in": () => zoom(ZOOM_STEP),
    "zoom-out": () => zoom(1 / ZOOM_STEP),
    fit: () => viewport.fit(),
    pinch: viewport.zoom.bind(viewport),
    pan: (/** @type {number} */ x, /** @type {number} */ y) => viewport.element.scrollBy(x, y),
    "pan-step": (/** @type {Side} */ side) => {
      const { element } = viewport;
      element.scrollBy(
        (STEPS[side][1] * element.clientWidth) / 2,
        (STEPS[side][0] * element.clientHeight) / 2,
      );
    },
  };
}
