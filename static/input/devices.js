// Sends keys and clicks to whatever has the focus: a dialog, the board or the page.

import { openDialog } from "../view/dialogs.js";
import { TabMemory } from "../view/tab-memory.js";
import { act, catchUp } from "./actions.js";
import { guardAgainstDoubleTaps, isEcho } from "./double-tap.js";
import { actionForKey, isComposing, LETTERS, REPEATING } from "./keyboard.js";

export const TEXT_FIELD = "input[type=text], textarea";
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
  // A page that is going may paint no other frame.
  for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, catchUp, true);
  guardAgainstDoubleTaps();
}

/** Prompts follow the device last used, from page to page. @param {string} device */
export function noteDevice(device) {
  if (document.documentElement.dataset.device === device) return;
  document.documentElement.dataset.device = device;
  lastDevice.set(device);
}

export const usingPad = () => document.documentElement.dataset.device === "pad";

export const usingTouch = () => document.documentElement.dataset.device === "touch";

export const usingPointer = () => ["mouse", "touch"].includes(document.documentElement.dataset.device ?? "");

export function onBoard() {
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

/** A browser lists a controller only after its first press. @param {(pads: Gamepad[]) => void} use */
export function onceThereIsAPad(use) {
  const timer = setInterval(look, 200);
  addEventListener("gamepadconnected", look);
  look();

  function look() {
    const pads = connectedPads();
    if (pads.length === 0 && !usingPad()) return;
    clearInterval(timer);
    removeEventListener("gamepadconnected", look);
    use(pads);
  }
}

export function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad && pad.connected !== false ? [pad] : []));
  } catch {
    return [];
  }
}
