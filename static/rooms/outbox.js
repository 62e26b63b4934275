// What has been done in a room that the server has yet to answer. See docs/rooms.md.

import { randomName } from "../core/secrets.js";

/**
 * A move's `saw` is the room's stamp as its maker had last heard it. An Undo's or a Redo's `changes` are what
 * it is expected to do, and are not sent.
 * @typedef {[cell: number, from: string, to: string, owner: string]} Change `owner` is that of `to`.
 * @typedef {{do: "mark" | "undo" | "redo", name: string, saw: number, changes: Change[]}} Move
 * @typedef {{do: "remove", seat: number, arrival: number} | {do: "door", closed: boolean}} Ruling The maker's.
 * @typedef {Move | Ruling | {do: "point", cell: number} | {do: "hint"} | {do: "rename", name: string}} Act
 */
/**
 * One page's unanswered acts, after the `first` that have been answered. The server applies each number once,
 * so any tab may send them.
 * @typedef {{sender: string, first: number, acts: Act[]}} Run
 */

// Within what the server takes in one message.
const MOST_ACTS = 20;
const MOST_CHANGES = 3000;

/** @param {Act[]} acts */
export const movesAmong = (acts) => acts.filter((act) => "changes" in act);

export class Outbox {
  /** @type {Run} */
  #own = { sender: randomName(6), first: 0, acts: [] };
  /** @type {{name: string, run: Run, count: number} | null} */
  #sent = null;
  /** @type {Run[]} */
  #left = [];

  /** @param {Run[]} left By other pages, the oldest first. Of two copies of one, the further on stands. */
  adopt(left) {
    const end = (/** @type {Run} */ { first, acts }) => first + acts.length;
    const bySender = new Map(this.#left.map((run) => [run.sender, run]));
    for (const run of left) {
      const known = bySender.get(run.sender);
      const isFurther =
        !known || end(run) > end(known) || (end(run) === end(known) && run.first > known.first);
      if (isFurther && run.sender !== this.#own.sender) bySender.set(run.sender, run);
    }
    this.#left = [...bySender.values()];
  }

  get runs() {
    return [...this.#left, this.#own].filter(({ acts }) => acts.length > 0);
  }

  get acts() {
    return this.runs.flatMap(({ acts }) => acts);
  }

  /** @param {Act} act */
  add(act) {
    this.#own.acts.push(act);
  }

  /** The batch to send. It may be empty. */
  next() {
    const [run = this.#own] = this.runs;
    let changes = 0;
    const acts = run.acts.slice(0, MOST_ACTS).flatMap((act) => {
      changes += act.do === "mark" ? act.changes.length : 0;
      const listed = act.do === "mark" ? act.changes.map((change) => change.slice(0, 3)) : undefined;
      return changes <= MOST_CHANGES ? { ...act, changes: listed } : [];
    });
    this.#sent = { name: randomName(6), run, count: acts.length };
    return { name: this.#sent.name, sender: run.sender, first: run.first, acts };
  }

  /** Returns the acts that this answer is the first to settle. @param {string} name */
  answered(name) {
    if (this.#sent?.name !== name) return [];
    const { run, count } = this.#sent;
    this.#sent = null;
    run.first += count;
    return run.acts.splice(0, count);
  }
}
