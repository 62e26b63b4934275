// Handing things on: a chart's addresses and files, a few lines of text, a link to copy, or a QR code.

import { say } from "../core/messages.js";
import { ApiError, noServer, request } from "../net/api.js";
import { showDialog } from "../view/dialogs.js";
import { drawing, find, findAll, make, setAttributes, setText } from "../view/dom.js";
import { showFailure } from "./notices.js";

const SELECTED = say("It is selected: copy it from there.");

/**
 * @param {string} path Where the chart is on this site, with any title and author.
 * @param {string} link
 * @param {string} position The fragment that would send the player's marks, if there are any.
 * @param {string} frame The HTML that embeds it, which only some pages have a field for.
 */
export function share(path, link, position = "", frame = "") {
  const here = wholeAddress(path);
  const report = find("#share [role=status]");
  const fields = /** @type {HTMLInputElement[]} */ (findAll("#share .field-row input"));
  [here, link, frame].slice(0, fields.length).forEach((text, index) => {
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

/** Returns what to say about it. @param {HTMLInputElement | HTMLTextAreaElement} field */
export const copyFrom = async (field) => ((await copy(field)) ? say("Copied.") : SELECTED);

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

/** Where other people reach the site: the address that the host has stated, or else this page's. */
export const siteOrigin = () => document.body.dataset.origin ?? location.origin;

/** A link to hand on. @param {string} path From the first slash, as `address` gives it. */
export const wholeAddress = (path) => siteOrigin() + path;

const PATIENCE_MS = 20_000;
const LARGEST_PIXELS = 1440;

/** As plain links they would fail in silence. */
export function wireDownloads() {
  const report = find("#share [role=status]");
  for (const link of /** @type {HTMLAnchorElement[]} */ (findAll("#downloads a")))
    link.onclick = async (event) => {
      event.preventDefault();
      setText(report, "");
      await download(new URL(link.href)).catch((cause) => {
        showFailure(report, cause instanceof ApiError ? cause : noServer());
      });
    };
}

/** @param {URL} url */
async function download(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new ApiError((await response.json()).detail, response.status);
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const name = /UTF-8''(.*)/.exec(disposition) ?? /"(.*?)"/.exec(disposition);
  // A captive portal has answered.
  if (!name) throw noServer();
  const file = (await paintedHere(url)) ?? (await response.blob());
  saveAsFile(decodeURIComponent(name[1]), file.type, file);
}

/**
 * The server's font has only English letters, so a PNG that needs others is painted from the SVG.
 * @param {URL} url @returns {Promise<Blob | null>}
 */
async function paintedHere(url) {
  const { searchParams: query } = url;
  const credit = [...query.getAll("title"), ...query.getAll("author")].join("");
  if (query.get("format") !== "png" || /^[ -~]*$/.test(credit)) return null;
  query.set("format", "svg");
  const picture = Object.assign(new Image(), { src: url.href });
  await picture.decode();
  const scale = Math.min(2, LARGEST_PIXELS / picture.width);
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: picture.width * scale, height: picture.height * scale });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((done) => canvas.toBlob(done));
}

/** A QR code, or else the reason why there is none. @param {HTMLElement} holder @param {string} link From `wholeAddress`. */
export async function showQr(holder, link) {
  holder.replaceChildren();
  try {
    const { size, path } = await request("internal/qr", { address: link });
    const code = drawing(`0 0 ${size} ${size}`, { modules: path });
    setAttributes(code, { role: "img", "aria-label": say("QR code"), "aria-hidden": false });
    holder.replaceChildren(code);
  } catch (error) {
    holder.replaceChildren(make("p", { role: "status" }, /** @type {ApiError} */ (error).message));
  }
}

/** @param {string} id A field made by the `copy_field` macro. */
export async function copyField(id) {
  const field = /** @type {HTMLInputElement} */ (find(`#${id}`));
  setText(find(`.copy-field:has(#${id}) [role=status]`), await copyFrom(field));
}
