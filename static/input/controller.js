// Sends a game controller's buttons to whatever has the focus: a dialog, the board or the page.

import { SIDES } from "../core/board/grid.js";
import { openDialog } from "../view/dialogs.js";
import { TabMemory } from "../view/tab-memory.js";
import { act } from "./actions.js";
import { connectedPads, noteDevice, onBoard, TEXT_FIELD } from "./devices.js";
import { isEcho } from "./double-tap.js";
import { moveFocus } from "./focus.js";
import { PadReader } from "./gamepad.js";

/** @type {Record<string, string>} */
const PAD_ACTIONS = {
  b: "back",
  y: "undo",
  lb: "undo",
  rb: "redo",
  lt: "try",
  rt: "hint",
  select: "mode",
  start: "menu",
};

/**
 * Polls every frame while a pad is plugged in, and idles otherwise.
 * @param {Gamepad[]} first As they were before this code had loaded, so that the first press counts.
 */
export function watchControllers(first) {
  /** @type {TabMemory<string[]>} */
  const carried = new TabMemory("pad-buttons");
  const newReader = () => new PadReader(onPad, carried.get() ?? []);
  let reader = newReader();
  const poll = () => {
    const pads = connectedPads();
    reader.read(pads, performance.now());
    return pads.length > 0;
  };
  const loop = () => (poll() ? requestAnimationFrame(loop) : setTimeout(loop, 200));
  addEventListener("gamepadconnected", poll);
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) reader = newReader();
  });
  addEventListener("pagehide", () => carried.set(reader.down));
  reader.read(first, performance.now());
  loop();
}

/** @param {string} button @param {boolean} down */
function onPad(button, down) {
  const marks = button === "a" || button === "x";
  if (!down) return marks && act("release");
  noteDevice("pad");
  if (isEcho(button, onBoard()) && button === "a") return;
  const dialog = openDialog();
  const side = SIDES.find((side) => side === button);
  if (!dialog && onBoard() && (side ? act("move", side) : marks && act("pad-press", button))) return;
  if (side) moveFocus(side);
  else if (button === "a") activate(document.activeElement);
  else if (!dialog) act(PAD_ACTIONS[button]);
  else if (button === "b" || button === "start") dialog.close();
}

/** A control that takes no tap just now takes no press either. @param {Element | null} control */
async function activate(control) {
  if (control instanceof HTMLSelectElement) {
    // A page cannot work the browser's own list, so A steps through the choices.
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (control instanceof HTMLInputElement && control.matches(TEXT_FIELD) && !control.readOnly) {
    (await import("../view/keypad.js")).typeInto(control);
  } else if (control instanceof HTMLElement && getComputedStyle(control).pointerEvents !== "none")
    control.click();
}
