// Keeping hold of a set's links: copying them, and the secret ones that this browser remembers.

import { address } from "../net/api.js";
import { find, setText } from "../view/dom.js";
import { copyFrom } from "../view/share.js";

/** @typedef {{id: string, title: string, secret: string}} Made */

const PREFIX = "atlas:set:";

/** @param {Pick<Made, "id" | "secret">} made */
export const secretAddress = ({ id, secret }) => address(`sets/${id}/edit#${secret}`);

/** @returns {Made[]} */
export function madeSets() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return names.map((name) => ({ ...JSON.parse(localStorage[name]), id: name.slice(PREFIX.length) }));
  } catch {
    return [];
  }
}

/**
 * Null forgets the set. Returns whether the browser allowed it.
 * @param {string} id @param {Omit<Made, "id"> | null} made
 */
export function keepSet(id, made) {
  try {
    if (made) localStorage.setItem(PREFIX + id, JSON.stringify({ version: 1, ...made }));
    else localStorage.removeItem(PREFIX + id);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id A field made by the `copy_field` macro. */
export async function copyField(id) {
  const field = /** @type {HTMLInputElement} */ (find(`#${id}`));
  setText(find(`.copy-field:has(#${id}) [role=status]`), await copyFrom(field));
}
