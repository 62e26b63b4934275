// A puzzle being made in the editor: a journal of edits, saved at each one and shared with other tabs.

import { present, replay, travelling } from "./history.js";
import { append, hasJoins, lineInPlay } from "./journal.js";
import { digest } from "./marks.js";
import { editing, SKETCH_MOVES } from "./sketch.js";

/** @import { Journal } from "./journal.js" */
/** @import { Sketch } from "./sketch.js" */
/** @import { Store } from "./store.js" */
/**
 * `removed` is the print that it had then.
 * @typedef {{title: string, author: string, removed: string, at: number}} Label
 */
/**
 * Two browsers' first drafts have one key, so a label is kept under the opening of the line that it names.
 * @typedef {{journal: Journal, labels?: Record<string, Label>}} DraftEntry
 */

/** @type {Label} */
const NO_LABEL = { title: "", author: "", removed: "", at: 0 };

/** What tells one draft's lines from another's: its first move, or "" before that. @param {string} entries */
const openingOf = (entries) => entries && digest(entries.split("@")[0]);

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
    const { labels } = this.#entry();
    return labels?.[this.#opening()] ?? labels?.[""] ?? NO_LABEL;
  }

  get editedAt() {
    const { journal, labels = {} } = this.#entry();
    return Math.max(
      0,
      ...Object.values(labels).map(({ at }) => at),
      ...journal.map(({ movedAt }) => movedAt),
    );
  }

  /** Whether two ways of editing it have met, and nothing has been done since. */
  get forked() {
    const { journal } = this.#entry();
    const { entries } = this.history;
    return journal.length > 1 && journal.every((line) => line.entries !== entries);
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
    this.#keepLabel(this.#opening(), { ...this.label, removed: "", ...changes });
  }

  remove() {
    this.relabel({ removed: digest(this.history.entries) });
  }

  /**
   * The merge puts the later of two first drafts on top of the other. This gives the other a draft of its
   * own too, and returns whether there was any.
   */
  separate() {
    if (!this.forked) return false;
    const { journal, labels } = this.#entry();
    const onTop = this.#opening();
    const covered = journal
      .filter((line) => openingOf(line.entries) !== onTop && !hasJoins(line))
      .map((line) => ({ line, draft: new Draft(this.#store, `${this.key}-${digest(line.entries)}`) }))
      .filter(({ draft }) => draft.editedAt === 0);
    for (const { line, draft } of covered) draft.#save({ journal: [line], labels });
    return covered.length > 0;
  }

  /** That of the draft on top. A joined line begins with the one that was covered. */
  #opening() {
    const underneath = openingOf(this.history.entries);
    const openings = this.#entry().journal.map(({ entries }) => openingOf(entries));
    return openings.filter((opening) => opening !== underneath).at(-1) ?? underneath;
  }

  /** @param {string} opening @param {Label} label */
  #keepLabel(opening, label) {
    this.#save({ labels: { ...this.#entry().labels, [opening]: { ...label, at: this.#now() } } });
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
    if (!entry) return;
    const { journal, labels } = this.#entry();
    this.#save({ journal: append(SKETCH_MOVES, journal, entry, { movedAt: this.#now() }) });
    if (journal.length > 0 || !labels?.[""]) return;
    // A label given before the first move is this line's alone from now on.
    this.#keepLabel(this.#opening(), labels[""]);
    this.#keepLabel("", NO_LABEL);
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
