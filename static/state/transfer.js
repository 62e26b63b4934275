// Export and import of all progress as one JSON file. See docs/formats.md.

import { OFFERED } from "./course.js";
import { encode, isNewer, merge, VERSION } from "./formats.js";
import { looseLines } from "./journal.js";
import { mergeSaves, NO_SAVE } from "./save.js";
import { isObject } from "./shapes.js";
import { textOf } from "./text.js";
import { entryNamed, TRAVELLING } from "./travelling.js";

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
// Room for a full quota of entries, indented and saved as UTF-16.
const MOST_MEGABYTES = 25;
// An attempt's clock and ticket mean nothing in another browser.
const KINDS = /** @type {const} */ ([...TRAVELLING, "settings"]);

/** A file that cannot be imported; the message ends a sentence that begins with the file's name. */
export class Refusal extends Error {}

/** @param {Store} store */
export function exportProgress(store) {
  const entries = KINDS.flatMap((kind) =>
    store.all(kind).map(([key, value]) => {
      const whole = "results" in value ? withTimePlayed(store, key, value) : value;
      return [`${kind}:${key}`, encode(kind, whole)];
    }),
  );
  return `${JSON.stringify({ format: FORMAT, version: VERSION, entries: Object.fromEntries(entries.sort()) }, null, 1)}\n`;
}

/** A running clock is ahead of its save. @param {Store} store @param {string} key @param {Save} save */
function withTimePlayed(store, key, save) {
  const clock = store.read("attempt", key)?.clock;
  return clock ? mergeSaves(save, { ...NO_SAVE, ms: clock.ms, helped: clock.state === "assisted" }) : save;
}

/**
 * Merges a file in, once all of it has been found sound.
 * @param {Store} store @param {Blob} file @returns {Promise<Changes>}
 */
export async function importProgress(store, file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Refusal(`is too large: the limit is ${MOST_MEGABYTES} MB.`);
  const changes = { charts: 0, boards: 0, results: 0, drafts: 0, courses: 0, sets: 0 };
  const text = await textOf(file, { fatal: true }).catch(() => {
    throw new Refusal("is not a progress file, or was saved again in an encoding other than Unicode.");
  });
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
  const wrongFile = new Refusal(text.trim() ? "is not a Puzzle Atlas progress file." : "is empty.");
  let file;
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw text.includes(FORMAT) ? new Refusal("is cut short or damaged.") : wrongFile;
  }
  if (file?.format !== FORMAT) throw wrongFile;
  if (isNewer(file) || Object.values(file.entries ?? {}).some((entry) => isNewer(entry)))
    throw new Refusal("comes from a newer version of Puzzle Atlas.");
  if (![1, VERSION].includes(file.version) || !isObject(file.entries))
    throw new Refusal("is damaged: its header is wrong.");

  // Version 1 has several entries for one chart.
  /** @type {Map<string, {kind: typeof KINDS[number], key: string, value: Entries[typeof KINDS[number]] | null}>} */
  const entries = new Map();
  for (const [name, stored] of Object.entries(file.entries)) {
    const entry = entryNamed(name, stored, KINDS);
    if (!entry) throw new Refusal(`is damaged at the entry “${name.slice(0, 40)}”.`);
    const { kind, key, value } = entry;
    const earlier = entries.get(`${kind}:${key}`)?.value ?? null;
    entries.set(`${kind}:${key}`, { kind, key, value: merge(kind, earlier, value) });
  }
  return entries.values();
}
