// Moves the focus by direction, so that a controller or the arrow keys can work any page or dialog.

import { STEPS } from "../core/board/grid.js";
import { openDialog } from "../view/dialogs.js";
import { findAll } from "../view/dom.js";

/** @import { Side } from "../core/board/grid.js" */

const FOCUSABLE = "a[href], button:enabled, input:enabled, select, textarea, summary, [tabindex='0']";
const PINNED = "header *, .dialog-head *";

/** @param {Side} side */
export function moveFocus(side) {
  const slider = document.activeElement;
  if (slider instanceof HTMLInputElement && slider.type === "range" && STEPS[side][1]) {
    slider.valueAsNumber += STEPS[side][1];
    slider.dispatchEvent(new Event("input"));
    return;
  }
  const dialog = openDialog();
  const scroller = dialog ?? document.documentElement;
  const [down, right] = STEPS[side];
  const view = dialog?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
  const step = view.height / 3;
  const active = document.activeElement?.matches(FOCUSABLE) ? document.activeElement : null;
  // A pinned header is always near, but comes only after everything that scrolls under it.
  const reachesPinned = active !== null && (scroller.scrollTop < 1 || active.matches(PINNED));
  const candidates = findAll(FOCUSABLE, scroller).filter(
    (control) =>
      control.checkVisibility({ checkVisibilityCSS: true }) &&
      within(control, view, active ? step : 0) &&
      (reachesPinned || !control.matches(PINNED)),
  );
  const inside = candidates.find((control) => document.activeElement?.contains(control));
  const next = active ? nearest(boxOf(active), candidates, down, right) : (inside ?? candidates[0]);
  // Text between two controls is scrolled through, not jumped over.
  if (next) next.focus();
  else scroller.scrollBy(0, down * step);
}

/** A tick box is aimed at by its whole label. @param {Element} element */
const boxOf = (element) => (element.closest("label") ?? element).getBoundingClientRect();

/** @param {Element} element @param {DOMRect} view @param {number} margin */
function within(element, view, margin) {
  const box = boxOf(element);
  return box.bottom > view.top - margin && box.top < view.bottom + margin;
}

/** @param {DOMRect} from @param {HTMLElement[]} candidates @param {number} down @param {number} right */
function nearest(from, candidates, down, right) {
  const costs = candidates.map((element) => {
    const to = boxOf(element);
    const gapX = Math.max(to.left - from.right, from.left - to.right);
    const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
    const [dx, dy] = [
      to.x + to.width / 2 - from.x - from.width / 2,
      to.y + to.height / 2 - from.y - from.height / 2,
    ];
    const [ahead, gapAlong, gapAcross, offCentre] = down
      ? [dy * down, gapY, gapX, dx]
      : [dx * right, gapX, gapY, dy];
    if (ahead <= 0 || gapAlong < -4) return Infinity;
    // Up and down go row by row, so that no control is passed over; left and right keep to their row.
    return gapAlong + Math.max(0, gapAcross) * (down ? 0.05 : 8) + Math.abs(offCentre) / 100;
  });
  const least = Math.min(...costs);
  return least < Infinity ? candidates[costs.indexOf(least)] : undefined;
}
