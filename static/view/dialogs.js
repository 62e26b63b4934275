// The browser's own modal dialogs, which trap the focus, give it back, and close on Escape.

import { find, findAll } from "./dom.js";

/** The dialog on top, if any. */
export const openDialog = () => /** @type {HTMLDialogElement | undefined} */ (findAll("dialog[open]").at(-1));

/** @param {string} id */
export function showDialog(id) {
  const dialog = /** @type {HTMLDialogElement} */ (find(`dialog#${id}`));
  if (dialog.open) return dialog;
  dialog.returnValue = "";
  dialog.showModal();
  dialog.scrollTop = 0;
  // Only the backdrop reports the dialog itself as the target: its padding belongs to a child.
  dialog.onpointerdown = (down) => {
    dialog.onclick = (click) => {
      if (down.target === dialog && click.target === dialog) dialog.close();
    };
  };
  return dialog;
}

/**
 * Shows a question, and gives the value of the button chosen, or "" for Cancel.
 * @param {string} id @returns {Promise<string>}
 */
export function ask(id) {
  const dialog = showDialog(id);
  return new Promise((answer) => {
    // Submit comes at once, where close would wait a frame and let the next key overtake the answer.
    dialog.onsubmit = ({ submitter }) => {
      dialog.close();
      answer(submitter?.getAttribute("value") ?? "");
    };
    dialog.onclose = () => dialog.open || answer("");
  });
}
