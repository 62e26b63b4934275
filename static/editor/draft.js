// A puzzle being made in the editor: one line of a stored journal, saved at each edit and shared with other
// tabs. Where two tabs or devices edit it apart, the merge keeps both lines, and each is then a draft.

import { present, replay, travelling } from "../core/board/history.js";
import { looseLines, mergeJournals, NO_LINE, nameOf } from "../core/board/journal.js";
import { digest } from "../core/board/marks.js";
import { editing, isEmpty, SKETCH_MOVES } from "./sketch.js";

/** @import { Journal, Line } from "../core/board/journal.js" */
/** @import { DraftEntry, Label } from "../core/saves/formats.js" */
/** @import { Store } from "../core/saves/store.js" */
/** @import { Sketch } from "./sketch.js" */
/**
 * What a line says besides its moves. Undo passes over these.
 * @typedef {object} Notes
 * @property {string} title
 * @property {string} author
 * @property {string} earlier The id of the draft that this one was opened over, to which Undo leads.
 * @property {string} sources The puzzles of others that it has been. See editor/secrecy.js.
 * @property {string} own Digests of the keys under which its setter has played or shared it.
 */

const REMOVED = "removed";
/** A note keeps so many characters of its last text, and adds these. So typing a title stores it once. */
const NOTE = /(?:^| )(title|author|earlier|sources|own)=(\d+);([\w,]*)(?=@)/g;

export class Draft {
  #history = replay(SKETCH_MOVES, "");
  /** The entries last seen, by which it knows its own line among the others. */
  #known;
  /** @type {{line: Line, notes: Notes} | null} */
  #read = null;
  #store;

  /** @param {Store} store @param {string} id A key, or another draft's `id`. */
  constructor(store, id) {
    const [key, length, print] = id.split(" ");
    this.#store = store;
    this.key = key;
    const starts = this.#lines().map(({ entries }) => entries.slice(0, Number(length)));
    this.#known = starts.find((start) => digest(start) === print) ?? "";
  }

  /** It goes on naming this draft as that grows. */
  get id() {
    return idOf(this.key, this.#line());
  }

  /** As storage has it now. */
  get history() {
    const { entries } = this.#line();
    if (entries !== this.#history.entries) this.#history = replay(SKETCH_MOVES, entries, this.#history);
    return this.#history;
  }

  get sketch() {
    return present(this.history);
  }

  get notes() {
    const line = this.#line();
    if (line !== this.#read?.line || line === NO_LINE)
      this.#read = { line, notes: notesIn(line, labelOf(this.#entry(), line)) };
    return this.#read.notes;
  }

  get editedAt() {
    return Math.max(this.#line().movedAt, labelOf(this.#entry(), this.#line())?.at ?? 0);
  }

  get removed() {
    return isRemoved(this.#entry(), this.#line());
  }

  /** Whether it has no title, and has never held anything. */
  get blank() {
    return !this.notes.title && this.history.positions.every(isEmpty);
  }

  /** How many other drafts it became elsewhere. */
  get siblings() {
    return this.#lines().filter((line) => line !== this.#line() && !isRemoved(this.#entry(), line)).length;
  }

  /** Whether it is as it was opened over an earlier draft. */
  get justOpened() {
    return this.notes.earlier !== "" && this.history.at <= 1;
  }

  /** @param {number} steps */
  canTravel(steps) {
    return travelling(this.history, steps) !== null && !(steps < 0 && this.justOpened);
  }

  /** Gives a new draft its first step. @param {Sketch} sketch @param {Partial<Notes>} notes */
  begin(sketch, notes) {
    this.#enter(SKETCH_MOVES.moveTo(sketch), ...noting(this.notes, notes));
  }

  /** Makes one Undo step. @param {Sketch} sketch */
  edit(sketch) {
    this.#enter(editing(this.sketch, sketch));
  }

  /** @param {number} steps */
  travel(steps) {
    if (this.canTravel(steps)) this.#enter(travelling(this.history, steps));
  }

  /** @param {Partial<Notes>} changes */
  note(changes) {
    this.#enter(...noting(this.notes, changes));
  }

  remove() {
    this.#enter(REMOVED);
  }

  /** @returns {DraftEntry} */
  #entry() {
    return this.#store.read("draft", this.key) ?? { journal: [] };
  }

  #lines() {
    return linesOf(this.#store, this.key);
  }

  #line() {
    const lines = this.#lines();
    const line = lines.filter(({ entries }) => entries.startsWith(this.#known)).at(-1) ?? lines.at(-1);
    this.#known = line?.entries ?? "";
    return line ?? NO_LINE;
  }

  /** @param {...(string | null)} added */
  #enter(...added) {
    const text = added.map((entry) => (entry ? `${entry}@0 ` : "")).join("");
    if (!text) return;
    // It is later than all that it has seen, even on a device whose clock is behind.
    const movedAt = Math.max(Date.now(), this.editedAt + 1);
    const line = { entries: this.#line().entries + text, ms: 0, movedAt };
    const entry = this.#entry();
    this.#store.set("draft", this.key, { ...entry, journal: mergeJournals(entry.journal, [line]) });
    this.#store.flush();
    this.#known = line.entries;
  }
}

/** A game's drafts, the oldest first. @param {Store} store @param {string} game */
export const draftsOf = (store, game) =>
  store
    .all("draft", game)
    .map(([key]) => key)
    .filter((key) => key === game || key.startsWith(`${game}-`))
    .sort()
    .flatMap((key) => {
      const ids = linesOf(store, key).map((line) => idOf(key, line));
      return (ids.length > 0 ? ids.sort() : [key]).map((id) => new Draft(store, id));
    })
    .filter((draft) => !draft.removed && !draft.blank);

/** It is stored at its first change. @param {Store} store @param {string} game */
export const newDraft = (store, game) =>
  new Draft(store, `${game}-${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`);

/** A draft that has gained anything since, as on another device, is back. @param {DraftEntry} entry @param {Line} line */
function isRemoved(entry, line) {
  const print = labelOf(entry, line)?.removed;
  return line.entries.endsWith(`${REMOVED}@0 `) || (Boolean(print) && print === digest(line.entries));
}

/** @param {string} key @param {Line} line */
const idOf = (key, { entries }) => `${key} ${entries.length} ${digest(entries)}`;

/** The entries that change these notes. @param {Notes} notes @param {Partial<Notes>} changes */
const noting = (notes, changes) =>
  Object.entries(changes).map(([name, text]) => {
    const old = notes[/** @type {keyof Notes} */ (name)];
    let kept = 0;
    while (kept < text.length && text[kept] === old[kept]) kept++;
    const codes = text.slice(kept).split("");
    return text === old ? "" : `${name}=${kept};${codes.map((unit) => unit.charCodeAt(0).toString(36))}`;
  });

/** @param {Line} line @param {Label} [label] @returns {Notes} */
function notesIn({ entries }, label) {
  /** @type {Notes & Record<string, string>} */
  const notes = { title: label?.title ?? "", author: label?.author ?? "", earlier: "", sources: "", own: "" };
  for (const [, name, kept, codes] of entries.matchAll(NOTE)) {
    const added = codes.replace(/(\w+),?/g, (_, code) => String.fromCharCode(Number.parseInt(code, 36)));
    notes[name] = notes[name].slice(0, Number(kept)) + added;
  }
  return notes;
}

// Version 1.1 put one line on top of another where they met, and copied a covered draft to a key of its own.

/** @type {WeakMap<Journal, Line[]>} */
const listed = new WeakMap();

/** @param {Store} store @param {string} key */
function linesOf(store, key) {
  const { journal = [] } = store.read("draft", key) ?? {};
  if (journal.length < 2) return journal;
  const isCopied = (/** @type {Line} */ line) => store.read("draft", `${key}-${digest(line.entries)}`);
  const lines = listed.get(journal) ?? looseLines(journal).filter((line) => !isCopied(line));
  listed.set(journal, lines);
  return lines;
}

/** A label is named by the first move of the line on top. @param {DraftEntry} entry @param {Line} line */
function labelOf({ journal, labels }, line) {
  if (!labels) return;
  const openingOf = (/** @type {Line} */ { entries }) => entries && digest(entries.split("@")[0]);
  const onTop = journal.filter(
    (other) => openingOf(other) !== openingOf(line) && line.entries.includes(`~${nameOf(other)}`),
  );
  return labels[openingOf(onTop.at(-1) ?? line)] ?? labels[""];
}
