// What this browser knows of the server's copy: each entry's revision, and a print of what it then held.
// Losing it loses nothing, since it only spares sending everything again. See docs/sync.md.

import { digest } from "../core/board/marks.js";
import { TRAVELLING, VERSION } from "../core/saves/formats.js";
import { isCount, isObject, oneOf, parsed, shaped } from "../core/saves/validate.js";

/** @import { Store } from "../core/saves/store.js" */

// Another release may be able to read what this one passed over.
const READS = [VERSION, ...TRAVELLING].join();
const CHECKSUM_MODULUS = 1e15;
const isLedger = shaped({
  version: oneOf([READS]),
  cursor: isCount,
  rows: (rows) => isObject(rows) && Object.values(rows).every(Array.isArray),
});

export class Ledger {
  /** The revision up to which every change has been heard. */
  cursor = 0;
  /** @type {Map<string, [revision: number, print: string]>} By the digest of the name, to save room. */
  #rows = new Map();
  /** @type {Map<string, string>} */
  #ids = new Map();
  /** @type {string | null | undefined} */
  #text;
  #store;
  #name;

  /** @param {Store} store @param {string} root Sites that differ only in path share storage. */
  constructor(store, root = "/") {
    this.#name = `atlas:sync:ledger${root.slice(0, -1)}`;
    this.#store = store;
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
    const text = this.#store.note(this.#name);
    if (text === this.#text) return false;
    this.#text = text;
    this.clear();
    const stored = parsed(text);
    if (isLedger(stored)) [this.cursor, this.#rows] = [stored.cursor, new Map(Object.entries(stored.rows))];
    return true;
  }

  /** Where storage is full or blocked, it lasts as long as the page. */
  save() {
    const text = JSON.stringify({
      version: READS,
      cursor: this.cursor,
      rows: Object.fromEntries(this.#rows),
    });
    if (this.#store.setNote(this.#name, text)) this.#text = text;
  }

  /** @param {string} name */
  #idOf(name) {
    const id = this.#ids.get(name) ?? digest(name);
    this.#ids.set(name, id);
    return id;
  }
}
