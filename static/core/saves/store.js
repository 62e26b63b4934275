// The one way into localStorage. An entry that cannot be stored lives on in memory until it can, and one that
// cannot be read is kept. A note is plain text that belongs to this browser, and is never merged.

import { decode, encode, FORMATS, isNewer, merge } from "./formats.js";
import { makeRoom } from "./quota.js";
import { parsed } from "./validate.js";

/** @import { Entries, Kind } from "./formats.js" */
/** @typedef {"blocked" | "full" | "newer" | "damaged"} Trouble */
/**
 * @typedef {object} Slot
 * @property {Kind} kind
 * @property {string} key
 * @property {string} name
 * @property {string | null} [text] What storage held when last looked at.
 * @property {any} value
 * @property {"blocked" | "full" | "newer" | null} barred Why that name must not be written over.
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

  /**
   * @param {() => Storage} storage A function, because merely touching localStorage can throw.
   * @param {string} scope Goes before the name of each entry, to keep these apart from the browser's own.
   */
  constructor(storage, scope = "") {
    this.scope = scope;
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

  /** Everything in storage whose name starts so. */
  names(start = "") {
    return (this.#guarded((storage) => Object.keys(storage)) ?? []).filter((name) => name.startsWith(start));
  }

  /** Undefined if storage is blocked. @param {string} name */
  note(name) {
    return this.#guarded((storage) => storage.getItem(name));
  }

  /** Null removes it. Returns whether storage took it. @param {string} name @param {string | null} text */
  setNote(name, text) {
    return this.#replace([], name, text);
  }

  /**
   * Merges in a value that was stored under other names. They go only if it fits, which is the answer.
   * @template {Kind} K @param {K} kind @param {string} key @param {Entries[K]} value @param {string[]} names
   */
  takeOver(kind, key, value, names) {
    const slot = this.#look(this.#slot(kind, key));
    this.set(kind, key, merge(kind, slot.value, value));
    return this.#persist(slot, names);
  }

  /** Moves what cannot be read out of the way, and returns whether there was room to. @param {string} name */
  setAside(name) {
    let copy = 1;
    while (typeof this.note(asideName(name, copy)) === "string") copy++;
    const moved = this.#replace([name], asideName(name, copy), this.note(name) ?? "");
    if (moved) this.#report("damaged", true);
    return moved;
  }

  /** @param {Kind} kind @param {string} start */
  #keys(kind, start) {
    const prefix = this.scope + FORMATS[kind].prefix;
    const names = new Set([...this.names(prefix), ...[...this.#unsaved].map(({ name }) => name)]);
    return [...names]
      .filter((name) => name.startsWith(prefix + start))
      .map((name) => name.slice(prefix.length));
  }

  /** @param {Kind} kind @param {string} key */
  #slot(kind, key) {
    const name = this.scope + FORMATS[kind].prefix + key;
    const slot = this.#slots.get(name) ?? { kind, key, name, value: null, barred: null };
    this.#slots.set(name, slot);
    return slot;
  }

  /** Brings a slot up to date with storage. @param {Slot} slot @returns {Slot} */
  #look(slot) {
    const { kind, key, name } = slot;
    const text = this.note(name);
    if (text === undefined) return Object.assign(slot, { text, barred: "blocked" });
    if (slot.barred !== "full" && text === slot.text) return slot;

    // Another page may have been the one to find the damage.
    const mayBeLost = kind === "chart" && slot.text === undefined && text === null;
    if (mayBeLost && this.note(asideName(name, 1)) !== null) this.#report("damaged", true);
    Object.assign(slot, { text, barred: null, value: this.#unsaved.has(slot) ? slot.value : null });
    if (text === null) return slot;
    const stored = parsed(text);
    const value = decode(kind, key, stored);
    if (value) slot.value = merge(kind, slot.value, value);
    else if (isNewer(stored, FORMATS[kind].version)) slot.barred = "newer";
    else if (this.setAside(name)) slot.text = null;
    else slot.barred = "full";
    if (slot.barred) this.#report(slot.barred, true);
    return slot;
  }

  /** @param {Slot} slot @param {string[]} replaced */
  #persist(slot, replaced = []) {
    // A slot that has waited may have been overtaken by another tab.
    if (this.#troubles.size > 0 || slot.text === undefined) this.#look(slot);
    const text = slot.value && JSON.stringify(encode(slot.kind, slot.value));
    if (slot.barred || !this.#replace(replaced, slot.name, text)) return false;
    slot.text = text;
    this.#unsaved.delete(slot);
    return true;
  }

  /**
   * Stores a save again if that takes less room, and returns whether it did.
   * @param {string} key @param {Entries["chart"]} save
   */
  #shrink(key, save) {
    const slot = this.#slot("chart", key);
    if (JSON.stringify(encode("chart", save)).length >= (slot.text ?? "").length) return false;
    slot.value = save;
    return this.#persist(slot);
  }

  /**
   * Puts one text in the place of others, whose room it may need. If it does not fit, they are put back.
   * @param {string[]} others @param {string} name @param {string | null} text
   */
  #replace(others, name, text) {
    const done = this.#guarded((storage) => {
      const texts = others.map((other) => [other, storage.getItem(other) ?? ""]);
      for (const other of others) storage.removeItem(other);
      try {
        if (text === null) storage.removeItem(name);
        else storage.setItem(name, text);
        return true;
      } catch (error) {
        for (const [other, old] of texts) storage.setItem(other, old);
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
