// Brings the store and the server's copy into agreement, by the one merge. See docs/sync.md.

import { digest } from "../core/board/marks.js";
import { encode, entryNamed, isNewer, merge, TRAVELLING } from "../core/saves/formats.js";

/** @import { Line } from "../core/board/journal.js" */
/** @import { Entries } from "../core/saves/formats.js" */
/** @import { Store } from "../core/saves/store.js" */
/** @import { Ledger } from "./ledger.js" */
/**
 * @typedef {{name: string, base: number, text: string, reuse?: Reuse}} Write
 * @typedef {{name: string, revision: number, text: string}} Entry
 * @typedef {{accepted: Record<string, number>, entries: Entry[], cursor: number, more: boolean, checksum:
 *   number, recovery: string}} Reply
 * @typedef {(request: {since: number, room: number, writes: Write[]}) => Promise<Reply>} Exchange
 */

// Within what the server takes.
const MOST_WRITES = 500;
const MOST_TEXT = 500_000;
// How much goes either way at once. It shrinks while requests do not arrive.
const MOST_ROOM = 100_000;
const LEAST_ROOM = 6250;
const RUNS_BETWEEN_REFUSALS = 4;

// Prints for an entry that this release could not read. It never writes over a newer release's.
const NEWER = "newer";
const DAMAGED = "damaged";

/** @type {WeakMap<object, string>} */
const prints = new WeakMap();

export class Sync {
  /** Called when the store has gained something. */
  onGain = () => {};
  /** Why the server will not take this device's changes, though it gives the others'. @type {Error | null} */
  refusal = null;
  /** The mark of the player's recovery code, as last heard. */
  recovery = "";
  #room = MOST_ROOM;
  #runsWithoutSending = 0;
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

  /**
   * One at a time. It throws what the exchange does, and can then simply be run again.
   * @param {boolean} urgent Whether to send even just after a refusal.
   */
  async run(urgent = false) {
    if (this.#runsWithoutSending-- > 0 && !urgent) return this.#converge(() => []);
    this.#runsWithoutSending = 0;
    try {
      await this.#converge(() => this.#writes());
      this.refusal = null;
    } catch (error) {
      if (!this.#touched || !(/** @type {{status?: number}} */ (error).status)) throw error;
      // What cannot be sent must not keep the other devices' work from arriving.
      await this.#converge(() => []);
      this.refusal = /** @type {Error} */ (error);
      this.#runsWithoutSending = RUNS_BETWEEN_REFUSALS;
    }
  }

  /** @param {() => (Write & {print: string})[]} nextBatch */
  async #converge(nextBatch) {
    const ledger = this.#ledger;
    if (ledger.load()) this.touch();
    let writes = nextBatch();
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
        writes = nextBatch();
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
    const room = this.#room;
    this.#room = Math.max(LEAST_ROOM, room >> 1);
    const reply = await this.#exchange({
      since,
      room,
      writes: writes.map((write) => this.#shortened(write)),
    });
    // Only a batch of about this size shows that the line can take more.
    const carried = [...writes, ...reply.entries].reduce((size, { text }) => size + text.length, 0);
    this.#room = carried > room / 2 ? Math.min(MOST_ROOM, room + (room >> 3)) : room;
    this.recovery = reply.recovery;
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
        size += name.length + text.length;
        if (writes.length === MOST_WRITES || (writes.length > 0 && size > this.#room)) break;
        writes.push({ name, base: known.revision, text, print });
      }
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

/**
 * `old[start:end]` belongs at `at` in the text, where `old` is the entry that the write replaces.
 * @typedef {{start: number, end: number, at: number}} Reuse
 */

const JOURNAL = '"journal":';
const WORTH_LEAVING_OUT = 200;

/** A journal only grows, so a write can leave out the moves that the server has. @param {string} text @param {string} old @returns {{text: string, reuse?: Reuse}} */
function abridged(text, old) {
  const [at, start] = [text.indexOf(JOURNAL), old.indexOf(JOURNAL)];
  // Beyond ASCII, JavaScript and Python count characters differently.
  if (at < 0 || start < 0 || /[^ -~]/.test(text + old)) return { text };
  let length = 0;
  while (at + length < text.length && text[at + length] === old[start + length]) length++;
  if (length < WORTH_LEAVING_OUT) return { text };
  return { text: text.slice(0, at) + text.slice(at + length), reuse: { start, end: start + length, at } };
}
