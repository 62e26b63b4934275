// Keeping hold of a set's links: copying them, and those that this browser remembers.

import { address } from "../net/api.js";
import { RECEIPT_GOOD_MS } from "../state/save.js";
import { find, setText } from "../view/dom.js";
import { copyFrom } from "../view/share.js";
import { isSynced, store } from "./saves.js";

/**
 * @typedef {object} Known
 * @property {string} id
 * @property {string} title
 * @property {boolean} [inHistory] Its secret link has been opened here, which a browser's history records.
 * @property {string} [next] A new secret that the server may have taken without its answer arriving.
 * @property {string} [secret] Where the last release kept it.
 * @property {Record<string, string>} opened The path of each puzzle that was opened in the set, by its key.
 * @property {number} at When it was last opened.
 * @property {string[]} [gone] Its pages that were not found, until one is opened again.
 */

const PREFIX = "atlas:set:";

/** It holds no secret, so that following it leaves none in the history. @param {string} id */
export const makerAddress = (id) => address(`sets/${id}/edit`);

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
    const { secret, inHistory, next, opened = {} } = knownSet(id) ?? {};
    const lasting = { version: 1, secret, inHistory, next, at: Date.now() };
    const entry = { ...lasting, ...set, opened: { ...opened, ...set?.opened } };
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
export function knownSet(id) {
  try {
    return { ...JSON.parse(localStorage.getItem(PREFIX + id) ?? ""), id };
  } catch {}
}

/** Moves the last release's secrets into the store, from where they travel. */
export function gatherSecrets() {
  for (const { id, title, secret, at, gone } of knownSets()) {
    if (secret && (store.read("maker", id) || keepSecret({ id, title, at: 0 }, secret)) && store.flush())
      keepSet(id, { title, at, gone, secret: undefined, inHistory: true });
  }
}

/** Empty if this browser is not its maker's. @param {string} id */
export function secretOf(id) {
  gatherSecrets();
  return store.read("maker", id)?.secret ?? "";
}

/**
 * Returns whether it will outlive the page.
 * @param {{id: string, title: string, at: number}} set As the server gave it for this secret.
 * @param {string} secret
 */
export function keepSecret({ id, title, at }, secret) {
  const known = store.read("maker", id);
  if (known?.secret !== secret || known.title !== title)
    store.set("maker", id, { title, secret, at: known ? Math.max(at, known.at + 1) : at });
  return store.flush();
}

/** Under sync a blank takes the secret's place, or the other devices would send it back. @param {string} id */
export function forgetSet(id) {
  const known = store.read("maker", id);
  store.set("maker", id, known && isSynced() ? { title: "", secret: "", at: known.at + 1 } : null);
  store.flush();
  keepSet(id, null);
}

/** Those that were opened here, and then those that were made on another device. */
export function listedSets() {
  gatherSecrets();
  const made = store.all("maker").flatMap(([id, { title, secret }]) => (secret ? [{ id, title }] : []));
  return [...new Map([...knownSets(), ...made].map(({ id, title }) => [id, { id, title }])).values()];
}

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
