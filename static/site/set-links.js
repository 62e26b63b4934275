// Keeping hold of a set's links: copying them, and those that this browser remembers.

import { address } from "../net/api.js";
import { find, setText } from "../view/dom.js";
import { copyFrom } from "../view/share.js";

/** @typedef {{id: string, title: string, secret: string, at: number}} Known A player's secret is "". */

const PREFIX = "atlas:set:";

/** @param {Pick<Known, "id" | "secret">} set */
export const secretAddress = ({ id, secret }) => address(`sets/${id}/edit#${secret}`);

/** The one that was opened last comes first. @returns {Known[]} */
export function knownSets() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return names
      .map((name) => ({ ...JSON.parse(localStorage[name]), id: name.slice(PREFIX.length) }))
      .sort((a, b) => b.at - a.at);
  } catch {
    return [];
  }
}

/**
 * Null forgets the set. Returns whether the browser allowed it.
 * @param {string} id @param {Pick<Known, "title" | "secret"> | null} set
 */
export function keepSet(id, set) {
  try {
    if (set) localStorage.setItem(PREFIX + id, JSON.stringify({ version: 1, ...set, at: Date.now() }));
    else localStorage.removeItem(PREFIX + id);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id */
export const secretOf = (id) => knownSets().find((set) => set.id === id)?.secret ?? "";

/** So that a player finds the set again. @param {string} id @param {string} title */
export const noteVisit = (id, title) => keepSet(id, { title, secret: secretOf(id) });

/** @param {string} id A field made by the `copy_field` macro. */
export async function copyField(id) {
  const field = /** @type {HTMLInputElement} */ (find(`#${id}`));
  setText(find(`.copy-field:has(#${id}) [role=status]`), await copyFrom(field));
}
