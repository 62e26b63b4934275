// A puzzle being made in the editor: a journal of edits, saved at each one and shared with other tabs.

import { present, replay, travelling } from "./history.js";
import { append, lineInPlay } from "./journal.js";
import { editing, SKETCH_MOVES } from "./sketch.js";

/** @import { Sketch } from "./sketch.js" */
/** @import { Store } from "./store.js" */

export class Draft {
  #history = replay(SKETCH_MOVES, "");
  #store;
  #key;

  /** @param {Store} store @param {string} key */
  constructor(store, key) {
    this.#store = store;
    this.#key = key;
  }

  /** As storage has it now. */
  get history() {
    const { entries } = lineInPlay(SKETCH_MOVES, this.#journal());
    if (entries !== this.#history.entries) this.#history = replay(SKETCH_MOVES, entries, this.#history);
    return this.#history;
  }

  get sketch() {
    return present(this.history);
  }

  /** Makes one Undo step. @param {Sketch} sketch */
  edit(sketch) {
    this.#enter(editing(this.sketch, sketch));
  }

  /** @param {number} steps */
  travel(steps) {
    this.#enter(travelling(this.history, steps));
  }

  #journal() {
    return this.#store.read("draft", this.#key)?.journal ?? [];
  }

  /** @param {string | null} entry */
  #enter(entry) {
    if (!entry) return;
    this.#store.set("draft", this.#key, {
      journal: append(SKETCH_MOVES, this.#journal(), entry, { movedAt: Date.now() }),
    });
    this.#store.flush();
  }
}
