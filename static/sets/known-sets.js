// The sets that this browser has opened or made, with their secrets. Other features use sets through this.

import { KNOWN_SET } from "../core/saves/formats.js";
import { parsed } from "../core/saves/validate.js";
import { address } from "../net/api.js";
import { isSynced, store } from "../site/saves.js";

/**
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {string} secret
 * @property {number} joined By the server's clock.
 * @property {number} since When they last took the device.
 * @property {string[]} helped The keys of the browser's own boards on which they had help before then.
 */
/**
 * @typedef {object} Known
 * @property {string} id
 * @property {string} title
 * @property {boolean} [inHistory] Its secret link has been opened here, which a browser's history records.
 * @property {string} [next] A new secret that the server may have taken without its answer arriving.
 * @property {string[]} [replaced] Its earlier secrets, one of which a restored database may want again.
 * @property {Record<string, string>} opened The path of each puzzle that was opened without joining, by its key.
 * @property {Player | null} [player] Who has joined it in this browser.
 * @property {Player[]} [earlier] Those who have handed the device on.
 * @property {string} [joining] The secret of a join whose answer may have been lost.
 * @property {number} at When it was last opened.
 * @property {string[]} [gone] Its pages that were not found, until one is opened again.
 */

/** It holds no secret, so that following it leaves none in the history. @param {string} id */
export const makerAddress = (id) => address(`sets/${id}/edit`);

/** The one that was opened last comes first. @returns {Known[]} */
export const knownSets = () =>
  store
    .names(KNOWN_SET)
    .flatMap((name) => knownSet(name.slice(KNOWN_SET.length)) ?? [])
    .sort((a, b) => b.at - a.at);

/** @param {string} id @param {Partial<Known>} news */
export function keepSet(id, news) {
  const { gone: _, ...known } = parsed(store.note(KNOWN_SET + id)) ?? {};
  store.setNote(
    KNOWN_SET + id,
    JSON.stringify({ opened: {}, ...known, version: 1, at: Date.now(), ...news }),
  );
}

/**
 * Stops leading to a page that has gone, and returns the key of the puzzle that was opened there. The secret
 * stays, since a host may yet restore the set.
 * @param {string} id @param {string} tag "" for the set's own page.
 */
export function dropPath(id, tag) {
  const known = knownSet(id);
  const path = ["sets", id, tag].filter(Boolean).join("/");
  if (known) keepSet(id, { gone: [...new Set([...(known.gone ?? []), path])] });
  return Object.keys(known?.opened ?? {}).find((key) => known?.opened[key] === path);
}

/** @param {string} id @returns {Known | undefined} */
export function knownSet(id) {
  const known = parsed(store.note(KNOWN_SET + id));
  return known ? { ...known, id } : undefined;
}

/** Empty if this browser is not its maker's. @param {string} id */
export const secretOf = (id) => store.read("maker", id)?.secret ?? "";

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
  const { player, earlier = [] } = knownSet(id) ?? {};
  for (const each of player ? [player, ...earlier] : earlier) eraseBoards(each);
  store.setNote(KNOWN_SET + id, null);
}

/** Those that were opened here, and then those that were made on another device, unless one has forgotten them. */
export function listedSets() {
  const made = store.all("maker").flatMap(([id, { title, secret }]) => (secret ? [{ id, title }] : []));
  const opened = knownSets().filter(({ id }) => store.read("maker", id)?.secret !== "");
  return [...new Map([...opened, ...made].map(({ id, title }) => [id, { id, title }])).values()];
}

/** As far as this browser has heard. @param {Known} set @param {string | undefined} path */
export const isThere = ({ gone = [] }, path) => path && !gone.some((lost) => path.startsWith(lost));

/** Where a player's boards are kept, apart from the browser's own and from every other player's. @param {{id: string}} player */
export const scopeOf = ({ id }) => `atlas:player:${id}:`;

/** @param {Player} player */
export function eraseBoards(player) {
  for (const name of store.names(scopeOf(player))) store.setNote(name, null);
}
