// The paste box: reads a link, an address or a puzzle file, and keeps the text to be mended if it cannot.

import { request } from "../net/api.js";
import { onceMended } from "../net/reach.js";
import { textOf } from "../state/text.js";
import { find, setAttributes, setText } from "../view/dom.js";

/** @import { Layout } from "../state/puzzle.js" */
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

  /** @param {string} text @param {string} source Goes before a problem. */
  async function open(text, source = "") {
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    report("");
    await request("internal/read", { text }).then(
      (opened) => {
        form.closest("dialog")?.close();
        use(opened);
      },
      (error) => {
        report(source + error.message);
        onceMended(error, () => find("#link-problem").textContent === source + error.message && report(""));
      },
    );
    form.ariaBusy = "false";
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    open(box.value);
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  find("#choose-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    if (file.size > LARGEST_FILE) report(`“${file.name}” is too large to be a puzzle: the limit is 1 MB.`);
    // Only an author's name or a comment could be in another encoding, and the puzzle opens without them.
    else await open(await textOf(file, { fatal: false }), `“${file.name}”: `);
    picker.value = "";
  });
}
