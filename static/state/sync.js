// Brings the store and the server's copy into agreement, by the one merge. See docs/sync.md.

import { abridged } from "./abridging.js";
import { encode, isNewer, merge } from "./formats.js";
import { digest } from "./marks.js";
import { entryNamed, TRAVELLING } from "./travelling.js";

/** @import { Reuse } from "./abridging.js" */
/** @import { Entries } from "./formats.js" */
/** @import { Line } from "./journal.js" */
/** @import { Ledger } from "./ledger.js" */
/** @import { Store } from "./store.js" */
/**
 * @typedef {{name: string, base: number, text: string, reuse?: Reuse}} Write
 * @typedef {{name: string, revision: number, text: string}} Entry
 * @typedef {{accepted: Record<string, number>, entries: Entry[], cursor: number, more: boolean, checksum:
 *   number}} Reply
 * @typedef {(request: {since: number, writes: Write[]}) => Promise<Reply>} Exchange
 */

// Within what the server takes.
const MOST_WRITES = 500;
const MOST_BATCH = 400_000;
const MOST_TEXT = 500_000;

// Prints for an entry that this release could not read. It never writes over a newer release's.
const NEWER = "newer";
const DAMAGED = "damaged";

/** @type {WeakMap<object, string>} */
const prints = new WeakMap();

export class Sync {
  /** Called when the store has gained something. */
  onGain = () => {};
  /** Whether the store may hold something that the server lacks. */
  #touched = true;
  #oversized = false;
  #damageSeen = false;
  /** The last entry that went either way, which is the one being played. @type {Entry | null} */
  #latest = null;
  #store;
  #ledger;
  #exchange;

  /** @param {Store} store @param {Ledger} ledger @param {Exchange} exchange */
  constructor(store, ledger, exchange) {
    this.#store = store;
    this.#ledger = ledger;
    this.#exchange = exchange;
  }

  /** Why something is left out of a sync that went well, if anything is. */
  get shortfall() {
    if (this.#ledger.prints.includes(NEWER)) return "newer";
    return this.#oversized ? "oversized" : null;
  }

  touch() {
    this.#touched = true;
  }

  /** One at a time. It throws what the exchange does, and can then simply be run again. */
  async run() {
    const ledger = this.#ledger;
    if (ledger.load()) this.touch();
    let writes = this.#writes();
    let mayRestart = true;
    // With nothing heard yet, most writes would be stale.
    if (ledger.cursor === 0) writes = [];
    for (;;) {
      const reply = await this.#send(writes);
      if (!reply) return;
      if (!reply.more && ledger.checksum !== reply.checksum) {
        // The server was restored from a backup, or this is now another player's device.
        if (!mayRestart) return;
        mayRestart = false;
        ledger.clear();
        this.touch();
      } else if (!reply.more) {
        const stuck = writes.length > 0 && reply.entries.length + Object.keys(reply.accepted).length === 0;
        writes = this.#writes();
        if (writes.length === 0 || stuck) return;
        if (ledger.cursor > 0 || reply.cursor === 0) continue;
      }
      writes = [];
    }
  }

  /** Null if the ledger was replaced meanwhile. @param {(Write & {print: string})[]} writes */
  async #send(writes) {
    const ledger = this.#ledger;
    const since = ledger.cursor;
    let reply;
    try {
      reply = await this.#exchange({ since, writes: writes.map((write) => this.#shortened(write)) });
    } catch (error) {
      // What cannot be sent must not keep the other devices' work from arriving.
      if (writes.length > 0 && /** @type {{passing?: boolean}} */ (error).passing === false)
        await this.#send([]);
      throw error;
    }
    if (ledger.load()) {
      this.touch();
      return null;
    }
    for (const { name, text, print } of writes.filter(({ name }) => name in reply.accepted)) {
      ledger.set(name, reply.accepted[name], print);
      this.#latest = { name, revision: reply.accepted[name], text };
    }
    const gained = reply.entries.filter((entry) => this.#take(entry)).length > 0;
    ledger.cursor = reply.cursor;
    // A stored ledger must never know more than the stored saves do.
    if ((reply.cursor !== since || reply.entries.length > 0) && this.#store.flush()) ledger.save();
    if (gained) this.onGain();
    return reply;
  }

  /** @param {Write} write */
  #shortened({ name, base, text }) {
    const known = this.#latest?.name === name && this.#latest.revision === base;
    return { name, base, ...abridged(text, (known && this.#latest?.text) || "") };
  }

  /** Merges in the server's entry, and returns whether it added anything. @param {Entry} entry */
  #take({ name, revision, text }) {
    const stored = JSON.parse(text);
    const entry = entryNamed(name, stored, TRAVELLING);
    this.#latest = { name, revision, text };
    this.touch();
    if (!entry) {
      const isKnownKind = TRAVELLING.some((kind) => name.startsWith(`${kind}:`));
      this.#ledger.set(name, revision, isKnownKind && !isNewer(stored) ? DAMAGED : NEWER);
      return false;
    }
    const { kind, key, value: theirs } = entry;
    const ours = this.#store.read(kind, key);
    const merged = merge(kind, ours, theirs);
    this.#ledger.set(name, revision, merge(kind, theirs, ours) === theirs ? printOf(theirs) : "");
    this.#store.set(kind, key, merged);
    return merged !== ours;
  }

  /** The next batch of entries that have changed since the server last had them. */
  #writes() {
    if (!this.#touched) return [];
    const entries = TRAVELLING.flatMap((kind) =>
      this.#store.all(kind).map(([key, value]) => ({ kind, name: `${kind}:${key}`, value })),
    );
    if (this.#hasLost(entries.map(({ name }) => name))) this.#ledger.clear();
    const writes = [];
    let size = 0;
    this.#oversized = false;
    for (const { kind, name, value } of entries) {
      const [known, print] = [this.#ledger.get(name), printOf(value)];
      if (known.print === print || known.print === NEWER) continue;
      const text = JSON.stringify(encode(kind, value));
      if (text.length > MOST_TEXT) this.#oversized = true;
      else {
        writes.push({ name, base: known.revision, text, print });
        size += text.length;
      }
      if (writes.length === MOST_WRITES || size > MOST_BATCH) break;
    }
    this.#touched = writes.length > 0;
    return writes;
  }

  /** Whether storage has lost something that the ledger says it has. @param {string[]} names */
  #hasLost(names) {
    const isRead = (/** @type {string} */ print) => print !== NEWER && print !== DAMAGED;
    const held = names
      .map((name) => this.#ledger.get(name))
      .filter(({ revision, print }) => revision && isRead(print));
    const damaged = this.#store.trouble === "damaged" && !this.#damageSeen;
    this.#damageSeen ||= damaged;
    return damaged || held.length < this.#ledger.prints.filter(isRead).length;
  }
}

/**
 * Changes when an entry gains anything, and not when it is shrunk to make room.
 * @param {Entries[typeof TRAVELLING[number]]} value
 */
function printOf(value) {
  const print = prints.get(value) ?? digest(JSON.stringify(value, essence)).slice(-10);
  prints.set(value, print);
  return print;
}

/** Leaves out what making room changes. @param {string} field @param {any} part */
function essence(field, part) {
  if (field === "receipt") return undefined;
  return field === "journal" ? part.map((/** @type {Line} */ line) => line.movedAt) : part;
}
