// Keeping hold of a set's links: copying them, and those that this browser remembers.

import { address } from "../net/api.js";
import { RECEIPT_GOOD_MS } from "../state/save.js";
import { find, setText } from "../view/dom.js";
import { copyFrom } from "../view/share.js";

/**
 * @typedef {object} Known
 * @property {string} id
 * @property {string} title
 * @property {string} secret "" for a player.
 * @property {Record<string, string>} opened The path of each puzzle that was opened in the set, by its key.
 * @property {number} at When it was last opened.
 * @property {string[]} [gone] Its pages that were not found, until one is opened again.
 */

const PREFIX = "atlas:set:";

/** @param {Pick<Known, "id" | "secret">} set */
export const secretAddress = ({ id, secret }) => address(`sets/${id}/edit#${secret}`);

/** The one that was opened last comes first. @returns {Known[]} */
export function knownSets() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return names.flatMap((name) => knownSet(name.slice(PREFIX.length)) ?? []).sort((a, b) => b.at - a.at);
  } catch {
    return [];
  }
}

/**
 * Null forgets the set. Returns whether the browser allowed it.
 * @param {string} id @param {Partial<Known> | null} set What is new about it.
 */
export function keepSet(id, set) {
  try {
    const { secret = "", opened = {} } = knownSet(id) ?? {};
    const entry = { version: 1, secret, ...set, opened: { ...opened, ...set?.opened }, at: Date.now() };
    if (set) localStorage.setItem(PREFIX + id, JSON.stringify(entry));
    else localStorage.removeItem(PREFIX + id);
    return true;
  } catch {
    return false;
  }
}

/**
 * Stops leading to a page that has gone, and returns the key of the puzzle that was opened there. The secret
 * stays, since a host may yet restore the set.
 * @param {string} id @param {string} tag "" for the set's own page.
 */
export function dropPath(id, tag) {
  const known = knownSet(id);
  const path = ["sets", id, tag].filter(Boolean).join("/");
  if (known) keepSet(id, { title: known.title, gone: [...new Set([...(known.gone ?? []), path])] });
  return Object.keys(known?.opened ?? {}).find((key) => known?.opened[key] === path);
}

/** @param {string} id @returns {Known | undefined} */
function knownSet(id) {
  try {
    return { ...JSON.parse(localStorage.getItem(PREFIX + id) ?? ""), id };
  } catch {}
}

/** @param {string} id */
export const secretOf = (id) => knownSet(id)?.secret ?? "";

/**
 * Where a puzzle was lately opened in a set. After a day no time can go on the table, and the set may be gone.
 * @param {string} key
 */
export const pathInSet = (key) =>
  knownSets().find((set) => Date.now() - set.at < RECEIPT_GOOD_MS && isThere(set, set.opened?.[key]))?.opened[
    key
  ];

/** As far as this browser has heard. @param {Known} set @param {string | undefined} path */
export const isThere = ({ gone = [] }, path) => path && !gone.some((lost) => path.startsWith(lost));

/** @param {string} id A field made by the `copy_field` macro. */
export async function copyField(id) {
  const field = /** @type {HTMLInputElement} */ (find(`#${id}`));
  setText(find(`.copy-field:has(#${id}) [role=status]`), await copyFrom(field));
}
