// What this browser knows of the server's copy: each entry's revision, and a print of what it then held.
// Losing it loses nothing, since it only spares sending everything again. See docs/sync.md.

import { VERSION } from "./formats.js";
import { digest } from "./marks.js";

const NAME = "atlas:sync:ledger";
const CHECKSUM_MODULUS = 1e15;

export class Ledger {
  /** The revision up to which every change has been heard. */
  cursor = 0;
  /** @type {Map<string, [revision: number, print: string]>} By the digest of the name, to save room. */
  #rows = new Map();
  /** @type {Map<string, string>} */
  #ids = new Map();
  /** @type {string | null | undefined} */
  #text;
  #storage;

  /** @param {() => Storage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /** The same as the server's for as long as both know the same revisions. */
  get checksum() {
    return [...this.#rows.values()].reduce((sum, [revision]) => (sum + revision) % CHECKSUM_MODULUS, 0);
  }

  get prints() {
    return [...this.#rows.values()].map(([, print]) => print);
  }

  /** @param {string} name */
  get(name) {
    const [revision, print] = this.#rows.get(this.#idOf(name)) ?? [0, ""];
    return { revision, print };
  }

  /** @param {string} name @param {number} revision @param {string} print */
  set(name, revision, print) {
    this.#rows.set(this.#idOf(name), [revision, print]);
  }

  clear() {
    this.cursor = 0;
    this.#rows.clear();
  }

  /** Takes up what another tab has stored since, or a wipe has left. Returns whether there was any. */
  load() {
    const before = this.#text;
    try {
      this.#text = this.#storage().getItem(NAME);
      if (this.#text === before) return false;
      this.clear();
      const { version, cursor, rows } = JSON.parse(this.#text ?? "{}");
      // Another release may be able to read what this one passed over.
      if (version !== VERSION || !Number.isSafeInteger(cursor)) return true;
      const entries = Object.entries(rows).map(([id, [revision, print]]) => [id, [revision, print]]);
      this.#rows = new Map(/** @type {any} */ (entries));
      this.cursor = cursor;
    } catch {}
    return this.#text !== before;
  }

  /** Where storage is full or blocked, it lasts as long as the page. */
  save() {
    const text = JSON.stringify({
      version: VERSION,
      cursor: this.cursor,
      rows: Object.fromEntries(this.#rows),
    });
    try {
      this.#storage().setItem(NAME, text);
      this.#text = text;
    } catch {}
  }

  /** @param {string} name */
  #idOf(name) {
    const id = this.#ids.get(name) ?? digest(name);
    this.#ids.set(name, id);
    return id;
  }
}
