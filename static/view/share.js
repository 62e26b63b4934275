// Sharing: a chart's address here and at puzz.link, or a few lines of text.

import { showDialog } from "./dialogs.js";
import { find, findAll, setText } from "./dom.js";

const SELECTED = "It is selected: copy it from there.";

/** @param {string} path Where the chart is on this site. @param {string} link */
export function share(path, link) {
  const links = [location.origin + path, link];
  const report = find("#share [role=status]");
  findAll("#share .field-row").forEach((row, index) => {
    const field = /** @type {HTMLInputElement} */ (find("input", row));
    field.value = links[index];
    find("button", row).onclick = async () => {
      setText(report, (await copy(field)) ? "Copied." : SELECTED);
    };
  });
  const editor = /** @type {HTMLAnchorElement | null} */ (document.querySelector("#share-editor"));
  if (editor) editor.search = `${new URLSearchParams({ link })}`;
  setText(report, "");
  showDialog("share");
}

/** Hands text to the system's share sheet, or failing that shows it and copies it. @param {string} text */
export async function shareText(text) {
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return;
  }
  const field = /** @type {HTMLTextAreaElement} */ (find("textarea", showDialog("share-result")));
  const copyIt = async () =>
    setText(
      find("#share-result [role=status]"),
      (await copy(field)) ? "Copied. Paste it anywhere." : SELECTED,
    );
  field.value = text;
  find("#copy-result").onclick = copyIt;
  await copyIt();
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, but may still copy a selection.
    const button = /** @type {HTMLElement} */ (document.activeElement);
    field.focus();
    field.select();
    const copied = document.execCommand("copy");
    if (copied) button.focus();
    return copied;
  }
}
