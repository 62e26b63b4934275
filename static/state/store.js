// Entries in localStorage. What cannot be stored lives on in memory until it can, and what cannot be read is
// kept.

import { decode, encode, FORMATS, isNewer, merge } from "./formats.js";
import { makeRoom } from "./room.js";

/** @import { Entries, Form, Kind } from "./formats.js" */
/** @typedef {"blocked" | "full" | "newer" | "damaged"} Trouble */
/**
 * @typedef {object} Slot
 * @property {Kind} kind
 * @property {string} key
 * @property {string[]} names Where storage may hold it: the name that is written, and those of earlier
 *   releases.
 * @property {(string | null)[]} texts What each held when last looked at.
 * @property {any} value
 * @property {"blocked" | "full" | "newer" | null} barred Why those names must not be written over.
 */

export class Store {
  onTrouble = () => {};
  /** @type {(kind: Kind) => void} */
  onChange = () => {};
  /** @type {Map<string, Slot>} */
  #slots = new Map();
  /** @type {Set<Slot>} */
  #unsaved = new Set();
  /** @type {Set<Trouble>} */
  #troubles = new Set();
  #storage;

  /** @param {() => Storage} storage A function, because merely touching localStorage can throw. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** The worst thing that is wrong with storage, if anything is. */
  get trouble() {
    return (
      /** @type {const} */ (["blocked", "full", "newer", "damaged"]).find((trouble) =>
        this.#troubles.has(trouble),
      ) ?? null
    );
  }

  /**
   * As storage has it now, so another tab's work is seen.
   * @template {Kind} K @param {K} kind @returns {Entries[K] | null}
   */
  read(kind, key = "") {
    return this.#look(this.#slot(kind, key)).value;
  }

  /** @template {Kind} K @param {K} kind @returns {[string, Entries[K]][]} Every entry whose key starts so. */
  all(kind, start = "") {
    return this.#keys(kind, start).flatMap((key) => {
      const value = this.read(kind, key);
      return value ? [/** @type {[string, Entries[K]]} */ ([key, value])] : [];
    });
  }

  /** Whether any entry's key starts so. It reads none of them. @param {Kind} kind @param {string} start */
  has(kind, start) {
    return this.#keys(kind, start).length > 0;
  }

  /**
   * Replaces what has just been read, ready for `flush`. Null removes it.
   * @template {Kind} K @param {K} kind @param {string} key @param {Entries[K] | null} value
   */
  set(kind, key, value) {
    const slot = this.#slot(kind, key);
    if (value === slot.value) return;
    slot.value = value;
    this.#unsaved.add(slot);
    this.onChange(kind);
  }

  /**
   * Writes whatever is not yet stored, from now or from earlier. Returns whether all will outlive the page.
   */
  flush() {
    let roomCanBeMade = true;
    const waiting = [...this.#unsaved];
    const others = () => this.all("chart").filter(([key]) => !waiting.some((slot) => slot.key === key));
    for (const slot of waiting) {
      while (!this.#persist(slot) && roomCanBeMade && this.trouble !== "blocked" && slot.barred !== "newer") {
        roomCanBeMade = makeRoom(others(), (key, save) => this.#shrink(key, save));
      }
    }
    this.#report(
      "full",
      [...this.#unsaved].some(({ barred }) => barred !== "newer" && barred !== "blocked"),
    );
    return this.#unsaved.size === 0;
  }

  /** @param {Kind} kind @param {string} start */
  #keys(kind, start) {
    const stored = this.#guarded((storage) => Object.keys(storage)) ?? [];
    const names = [...stored, ...[...this.#unsaved].map(({ names }) => names[0])];
    const keys = FORMATS[kind].forms.flatMap(({ prefix }) =>
      names.filter((name) => name.startsWith(prefix + start)).map((name) => name.slice(prefix.length)),
    );
    return [...new Set(keys)];
  }

  /** @param {Kind} kind @param {string} key */
  #slot(kind, key) {
    const names = FORMATS[kind].forms.map(({ prefix }) => prefix + key);
    const slot = this.#slots.get(names[0]) ?? { kind, key, names, texts: [], value: null, barred: null };
    this.#slots.set(names[0], slot);
    return slot;
  }

  /** Brings a slot up to date with storage. @param {Slot} slot */
  #look(slot) {
    const texts = this.#guarded((storage) => slot.names.map((name) => storage.getItem(name)));
    if (!texts) return Object.assign(slot, { texts: [], barred: "blocked" });
    if (slot.barred !== "full" && texts.every((text, index) => text === slot.texts[index])) return slot;

    const { kind, key } = slot;
    // Another page may have been the one to find the damage.
    const lost = kind === "chart" && slot.texts.length === 0 && texts.every((text) => text === null);
    if (lost && slot.names.some((name) => this.#holds(asideName(name, 1)))) this.#report("damaged", true);
    Object.assign(slot, { texts, barred: null, value: this.#unsaved.has(slot) ? slot.value : null });
    texts.forEach((text, index) => {
      if (text === null) return;
      const stored = parse(text);
      const form = /** @type {Form<any>} */ (FORMATS[kind].forms[index]);
      const value = decode(form, key, stored);
      if (value !== undefined) slot.value = merge(kind, slot.value, value);
      else if (isNewer(stored, form.version)) slot.barred = "newer";
      else if (this.#setAside(slot.names[index], text)) texts[index] = null;
      else slot.barred ??= "full";
    });
    if (slot.barred) this.#report(slot.barred, true);
    return slot;
  }

  /** @param {Slot} slot */
  #persist(slot) {
    // A slot that has waited may have been overtaken by another tab.
    if (this.#troubles.size > 0 || slot.texts.length === 0) this.#look(slot);
    const text = slot.value && JSON.stringify(encode(slot.kind, slot.value));
    const { forms } = FORMATS[slot.kind];
    const replaced = slot.texts.map((old, index) => (forms[index].stays ? null : old));
    if (slot.barred || !this.#replace(slot.names, replaced, slot.names[0], text)) return false;
    slot.texts = slot.texts.map((old, index) => (index === 0 ? text : forms[index].stays ? old : null));
    this.#unsaved.delete(slot);
    return true;
  }

  /**
   * Stores a save again if that takes less room, and returns whether it did.
   * @param {string} key @param {Entries["chart"]} save
   */
  #shrink(key, save) {
    const slot = this.#slot("chart", key);
    if (JSON.stringify(encode("chart", save)).length >= slot.texts.join("").length) return false;
    slot.value = save;
    return this.#persist(slot);
  }

  /** @param {string} name @param {string} text */
  #setAside(name, text) {
    let copy = 1;
    while (this.#holds(asideName(name, copy))) copy++;
    const moved = this.#replace([name], [text], asideName(name, copy), text);
    if (moved) this.#report("damaged", true);
    return moved;
  }

  /** @param {string} name */
  #holds(name) {
    return typeof this.#guarded((storage) => storage.getItem(name)) === "string";
  }

  /**
   * Puts one text in the place of others, whose room it may need. If it does not fit, they are put back.
   * @param {string[]} names @param {(string | null)[]} texts @param {string} name @param {string | null} text
   */
  #replace(names, texts, name, text) {
    const going = names.filter((old, index) => texts[index] !== null && (old !== name || text === null));
    const done = this.#guarded((storage) => {
      for (const old of going) storage.removeItem(old);
      try {
        if (text !== null) storage.setItem(name, text);
        return true;
      } catch (error) {
        for (const old of going) storage.setItem(old, texts[names.indexOf(old)] ?? "");
        throw error;
      }
    });
    return done === true;
  }

  /** Undefined if storage throws. @template T @param {(storage: Storage) => T} use */
  #guarded(use) {
    try {
      return use(this.#storage());
    } catch (error) {
      if (/** @type {Error} */ (error)?.name !== "QuotaExceededError") this.#report("blocked", true);
    }
  }

  /** @param {Trouble} trouble @param {boolean} present */
  #report(trouble, present) {
    const before = this.trouble;
    if (present) this.#troubles.add(trouble);
    else this.#troubles.delete(trouble);
    if (this.trouble !== before) this.onTrouble();
  }
}

/** @param {string} name @param {number} copy */
const asideName = (name, copy) => `atlas:aside:${copy}:${name}`;

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
