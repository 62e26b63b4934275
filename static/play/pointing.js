// Outlines the region, island or group under the mouse, or else at the cursor.

import { usingPointer, usingTouch } from "../input/devices.js";
import { settings } from "../site/settings.js";
import { drawing, setAttributes } from "../view/dom.js";
import { outlinePath } from "../view/outline.js";
import { drawCounts } from "./render.js";

/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen */
export function wirePointing(screen) {
  const { board, game, view, viewport } = screen;
  const { layout } = board;
  const picture = viewport.frame.appendChild(drawing(`0 0 ${layout.width} ${layout.height}`, { group: "" }));
  // On a layer of its own, a moving outline repaints no cell.
  picture.style.willChange = "transform";

  function draw() {
    const cell = subjectOf(screen);
    const cells = cell === null ? [] : game.groupOf(layout, screen.shown, cell);
    setAttributes(picture.children[0], { d: outlinePath(layout, cells) });
  }

  /** Redraws nothing but the outline and the counts. @param {Element | null} element */
  function pointAt(element) {
    const index = view.cells.indexOf(/** @type {HTMLElement} */ (element?.closest(".cell")));
    const cell = index < 0 ? null : index;
    if (cell === screen.pointed) return;
    screen.pointed = cell;
    drawCounts(screen);
    draw();
  }

  viewport.element.addEventListener("pointermove", ({ target, pointerType, buttons }) =>
    pointAt(pointerType === "touch" || buttons ? null : /** @type {Element} */ (target)),
  );
  viewport.element.addEventListener("pointerleave", () => pointAt(null));
  screen.onDraw(draw);
  // The move that made this load has gone by.
  if (usingPointer() && !usingTouch()) pointAt(viewport.frame.querySelector(".cell:hover"));
  draw();
}

/** The cell whose group is outlined. @param {Screen} screen */
function subjectOf({ board, view, pointed, picking, hint, printing }) {
  if (board.complete || board.stroking || hint || printing) return null;
  if (picking?.action === "note") return pointed ?? view.cursor;
  if (!settings().counts) return null;
  // An outline after every tap would be noise, so a finger asks for one by tapping a given.
  const isAsked = usingTouch() && board.layout.givens[view.cursor] !== null;
  const isUnmoved = view.cursor === 0 && board.lastMarked === null;
  return pointed ?? (!usingPointer() || (isAsked && !isUnmoved) ? view.cursor : null);
}
