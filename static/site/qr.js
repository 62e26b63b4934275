// A QR code for a link, or else the reason why there is none.

import { request } from "../net/api.js";
import { drawing, make, setAttributes } from "../view/dom.js";

/** @import { ApiError } from "../net/api.js" */

/** @param {HTMLElement} holder @param {string} link From `wholeAddress`. */
export async function showQr(holder, link) {
  holder.replaceChildren();
  try {
    const { size, path } = await request("internal/qr", { address: link });
    const code = drawing(`0 0 ${size} ${size}`, { modules: path });
    setAttributes(code, { role: "img", "aria-label": "QR code", "aria-hidden": false });
    holder.replaceChildren(code);
  } catch (error) {
    holder.replaceChildren(make("p", { role: "status" }, /** @type {ApiError} */ (error).message));
  }
}
