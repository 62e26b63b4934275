// Turns what earlier releases stored into today's entries. Nothing else knows those forms.
//
// Version 1 kept a chart in four entries, each of which becomes a part of one save.

import { STATES } from "../attempt/clock.js";
import { boardMoves, play } from "../board/moves.js";
import { parseKey } from "../board/puzzle.js";
import { decode, isNewer, KNOWN_SET, merge, VERSION_1_NAME } from "./formats.js";
import { mergeSaves, NO_RESULT, NO_SAVE } from "./save.js";
import { isCount, isFlag, isObject, isText, listOf, marksOf, oneOf, parsed, shaped } from "./validate.js";

/** @import { Attempt } from "../attempt/steps.js" */
/** @import { Layout } from "../board/puzzle.js" */
/** @import { DraftEntry } from "./formats.js" */
/** @import { Save } from "./save.js" */
/** @import { Store } from "./store.js" */
/** @import { Test } from "./validate.js" */

const EMPTY_DRAFT = "6x6:";

/**
 * Brings a browser's storage up to date. What does not fit stays as it was, and is read again next time.
 * @param {Store} store
 */
export function migrate(store) {
  const names = store.names().filter((name) => VERSION_1_NAME.test(name));
  /** @type {Map<string, {kind: "chart" | "draft", key: string, value: any, names: string[]}>} */
  const found = new Map();
  /** @type {Map<string, Attempt>} */
  const attempts = new Map();
  for (const name of names) {
    const stored = parsed(store.note(name));
    const entry = version1Entry(name.slice("atlas:".length), stored);
    if (!entry) {
      if (!isNewer(stored, 1)) store.setAside(name);
      continue;
    }
    const { kind, key } = entry;
    const { value = null, names: parts = [] } = found.get(kind + key) ?? {};
    const attempt = name.startsWith("atlas:clock:") && attemptIn(key, stored);
    if (attempt) attempts.set(key, attempt);
    else parts.push(name);
    found.set(kind + key, { kind, key, value: merge(kind, value, entry.value), names: parts });
  }
  for (const { kind, key, value, names } of found.values()) {
    const fits = store.takeOver(kind, key, value, names);
    // A running clock is part of both entries, so its name goes last.
    const attempt = attempts.get(key);
    if (attempt) store.takeOver("attempt", key, attempt, fits ? [`atlas:clock:${key}`] : []);
  }
  store.flush();
  for (const name of store.names(KNOWN_SET)) moveSecret(store, name);
}

/** Version 1.1 kept a set's secret in a note, from where it could not travel. @param {Store} store @param {string} name */
function moveSecret(store, name) {
  const { secret, ...rest } = parsed(store.note(name)) ?? {};
  if (!secret) return;
  store.takeOver("maker", name.slice(KNOWN_SET.length), { title: `${rest.title}`, secret, at: 0 }, []);
  if (store.flush()) store.setNote(name, JSON.stringify({ ...rest, inHistory: true }));
}

/**
 * Undefined if it is damaged, or is no entry of version 1.
 * @param {string} name As in a progress file. @param {any} stored
 */
export function version1Entry(name, stored) {
  const [, part, key] = /^(\w+):(.*)$/s.exec(name) ?? [];
  if (stored?.version !== 1) return;
  /** @type {"draft" | "chart"} */
  const kind = part === "draft" ? "draft" : "chart";
  const value = kind === "draft" ? draftIn(stored) : CHART_PARTS.get(part)?.(stored, key);
  return value ? { kind, key, value } : undefined;
}

/**
 * A line with no times in it, so that a longer history from version 1 continues a shorter one.
 * @param {string[]} lead @param {string[]} made @param {number} at
 */
const entriesOf = (lead, made, at) =>
  [...lead, ...made].map((move) => `${move} `).join("") + "undo ".repeat(made.length - at);

/**
 * @param {string} name @param {(cells: number) => Record<string, Test>} fields
 * @param {(stored: any, cells: number) => Partial<Save> | undefined} upgrade
 * @returns {[string, (stored: any, key: string) => Save | undefined]}
 */
const part = (name, fields, upgrade) => [
  name,
  (stored, key) => {
    const size = parseKey(key);
    const cells = size ? size.width * size.height : 0;
    const found = cells && shaped(fields(cells))(stored) && upgrade(stored, cells);
    return found ? mergeSaves(NO_SAVE, { ...NO_SAVE, ...found }) : undefined;
  },
];

const CHART_PARTS = new Map([
  part(
    "visit",
    () => ({ id: isText, grade: isText, openedAt: Number.isFinite }),
    ({ id, grade, openedAt }) => ({ id, grade, openedAt }),
  ),
  part(
    "board",
    (cells) => ({
      base: shaped({ marks: marksOf(cells), tries: listOf(marksOf(cells)), notes: isObject }),
      moves: isText,
      at: isCount,
      ms: isCount,
      movedAt: Number.isFinite,
    }),
    ({ base, moves, at, ms, movedAt }, cells) => {
      const { start, moveTo } = boardMoves(cells);
      const lead = moveTo(base) === moveTo(start) ? [] : [moveTo(base)];
      const made = moves ? moves.split(" ") : [];
      const last = [...lead, ...made].reduce((position, move) => position && play(position, move), start);
      if (!last || at > made.length) return;
      return { ms, journal: [{ entries: entriesOf(lead, made, at), ms, movedAt }] };
    },
  ),
  part(
    "clock",
    () => ({ state: oneOf([...STATES, "practice"]), ms: isCount }),
    ({ state, ms }) => ({ ms, helped: state === "assisted" }),
  ),
  part(
    "result",
    (cells) => ({
      state: oneOf(STATES),
      reason: isText,
      ms: isCount,
      finishedAt: Number.isFinite,
      marks: marksOf(cells),
      confirmed: isFlag,
      receipt: isText,
      rank: isCount,
    }),
    (result) => ({ results: [{ ...NO_RESULT, ...result, rankedAt: result.rank ? 1 : 0 }] }),
  ),
]);

/** A clock that had stopped leaves no attempt. @param {string} key @param {any} stored */
function attemptIn(key, { version: _, run, ...clock }) {
  const attempt = { version: 2, phase: run === "paused" ? run : "playing", clock, timed: null, unheard: [] };
  return run !== "stopped" && decode("attempt", key, attempt);
}

/** @type {Test} */
const isSide = (side) => isCount(side) && side > 0 && side < 100;

/** @type {Test} */
const isSketch = (sketch) =>
  shaped({
    width: isSide,
    height: isSide,
    givens: listOf((given) => given === null || given === "?" || isCount(given)),
    borders: listOf(isCount),
  })(sketch) && sketch.givens.length === sketch.width * sketch.height;

/** The move that sets a whole draft. @param {Layout} sketch */
function moveToSketch({ width, height, givens, borders }) {
  const numbers = givens.flatMap((given, cell) => (given === null ? [] : `${cell}=${given}`));
  const lines = new Set(borders.map((border) => `b${border}`));
  return `${width}x${height}:${[...numbers, ...lines]}`;
}

/** @param {any} stored @returns {DraftEntry | undefined} */
function draftIn({ sketches, at, editedAt }) {
  if (!listOf(isSketch)(sketches) || !isCount(at) || at >= sketches.length || !Number.isFinite(editedAt))
    return;
  const [first, ...later] = sketches.map(moveToSketch);
  const entries = entriesOf(first === EMPTY_DRAFT ? [] : [first], later, at);
  return { journal: [{ entries, ms: 0, movedAt: editedAt }] };
}
