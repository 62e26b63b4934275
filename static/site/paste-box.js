// The paste box: reads a link, an address or a puzzle file, and keeps the text to be mended if it cannot.

import { say } from "../core/messages.js";
import { isComposing } from "../input/keyboard.js";
import { request } from "../net/api.js";
import { onceMended } from "../net/retry.js";
import { find, setAttributes, setText, textOf } from "../view/dom.js";

/** @import { Layout } from "../core/board/puzzle.js" */
/** @import { Spoilable } from "./spoilers.js" */
/**
 * @typedef {object} Opened
 * @property {string} path With any title and author.
 * @property {Layout & {game: string}} layout
 * @property {Spoilable} chart
 * @property {string} notice
 * @property {string} title "" if there is none, and likewise the author.
 * @property {string} author
 */

const LARGEST_FILE = 1e6;

/** @param {(opened: Opened) => void} use */
export function wirePasteBox(use) {
  const form = /** @type {HTMLFormElement} */ (find("#paste"));
  const box = /** @type {HTMLTextAreaElement} */ (find("textarea", form));
  const picker = /** @type {HTMLInputElement} */ (find("[type=file]", form));

  /** @param {string} problem */
  function report(problem) {
    setText(find("#link-problem"), problem);
    setAttributes(box, { "aria-invalid": problem !== "" });
  }

  /** @param {string} text @param {string} [name] That of its file. */
  async function open(text, name) {
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    report("");
    await request("internal/read", { text }).then(
      (opened) => {
        form.closest("dialog")?.close();
        use(opened);
      },
      (error) => {
        const problem = name ? say("“{name}”: {problem}", { name, problem: error.message }) : error.message;
        report(problem);
        onceMended(error, () => find("#link-problem").textContent === problem && report(""));
      },
    );
    form.ariaBusy = "false";
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    open(box.value);
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || isComposing(event)) return;
    event.preventDefault();
    form.requestSubmit();
  });
  find("#choose-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    if (file.size > LARGEST_FILE)
      report(say("“{name}” is too large to be a puzzle: the limit is 1 MB.", { name: file.name }));
    else await open(await textOf(file), file.name);
    picker.value = "";
  });
}
