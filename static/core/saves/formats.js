// Each kind of stored entry: its name, how it is checked when read, and how two of it merge. See
// docs/formats.md.

import { STATES } from "../attempt/clock.js";
import { mergeAttempts, PHASES } from "../attempt/steps.js";
import { compare, mergeJournals } from "../board/journal.js";
import { parseKey } from "../board/puzzle.js";
import { mergeSaves, NO_RESULT, NO_SAVE } from "./save.js";
import { isCount, isFlag, isObject, isText, listOf, marksOf, oneOf, shaped } from "./validate.js";

/** @import { Attempt } from "../attempt/steps.js" */
/** @import { Journal } from "../board/journal.js" */
/** @import { Save } from "./save.js" */
/** @import { Test } from "./validate.js" */
/**
 * @typedef {object} Settings
 * @property {string} theme
 * @property {boolean} warnings
 * @property {boolean} counts
 * @property {boolean} cross
 * @property {boolean} cycle
 * @property {boolean} clock
 * @property {boolean} letters
 * @property {boolean} vibration
 * @property {boolean} sounds
 * @property {string} name
 */
/**
 * A draft's `labels` are those of version 1.1, which kept titles beside the journal. They are only read.
 * @typedef {{title: string, author: string, removed: string, at: number}} Label
 * @typedef {{journal: Journal, labels?: Record<string, Label>}} DraftEntry
 */
/**
 * @typedef {{chart: Save, attempt: Attempt, draft: DraftEntry, course: {done: string[]}, maker: {title:
 *   string, secret: string, at: number}, settings: Settings}} Entries
 * @typedef {keyof Entries} Kind
 */
/**
 * @template Value
 * @typedef {object} Format
 * @property {string} prefix Its name in storage, short of the key.
 * @property {number} version
 * @property {(stored: any, key: string) => Value | undefined} read Undefined if it is damaged.
 * @property {(one: Value, other: Value) => Value} merge
 * @property {(value: Value) => object} [compact]
 */

export const VERSION = 2;
/** Storage that has such a name is for migration.js. */
export const VERSION_1_NAME = /^atlas:(visit|board|clock|result|draft):/;
/** Begins the name of the note about a set that has been opened. */
export const KNOWN_SET = "atlas:set:";

const isJournal = listOf(
  shaped({
    entries: (entries) => typeof entries === "string" && /^([\w#.?,=:;/]+(@\w+|(~\w+)+)? )*$/.test(entries),
    ms: isCount,
    movedAt: Number.isFinite,
  }),
);

const isResult = shaped({
  state: oneOf(STATES),
  reason: isText,
  ms: isCount,
  finishedAt: Number.isFinite,
  confirmed: isFlag,
  receipt: isText,
  rank: isCount,
  rankedAt: Number.isFinite,
});
const isSave = shaped({
  id: isText,
  grade: isText,
  credit: isText,
  openedAt: Number.isFinite,
  removedAt: Number.isFinite,
  unsolvable: isFlag,
  ms: isCount,
  helped: isFlag,
  helpedAt: Number.isFinite,
  lastHelpedAt: Number.isFinite,
  glimpsed: isFlag,
  tested: isFlag,
  journal: isJournal,
  results: listOf(isResult),
});

/** @param {any} stored @param {string} key */
function readSave(stored, key) {
  const size = parseKey(key);
  if (!size || !listOf(isObject)(stored.results ?? [])) return;
  /** @type {Save["results"]} */
  const results = (stored.results ?? []).map((/** @type {object} */ result) => ({ ...NO_RESULT, ...result }));
  const save = { ...NO_SAVE, ...stored, results };
  const fit = results.every(({ marks }) => marksOf(size.width * size.height)(marks));
  return fit && isSave(save) ? mergeSaves(NO_SAVE, save) : undefined;
}

const isAttempt = shaped({
  phase: oneOf(PHASES),
  clock: shaped({
    state: oneOf(STATES),
    reason: isText,
    presence: oneOf(["showing", "hidden", "left"]),
    ms: isCount,
    awayMs: isCount,
    seen: shaped({ wall: Number.isSafeInteger, mono: isCount, page: isText }),
    ticket: isText,
  }),
  timed: (timed) => timed === null || isCount(timed),
  pauses: (pauses) => isCount(pauses ?? 0),
  finishedAt: (finishedAt) => Number.isFinite(finishedAt ?? 0),
  unheard: listOf(shaped({ marks: isText, ms: isCount, movedAt: Number.isFinite })),
});

const isLabel = shaped({ title: isText, author: isText, removed: isText, at: isCount });
const isDraft = shaped({
  journal: isJournal,
  labels: (labels) => labels === undefined || (isObject(labels) && Object.values(labels).every(isLabel)),
});

const isSettings = shaped({
  theme: oneOf(["system", "light", "dark"]),
  warnings: isFlag,
  cycle: isFlag,
  clock: isFlag,
  letters: isFlag,
  counts: oneOf([undefined, true, false]),
  cross: oneOf([undefined, true, false]),
  vibration: oneOf([undefined, true, false]),
  sounds: oneOf([undefined, true, false]),
  name: isText,
});

/** @param {Test} test */
const checked =
  (test) =>
  (/** @type {any} */ { version: _, ...value }) =>
    test(value) ? value : undefined;

/** Storage is scarce, so a field that says nothing is left out. @param {object} value */
const withoutBlanks = (value) =>
  Object.fromEntries(Object.entries(value).filter(([, field]) => field && field.length !== 0));

/** @type {{[K in Kind]: Format<Entries[K]>}} */
export const FORMATS = {
  chart: {
    prefix: "atlas:v2:chart:",
    version: 2,
    read: readSave,
    merge: mergeSaves,
    compact: (save) => withoutBlanks({ ...save, results: save.results.map(withoutBlanks) }),
  },
  attempt: {
    prefix: "atlas:v2:attempt:",
    version: 2,
    read: checked(isAttempt),
    merge(one, other) {
      return one.clock.seen.wall > other.clock.seen.wall
        ? mergeAttempts(other, one)
        : mergeAttempts(one, other);
    },
  },
  draft: {
    prefix: "atlas:v2:draft:",
    version: 2,
    read: checked(isDraft),
    merge(one, other) {
      const journal = mergeJournals(one.journal, other.journal);
      // The latest label of each name comes last, and so stands.
      const labels = [one, other]
        .flatMap(({ labels = {} }) => Object.entries(labels))
        .sort(([a, first], [b, second]) =>
          compare([a, b], [first.at, second.at], [JSON.stringify(first), JSON.stringify(second)]),
        );
      return labels.length > 0 ? { journal, labels: Object.fromEntries(labels) } : { journal };
    },
  },
  course: {
    prefix: "atlas:v2:course:",
    version: 2,
    read: checked(shaped({ done: listOf(isText) })),
    merge: (one, other) => ({ done: [...new Set([...one.done, ...other.done])].sort() }),
  },
  // A set's secret. `at` is when the server last vouched for it.
  maker: {
    prefix: "atlas:maker:",
    version: 1,
    read: checked(shaped({ title: isText, secret: isText, at: isCount })),
    merge: (one, other) =>
      compare([one.at, other.at], [one.secret, other.secret], [one.title, other.title]) < 0 ? other : one,
  },
  // Settings belong to one browser, so the first side's stand.
  settings: {
    prefix: "atlas:settings:",
    version: 1,
    read: checked(isSettings),
    merge: (one) => one,
  },
};

/** @param {any} stored */
export const isNewer = (stored, version = VERSION) =>
  typeof stored?.version === "number" && stored.version > version;

/** @template {Kind} K @param {K} kind @param {string} key @param {any} stored */
export const decode = (kind, key, stored) =>
  isObject(stored) && stored.version === FORMATS[kind].version ? FORMATS[kind].read(stored, key) : undefined;

/** @template {Kind} K @param {K} kind @param {Entries[K]} value */
export function encode(kind, value) {
  const { version, compact } = FORMATS[kind];
  return { version, ...(compact?.(value) ?? value) };
}

/**
 * The one merge. If one side already holds everything, it is that very side that comes back.
 * @template {Kind} K @param {K} kind @param {Entries[K] | null} one @param {Entries[K] | null} other
 */
export function merge(kind, one, other) {
  if (!one || !other || one === other) return one ?? other;
  const merged = FORMATS[kind].merge(one, other);
  const text = JSON.stringify(merged);
  return [one, other].find((side) => JSON.stringify(side) === text) ?? merged;
}

/** The kinds that leave their browser, in a progress file or in sync. */
export const TRAVELLING = /** @type {const} */ (["chart", "draft", "course", "maker"]);

/**
 * An entry away from its browser is named `KIND:KEY`. Undefined if it is damaged, or of none of these kinds.
 * @template {Kind} K @param {string} name @param {unknown} stored @param {readonly K[]} kinds
 */
export function entryNamed(name, stored, kinds) {
  const kind = kinds.find((kind) => name.startsWith(`${kind}:`));
  const key = name.slice(`${kind}:`.length);
  const value = kind && decode(kind, key, stored);
  return kind && value ? { kind, key, value } : undefined;
}
