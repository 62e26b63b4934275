// Turns key presses into named actions.

/** @typedef {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">} Key */

/** Keys that speak to the board, and mean something else on a button. @type {Record<string, string>} */
const BOARD_KEYS = {
  Enter: "apply",
  " ": "apply",
  Delete: "erase",
  Backspace: "erase",
  Home: "row-start",
  End: "row-end",
};

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };

/**
 * Single characters, which the player may switch off.
 * @type {Record<string, string>}
 */
export const LETTERS = {
  x: "blank",
  m: "mode",
  h: "hint",
  w: "why",
  t: "try",
  o: "note",
  k: "keep",
  d: "discard",
  z: "undo",
  y: "redo",
  r: "restart",
  n: "restart",
  c: "check",
  p: "pause",
  f: "fit",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
};

/** A held key repeats only these: a held Space would flicker its cell. */
export const REPEATING = new Set(["move", "undo", "redo", "zoom-in", "zoom-out"]);

/**
 * The action for a key and its value, or null if the key is the browser's.
 * @param {Key} event
 * @param {{letters: Record<string, string>, onBoard: boolean}} situation
 * @returns {[string, string?] | null}
 */
export function actionForKey(event, { letters, onBoard }) {
  const key = keyOf(event);
  const letter = letterOf(key, event.code);
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) {
    if (letter === "z") return [event.shiftKey ? "redo" : "undo"];
    if (letter === "y" && event.ctrlKey) return ["redo"];
    return onBoard && (key === "Home" || key === "End")
      ? [key === "Home" ? "first-cell" : "last-cell"]
      : null;
  }
  if (key === "Escape") return ["back"];
  if (key in ARROWS) return [event.shiftKey ? "shift-move" : "move", ARROWS[key]];
  if (key in BOARD_KEYS) return onBoard ? [BOARD_KEYS[key]] : null;
  if (/^[\d?>]$/.test(key)) return onBoard ? ["type", key] : null;
  // X marks the cursor's cell, which must then have the focus.
  return letter in letters && (onBoard || letter !== "x") ? [letters[letter]] : null;
}

/** With an IME on, a digit comes in full width, or only as its key's place. @param {Key} event */
function keyOf({ key, code }) {
  if (key === "Process") return /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key;
  return key.normalize("NFKC");
}

/** On a layout without Latin letters, a key stands for the one in its place. @param {string} key @param {string} code */
function letterOf(key, code) {
  const latin = /^[ -~]$/.test(key) || !code.startsWith("Key");
  return (latin ? key : code.slice("Key".length)).toLowerCase();
}

/** Whether an IME is using the key. Safari ends the composition first, and tells only by this code. @param {KeyboardEvent} event */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;
