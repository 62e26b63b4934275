// Sharing: a chart's address here and at puzz.link, its files, or a few lines of text.

import { showDialog } from "./dialogs.js";
import { find, findAll, make, setAttributes, setText } from "./dom.js";
import { wholeAddress } from "./whole-address.js";

const SELECTED = "It is selected: copy it from there.";

/**
 * @param {string} path Where the chart is on this site, with any title and author.
 * @param {string} link
 * @param {string} position The fragment that would send the player's marks, if there are any.
 */
export function share(path, link, position = "") {
  const here = wholeAddress(path);
  const report = find("#share [role=status]");
  const fields = /** @type {HTMLInputElement[]} */ (findAll("#share .field-row input"));
  [here, link].forEach((text, index) => {
    fields[index].value = text;
    findAll("#share .field-row button")[index].onclick = async () =>
      setText(report, await copyFrom(fields[index]));
  });
  for (const row of findAll("#share-position")) {
    const toggle = /** @type {HTMLInputElement} */ (find("input", row));
    row.hidden = !position;
    // Marks are never sent for having been sent last time.
    toggle.checked = false;
    toggle.onchange = () => {
      fields[0].value = toggle.checked ? here + position : here;
      setText(report, "");
    };
  }
  pointLinksAt(link, new URL(here).searchParams);
  setText(report, "");
  showDialog("share");
}

/** The downloads, and the way to the editor. @param {string} link @param {URLSearchParams} query */
function pointLinksAt(link, query) {
  const credit = [...query].filter(([name]) => name === "title" || name === "author");
  /** @param {Record<string, string>} fields */
  const search = (fields) => `?${new URLSearchParams([...Object.entries(fields), ...credit])}`;
  const { route } = find("#downloads").dataset;
  for (const file of findAll("#downloads a"))
    setAttributes(file, { href: route + search({ puzzle: link, format: `${file.dataset.format}` }) });
  const editor = /** @type {HTMLAnchorElement | null} */ (document.querySelector("#share-editor"));
  if (editor) editor.search = search({ link });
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

/** Returns what to say about it. @param {HTMLInputElement} field */
export const copyFrom = async (field) => ((await copy(field)) ? "Copied." : SELECTED);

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

/** @param {string} name @param {string} type @param {string | Blob} content */
export function saveAsFile(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
