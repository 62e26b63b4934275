// The chart's address here and at puzz.link, each with a button that copies it.

import { showDialog } from "./dialogs.js";
import { find, findAll, setText } from "./dom.js";

/** @param {string} path Where the chart is on this site. @param {string} link */
export function share(path, link) {
  const links = [location.origin + path, link];
  const report = find("#share [role=status]");
  findAll("#share .field-row").forEach((row, index) => {
    const field = /** @type {HTMLInputElement} */ (find("input", row));
    field.value = links[index];
    find("button", row).onclick = async () => {
      setText(report, (await copy(field)) ? "Copied." : "The link is selected: copy it from there.");
    };
  });
  const editor = /** @type {HTMLAnchorElement | null} */ (document.querySelector("#share-editor"));
  if (editor) editor.search = `${new URLSearchParams({ link })}`;
  setText(report, "");
  showDialog("share");
}

/** @param {HTMLInputElement} field */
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
