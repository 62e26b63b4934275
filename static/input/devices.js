// Sends keys, controller buttons and clicks to whatever has the focus: a dialog, the board or the page.

import { SIDES } from "../core/board/grid.js";
import { openDialog } from "../view/dialogs.js";
import { TabMemory } from "../view/tab-memory.js";
import { act } from "./actions.js";
import { guardAgainstDoubleTaps, isEcho } from "./double-tap.js";
import { moveFocus } from "./focus.js";
import { watchGamepads } from "./gamepad.js";
import { actionForKey, isComposing, LETTERS, REPEATING } from "./keyboard.js";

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
const TEXT_FIELD = "input[type=text], textarea";
/** @type {TabMemory<string>} */
const lastDevice = new TabMemory("device");

const pageLetters = { ...LETTERS };

/** Gives single keys this page's own meanings. @param {Record<string, string>} letters */
export const bindLetters = (letters) => void Object.assign(pageLetters, letters);

/** @param {() => boolean} lettersAreOn */
export function watchDevices(lettersAreOn) {
  noteDevice(lastDevice.get() ?? (matchMedia("(pointer: coarse)").matches ? "touch" : "mouse"));
  addEventListener(
    "pointerdown",
    ({ pointerType }) => noteDevice(pointerType === "mouse" ? "mouse" : "touch"),
    true,
  );
  addEventListener("keydown", (event) => onKey(event, lettersAreOn()));
  addEventListener("click", onClick);
  watchGamepads(onPad);
  guardAgainstDoubleTaps();
}

/** Prompts follow the device last used, from page to page. @param {string} device */
function noteDevice(device) {
  if (document.documentElement.dataset.device === device) return;
  document.documentElement.dataset.device = device;
  lastDevice.set(device);
}

export const usingPad = () => document.documentElement.dataset.device === "pad";

export const usingTouch = () => document.documentElement.dataset.device === "touch";

export const usingPointer = () => ["mouse", "touch"].includes(document.documentElement.dataset.device ?? "");

function onBoard() {
  const focus = document.activeElement ?? document.body;
  return Boolean(
    focus === document.body ? document.querySelector("[role=grid]") : focus.closest("[role=grid]"),
  );
}

/** @param {KeyboardEvent} event @param {boolean} letters */
function onKey(event, letters) {
  const typing = /** @type {Element} */ (event.target).matches?.(`${TEXT_FIELD}, select`);
  // The Enter that picks a word must not send its form.
  if (typing && isComposing(event))
    return void (event.key === "Enter" && !event.isComposing && event.preventDefault());
  if (typing && event.key === "Escape" && !openDialog()) act("to-board");
  if (typing || !event.key) return;
  noteDevice("keys");
  if (isEcho(event.key, onBoard()) && (event.key === "Enter" || event.key === " "))
    return event.preventDefault();
  if (openDialog()) return;
  const [action, value] =
    actionForKey(event, { letters: letters ? pageLetters : {}, onBoard: onBoard() }) ?? [];
  if (!action) return;
  if ((event.repeat && !REPEATING.has(action)) || act(action, value)) event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const button = /** @type {Element} */ (event.target).closest("[data-action]");
  if (!(button instanceof HTMLElement) || button.matches("[aria-disabled=true]")) return;
  if (!("stays" in button.dataset)) button.closest("dialog")?.close();
  // Otherwise the next Space would press the button again, not mark a cell.
  if (event.detail > 0 || usingPad()) act("to-board");
  act(button.dataset.action ?? "", button.dataset.value);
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
