// A puzzle being made in the editor: a journal of edits, saved at each one and shared with other tabs.

import { present, replay, travelling } from "./history.js";
import { append, lineInPlay } from "./journal.js";
import { digest } from "./marks.js";
import { editing, SKETCH_MOVES } from "./sketch.js";

/** @import { Journal } from "./journal.js" */
/** @import { Sketch } from "./sketch.js" */
/** @import { Store } from "./store.js" */
/**
 * @typedef {{title: string, author: string, removed: string}} Label `removed` is the print that it had then.
 * @typedef {{journal: Journal, label?: Label, labelledAt?: number}} DraftEntry Of two labels, the later
 *   stands.
 */

/** @type {Label} */
const NO_LABEL = { title: "", author: "", removed: "" };

export class Draft {
  #history = replay(SKETCH_MOVES, "");
  #store;

  /** @param {Store} store @param {string} key */
  constructor(store, key) {
    this.#store = store;
    this.key = key;
  }

  /** As storage has it now. */
  get history() {
    const { entries } = lineInPlay(SKETCH_MOVES, this.#entry().journal);
    if (entries !== this.#history.entries) this.#history = replay(SKETCH_MOVES, entries, this.#history);
    return this.#history;
  }

  get sketch() {
    return present(this.history);
  }

  get label() {
    return this.#entry().label ?? NO_LABEL;
  }

  get editedAt() {
    const { journal, labelledAt = 0 } = this.#entry();
    return Math.max(labelledAt, ...journal.map(({ movedAt }) => movedAt));
  }

  /** A draft that has gained anything since its removal, as on another device, comes back. */
  get removed() {
    return this.label.removed === digest(this.history.entries);
  }

  /** Makes one Undo step. @param {Sketch} sketch */
  edit(sketch) {
    this.#enter(editing(this.sketch, sketch));
  }

  /** @param {number} steps */
  travel(steps) {
    this.#enter(travelling(this.history, steps));
  }

  /** @param {Partial<Label>} changes */
  relabel(changes) {
    this.#save({ label: { ...this.label, removed: "", ...changes }, labelledAt: this.#now() });
  }

  remove() {
    this.relabel({ removed: digest(this.history.entries) });
  }

  /**
   * Two browsers' first drafts have one key, so the merge puts the later on top of the other. This gives the
   * other a draft of its own too, and returns whether there was any.
   */
  separate() {
    const { journal } = this.#entry();
    if (journal.some(({ entries }) => entries === this.history.entries)) return false;
    const opening = (/** @type {Journal[number]} */ { entries }) => entries.split("@")[0];
    const covered = journal
      .filter((line) => opening(line) !== opening(journal[journal.length - 1]))
      .map((line) => ({ line, draft: new Draft(this.#store, `${this.key}-${digest(line.entries)}`) }))
      .filter(({ draft }) => draft.editedAt === 0);
    for (const { line, draft } of covered) draft.#save({ journal: [line] });
    return covered.length > 0;
  }

  /** @returns {DraftEntry} */
  #entry() {
    return this.#store.read("draft", this.key) ?? { journal: [] };
  }

  /** Later than all that it has seen, even on a device whose clock is behind. */
  #now() {
    return Math.max(Date.now(), this.editedAt + 1);
  }

  /** @param {string | null} entry */
  #enter(entry) {
    if (entry)
      this.#save({ journal: append(SKETCH_MOVES, this.#entry().journal, entry, { movedAt: this.#now() }) });
  }

  /** @param {Partial<DraftEntry>} changes */
  #save(changes) {
    this.#store.set("draft", this.key, { ...this.#entry(), ...changes });
    this.#store.flush();
  }
}

/**
 * A game's drafts, the oldest first. The first has the game's name for its key.
 * @param {Store} store @param {string} game
 */
export const draftsOf = (store, game) =>
  store
    .all("draft", game)
    .map(([key]) => key)
    .filter((key) => key === game || key.startsWith(`${game}-`))
    .sort()
    .map((key) => new Draft(store, key))
    .filter((draft) => !draft.removed);

/** It is stored at its first change. @param {Store} store @param {string} game */
export function newDraft(store, game) {
  const id = `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
  return new Draft(store, store.has("draft", game) ? `${game}-${id}` : game);
}
