// An on-screen keyboard, so that a controller can fill in a text field.

import { say } from "../core/messages.js";
import { showDialog } from "./dialogs.js";
import { find, make } from "./dom.js";

const KEYS = "1234567890qwertyuiopasdfghjkl-zxcvbnm./+";

/** @param {HTMLInputElement} field */
export function typeInto(field) {
  const shown = find("#keypad output");
  // A name begins with a capital; a link has none.
  let capital = field.value === "" && field.autocapitalize === "words";

  /** @param {string} label @param {() => void} press */
  function key(label, press) {
    const button = make("button", { type: "button" }, label);
    button.addEventListener("click", () => {
      press();
      show();
    });
    return button;
  }
  /** @param {string} character */
  function type(character) {
    field.value += capital ? character.toUpperCase() : character;
    capital = false;
  }
  function show() {
    shown.textContent = field.value;
    find("#keypad .keycaps").classList.toggle("capital", capital);
  }

  const letters = [...KEYS].map((character) => key(character, () => type(character)));
  find("#keypad .keycaps").replaceChildren(...letters);
  find("#keypad .actions").replaceChildren(
    key(say("Shift"), () => {
      capital = !capital;
    }),
    key(say("Space"), () => type(" ")),
    key(say("Delete"), () => {
      field.value = [...field.value].slice(0, -1).join("");
    }),
    key(say("Done"), () => dialog.close()),
  );
  show();
  const dialog = showDialog("keypad");
  letters[KEYS.indexOf("a")].focus();
}
