// Export and import of all progress as one JSON file. See docs/saves.md.

import { demote, mergeClocks } from "./clock.js";
import { decode, encode, isNewer, isObject, VERSION } from "./formats.js";

/** @import { Entries, Kind } from "./formats.js" */
/** @import { Store } from "./store.js" */

const FORMAT = "puzzle-atlas-progress";
// Room for a full quota of entries, indented and saved as UTF-16.
const MOST_MEGABYTES = 25;

/** A file that cannot be imported; the message ends a sentence that begins with the file's name. */
export class Refusal extends Error {}

/**
 * Of an entry here and one in the file, which is kept.
 * @type {{[K in Kind]: (here: Entries[K], file: Entries[K]) => Entries[K]}}
 */
const MERGES = {
  // Results first: they matter most if storage fills up on the way.
  result: (here, file) => (file.finishedAt < here.finishedAt ? file : here),
  visit: (here, file) => (file.openedAt > here.openedAt ? file : here),
  board: (here, file) => (file.movedAt > here.movedAt ? file : here),
  clock: (here, file) => {
    if (here.run === "stopped") return file.state === "practice" ? mergeClocks(file, here) : here;
    // The file's result will stop this clock when the chart is next opened.
    if (file.run === "stopped") return here;
    if (file.ms > here.ms) return mergeClocks(here, file);
    return file.state === "assisted" ? mergeClocks(file, here) : here;
  },
  settings: (here) => here,
  draft: (here, file) => (file.editedAt > here.editedAt ? file : here),
};
const KINDS = /** @type {Kind[]} */ (Object.keys(MERGES));

/** @param {Store} store */
export function exportProgress(store) {
  /** @type {Record<string, object>} */
  const entries = {};
  for (const kind of KINDS) {
    for (const key of store.keys(kind).sort()) {
      entries[`${kind}:${key}`] = encode(/** @type {Entries[Kind]} */ (store.read(kind, key)));
    }
  }
  return `${JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 1)}\n`;
}

/**
 * Merges a file in, once all of it has been found sound.
 * @param {Store} store @param {Blob} file
 * @returns {Promise<{charts: number, saved: boolean}>} How many charts changed, and whether storage took
 *   them.
 */
export async function importProgress(store, file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Refusal(`is too large: the limit is ${MOST_MEGABYTES} MB.`);
  const entries = entriesIn(textOf(new Uint8Array(await file.arrayBuffer())));
  const changed = new Set();
  let saved = true;
  for (const { kind, key, value } of entries) {
    const here = store.read(kind, key);
    const kept = here ? merge(kind, here, value) : value;
    if (kept === here) continue;
    // The later of two results was really a replay, but it is not thrown away.
    if (here && kind === "result" && !store.setAside(kind, key)) continue;
    saved = store.write(kind, key, kept) && saved;
    if (kind === "board" || kind === "result" || kind === "visit") changed.add(key);
  }
  return { charts: changed.size, saved };
}

/** @template {Kind} K @param {K} kind @param {Entries[K]} here @param {Entries[K]} file */
const merge = (kind, here, file) => MERGES[kind](here, file);

/** Windows editors may save as UTF-16. The decoder drops any byte-order mark. @param {Uint8Array} bytes */
function textOf(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("is not a progress file, or was saved again in an encoding other than Unicode.");
  }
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
  const newer = new Refusal("comes from a newer version of Puzzle Atlas.");
  if (isNewer(file)) throw newer;
  if (file.version !== VERSION || !isObject(file.entries))
    throw new Refusal("is damaged: its header is wrong.");

  const entries = Object.entries(file.entries).map(([name, stored]) => {
    if (isNewer(stored)) throw newer;
    const kind = KINDS.find((kind) => name.startsWith(`${kind}:`));
    const key = name.slice(name.indexOf(":") + 1);
    const value = kind && decode(kind, key, stored);
    if (!kind || !value) throw new Refusal(`is damaged at the entry “${name.slice(0, 40)}”.`);
    // An attempt that moves between browsers is no longer unbroken.
    return {
      kind,
      key,
      value: "run" in value && value.run !== "stopped" ? demote(value, "restored") : value,
    };
  });
  return entries.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}
