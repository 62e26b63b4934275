// Export and import of all progress as one JSON file. See docs/formats.md.

import { looseLines } from "../board/journal.js";
import { encode, entryNamed, isNewer, merge, TRAVELLING, VERSION } from "./formats.js";
import { OFFERED } from "./lessons.js";
import { version1Entry } from "./migration.js";
import { mergeSaves, NO_SAVE } from "./save.js";
import { isObject, parsed } from "./validate.js";

/** @import { Entries } from "./formats.js" */
/** @import { Save } from "./save.js" */
/** @import { Store } from "./store.js" */
/**
 * What an import changed.
 * @typedef {object} Changes
 * @property {number} charts How many charts gained anything.
 * @property {number} boards On how many of them the two sides had gone different ways.
 * @property {number} results On how many the file's result joined another.
 * @property {number} drafts
 * @property {number} courses
 * @property {number} sets Whose secret link it brought.
 * @property {boolean} saved Whether storage took it all.
 */

const FORMAT = "puzzle-atlas-progress";
// An attempt's clock and ticket mean nothing in another browser.
const KINDS = /** @type {const} */ ([...TRAVELLING, "settings"]);

// What a decoder puts for bytes that it cannot read. An export escapes its own.
const UNREADABLE = "\ufffd";

/** A file that cannot be imported. */
export class Refusal extends Error {
  /**
   * @param {"empty" | "foreign" | "encoding" | "cut" | "newer" | "header" | "entry"} reason
   * @param {string} entry The name of the one that is damaged.
   */
  constructor(reason, entry = "") {
    super(reason);
    this.reason = reason;
    this.entry = entry;
  }
}

/** @param {Store} store */
export function exportProgress(store) {
  const entries = KINDS.flatMap((kind) =>
    store.all(kind).map(([key, value]) => {
      const whole = "results" in value ? withTimePlayed(store, key, value) : value;
      return [`${kind}:${key}`, encode(kind, whole)];
    }),
  );
  const file = { format: FORMAT, version: VERSION, entries: Object.fromEntries(entries.sort()) };
  return `${JSON.stringify(file, null, 1)}\n`.replaceAll(UNREADABLE, "\\ufffd");
}

/** A running clock is ahead of its save. @param {Store} store @param {string} key @param {Save} save */
function withTimePlayed(store, key, save) {
  const clock = store.read("attempt", key)?.clock;
  return clock ? mergeSaves(save, { ...NO_SAVE, ms: clock.ms, helped: clock.state === "assisted" }) : save;
}

/**
 * Merges a file in, once all of it has been found sound.
 * @param {Store} store @param {string} text @returns {Changes}
 */
export function importProgress(store, text) {
  const changes = { charts: 0, boards: 0, results: 0, drafts: 0, courses: 0, sets: 0 };
  for (const { kind, key, value } of entriesIn(text)) {
    const here = store.read(kind, key);
    const merged = merge(kind, here, value);
    if (merged === here || !merged) continue;
    store.set(kind, key, merged);
    if (kind === "draft") changes.drafts++;
    if ("secret" in merged && merged.secret) changes.sets++;
    if ("done" in merged && merged.done.some((name) => name !== OFFERED)) changes.courses++;
    if (!("results" in merged)) continue;
    const before = /** @type {Save | null} */ (here) ?? NO_SAVE;
    changes.charts++;
    if (before.journal.length && looseLines(merged.journal).length > 1) changes.boards++;
    if (before.results.length && merged.results.length > before.results.length) changes.results++;
  }
  return { ...changes, saved: store.flush() };
}

/** @param {string} text */
function entriesIn(text) {
  const file = parsed(text.trim());
  if (!text.trim()) throw new Refusal("empty");
  if (file?.format !== FORMAT) throw new Refusal(!file && text.includes(FORMAT) ? "cut" : "foreign");
  if (text.includes(UNREADABLE)) throw new Refusal("encoding");
  if (isNewer(file) || Object.values(file.entries ?? {}).some((entry) => isNewer(entry)))
    throw new Refusal("newer");
  if (![1, VERSION].includes(file.version) || !isObject(file.entries)) throw new Refusal("header");

  // Version 1 has several entries for one chart.
  /** @type {Map<string, {kind: typeof KINDS[number], key: string, value: Entries[typeof KINDS[number]] | null}>} */
  const entries = new Map();
  for (const [name, stored] of Object.entries(file.entries)) {
    const entry = entryNamed(name, stored, KINDS) ?? version1Entry(name, stored);
    if (!entry) throw new Refusal("entry", name.slice(0, 40));
    const { kind, key, value } = entry;
    const earlier = entries.get(`${kind}:${key}`)?.value ?? null;
    entries.set(`${kind}:${key}`, { kind, key, value: merge(kind, earlier, value) });
  }
  return entries.values();
}
