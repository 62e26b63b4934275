// Turns mouse, pen and touch on the board into named actions.
//
// `press` starts a stroke at a point, `drag` extends it, `release` makes it a move and `cancel` drops it.
// `hold` shows a long press coming. `pan` and `pinch` move the view, and never the marks.

import { act, putOff } from "./actions.js";

/** @import { Viewport } from "../view/viewport.js" */
/** @typedef {{x: number, y: number}} Pixel */
/** @typedef {"elsewhere" | "pressed" | "held" | "painting" | "panning" | "pinching"} Phase */

const HOLD_MS = 350;
const SLACK_PX = 8;
// A finger that is resting moves less than this; one that is slowly panning does not.
const TREMBLE_PX = 2.5;

/** @param {Viewport} viewport @param {() => boolean} dragPans */
export function watchPointer(viewport, dragPans = () => viewport.clipped) {
  const surface = viewport.element;
  /** @type {Map<number, Pixel>} */
  const pointers = new Map();
  /** @type {Phase | null} */
  let phase = null;
  let start = { x: 0, y: 0 };
  let resting = start;
  let pressed = false;
  let holdTimer = 0;
  let endedAt = -Infinity;

  /** @param {"mode" | "blank"} intent */
  function press(intent) {
    if (!pressed) act("press", viewport.pointAt(start), intent);
    pressed = true;
  }

  /** @param {"release" | "cancel"} how */
  function end(how) {
    clearTimeout(holdTimer);
    // The stroke is already showing, so saving it need not hold up a frame.
    if (how === "release") putOff(how);
    else act(how);
    pressed = false;
  }

  /** @param {Pixel} pixel */
  function awaitHold(pixel) {
    resting = pixel;
    clearTimeout(holdTimer);
    holdTimer = setTimeout(() => {
      end("cancel");
      phase = "held";
      act("hold", viewport.pointAt(start));
    }, HOLD_MS);
  }

  // The whole page is watched, since either finger of a pinch may come down beside the board.
  addEventListener("pointerdown", (event) => {
    const inside = surface.contains(/** @type {Node} */ (event.target));
    if (event.button > 2) return;
    // A first finger means that any others are gone, even if the browser never said so.
    if (event.isPrimary && pointers.size > 0) {
      pointers.clear();
      if (phase !== "elsewhere") end("cancel");
    }
    pointers.set(event.pointerId, pixelOf(event));
    if (!inside && (pointers.size === 1 || phase === "elsewhere")) {
      phase = "elsewhere";
      return;
    }
    if (pointers.size > 1) {
      phase = "pinching";
      return end("cancel");
    }
    start = pixelOf(event);
    phase = event.button === 1 ? "panning" : "pressed";
    if (event.button === 1) return;
    if (event.button === 2 || event.ctrlKey) {
      phase = "painting";
      return press("blank");
    }
    // On a clipped board this may yet be a pan, so nothing is marked until that is known.
    if (!dragPans()) press("mode");
    if (event.pointerType !== "mouse" || dragPans()) awaitHold(start);
  });

  addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || phase === "elsewhere") return;
    // Not sooner, or every click would pay for it.
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    const now = pixelOf(event);
    if (phase === "pressed" || phase === "held") {
      const [from, to] = [start, now].map((pixel) => viewport.cellAt(viewport.pointAt(pixel)));
      if (phase === "pressed" && dragPans() && distance(resting, now) > TREMBLE_PX) awaitHold(now);
      if (distance(start, now) <= SLACK_PX || (phase === "held" && from === to)) return;
      clearTimeout(holdTimer);
      phase = phase === "pressed" && dragPans() ? "panning" : "painting";
    }
    pointers.set(event.pointerId, now);
    if (phase === "painting") {
      press("mode");
      const samples = event.getCoalescedEvents?.() ?? [];
      act(
        "drag",
        [...samples, event].map((sample) => viewport.pointAt(pixelOf(sample))),
      );
      return;
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) act("pinch", distance(now, other) / distance(last, other), midpoint(last, other));
    const share = other ? 2 : 1;
    act("pan", (last.x - now.x) / share, (last.y - now.y) / share);
  });

  /** @param {PointerEvent} event */
  function lift(event) {
    if (!pointers.delete(event.pointerId) || phase === "elsewhere") return;
    const lifted = event.type === "pointerup";
    if (lifted && (phase === "pressed" || phase === "held")) {
      press(phase === "held" && event.pointerType !== "mouse" ? "blank" : "mode");
    }
    end(lifted ? "release" : "cancel");
    endedAt = event.timeStamp;
  }
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);

  // Screen readers and voice control click without a pointer.
  surface.addEventListener("click", (event) => {
    const cell = /** @type {Element} */ (event.target).closest("[role=gridcell]");
    const followsPointer = event.detail > 0 && event.timeStamp - endedAt < 1000;
    if (followsPointer || !(cell instanceof HTMLElement)) return;
    cell.focus();
    act("apply");
  });

  surface.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey && !viewport.clipped) return;
      event.preventDefault();
      // A trackpad's pinch arrives as a wheel with Ctrl held.
      if (event.ctrlKey)
        act("pinch", Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), pixelOf(event));
      else act("pan", event.deltaX, event.deltaY);
    },
    { passive: false },
  );

  // These would bring a context menu, a magnifier, a double-tap zoom, or a focus that fights the cursor.
  for (const type of ["contextmenu", "touchstart", "mousedown"]) {
    surface.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}

/** @param {MouseEvent} event */
const pixelOf = (event) => ({ x: event.clientX, y: event.clientY });

/** Never zero, so that it can divide. @param {Pixel} a @param {Pixel} b */
const distance = (a, b) => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));

/** @param {Pixel} a @param {Pixel} b */
const midpoint = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
