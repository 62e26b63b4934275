// The Share dialog's downloads. As plain links they would fail in silence.

import { ApiError, noServer } from "../net/api.js";
import { onceMended } from "../net/reach.js";
import { find, findAll, setText } from "../view/dom.js";
import { saveAsFile } from "../view/share.js";

const PATIENCE_MS = 20_000;
const LARGEST_PIXELS = 1440;

export function wireDownloads() {
  const report = find("#share [role=status]");
  for (const link of /** @type {HTMLAnchorElement[]} */ (findAll("#downloads a")))
    link.onclick = async (event) => {
      event.preventDefault();
      setText(report, "");
      await download(new URL(link.href)).catch((cause) => {
        const error = cause instanceof ApiError ? cause : noServer();
        setText(report, error.message);
        onceMended(error, () => report.textContent === error.message && setText(report, ""));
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
