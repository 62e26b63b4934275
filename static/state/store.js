// Entries in localStorage. Whatever cannot be stored lives on in memory, and what cannot be read is kept.

import { decode, encode, isNewer } from "./formats.js";

/** @import { Entries, Kind } from "./formats.js" */
/** @typedef {"blocked" | "full" | "damaged" | "newer"} Trouble */
/**
 * @typedef {{text: string | null, value: any, locked?: boolean, unsaved?: boolean}} Slot `text` is storage's
 *   own.
 */

const PREFIX = "atlas:";

export class Store {
  /** What has gone wrong with storage, if anything. @type {Trouble | null} */
  trouble = null;
  onTrouble = () => {};
  /** @type {Map<string, Slot>} */
  #slots = new Map();
  #storage;

  /** @param {() => Storage} storage A function, because merely touching localStorage can throw. */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * Always as storage has it now, so another tab's work is seen.
   * @template {Kind} K
   * @param {K} kind
   * @returns {Entries[K] | null}
   */
  read(kind, key = "") {
    return this.#slot(kind, key).value;
  }

  /**
   * Returns whether the value will outlive the page.
   * @template {Kind} K
   * @param {K} kind
   * @param {string} key
   * @param {Entries[K]} value
   */
  write(kind, key, value) {
    const slot = this.#slot(kind, key);
    slot.value = value;
    if (slot.locked) return false;
    const text = JSON.stringify(encode(value));
    slot.unsaved = !this.#put(nameOf(kind, key), text);
    if (slot.unsaved) return false;
    slot.text = text;
    if (this.trouble === "full" && ![...this.#slots.values()].some((other) => other.unsaved))
      this.#report(null);
    return true;
  }

  /**
   * Moves an entry out of the way, and returns whether it could be kept.
   * @param {Kind} kind
   * @param {string} key
   */
  setAside(kind, key) {
    const { text } = this.#slot(kind, key);
    return text !== null && this.#setAside(nameOf(kind, key), text);
  }

  /** The keys that have an entry of this kind. @param {Kind} kind */
  keys(kind) {
    const stored = this.#guarded((storage) => Object.keys(storage)) ?? [];
    const start = nameOf(kind, "");
    return [...new Set([...stored, ...this.#slots.keys()])]
      .filter((name) => name.startsWith(start))
      .map((name) => name.slice(start.length))
      .filter((key) => this.read(kind, key));
  }

  /** @param {Kind} kind @param {string} key */
  #slot(kind, key) {
    const name = nameOf(kind, key);
    const text = this.#guarded((storage) => storage.getItem(name));
    let slot = this.#slots.get(name);
    // What could not be looked at must not be written over.
    if (text === undefined) slot = { text: null, value: slot?.value ?? null, locked: true };
    else if (text !== slot?.text) slot = text === null ? { text, value: null } : this.#load(kind, key, text);
    this.#slots.set(name, slot);
    return slot;
  }

  /** @param {Kind} kind @param {string} key @param {string} text @returns {Slot} */
  #load(kind, key, text) {
    const stored = parse(text);
    const value = decode(kind, key, stored);
    if (value) return { text, value };
    const movedAside = !isNewer(stored) && this.#setAside(nameOf(kind, key), text);
    this.#report(isNewer(stored) ? "newer" : "damaged");
    return movedAside ? { text: null, value } : { text, value, locked: true };
  }

  /** @param {string} name @param {string} text */
  #setAside(name, text) {
    let copy = 1;
    const aside = () => `${PREFIX}aside:${copy}:${name}`;
    while (typeof this.#guarded((storage) => storage.getItem(aside())) === "string") copy++;
    if (!this.#put(aside(), text)) return false;
    this.#guarded((storage) => storage.removeItem(name));
    return true;
  }

  /** @param {string} name @param {string} text */
  #put(name, text) {
    const stored = this.#guarded((storage) => {
      storage.setItem(name, text);
      return true;
    });
    return stored === true;
  }

  /** Undefined if storage throws. @template T @param {(storage: Storage) => T} use */
  #guarded(use) {
    try {
      return use(this.#storage());
    } catch (error) {
      this.#report(/** @type {Error} */ (error)?.name === "QuotaExceededError" ? "full" : "blocked");
    }
  }

  /** @param {Trouble | null} trouble */
  #report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.onTrouble();
  }
}

/** @param {Kind} kind @param {string} key */
const nameOf = (kind, key) => `${PREFIX}${kind}:${key}`;

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
