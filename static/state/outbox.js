// What a page has done in a room that the server has yet to answer. See docs/rooms.md.

/**
 * `guess` is what an Undo or Redo is expected to do, and is not sent.
 * @typedef {[cell: number, from: string, to: string, owner: string]} Guess
 * @typedef {{do: "mark", name: string, changes: [number, string][]}
 *   | {do: "undo" | "redo", name: string, guess: Guess[]}
 *   | {do: "point", cell: number} | {do: "hint"} | {do: "rename", name: string}} Act
 * @typedef {{name: string, acts: Act[]}} Batch
 */

// Within what the server takes in one message.
const MOST_ACTS = 20;
const MOST_CHANGES = 3000;

/** Plain HTTP has no `crypto.randomUUID`. @param {number} bytes */
export const randomName = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

export class Outbox {
  /**
   * @param {Batch | null} sent It keeps its name and acts until it is answered, so it is applied only once.
   * @param {Act[]} waiting
   */
  constructor(sent = null, waiting = []) {
    this.sent = sent;
    this.waiting = waiting;
  }

  get acts() {
    return [...(this.sent?.acts ?? []), ...this.waiting];
  }

  /** The batch to send, or to send again. It may be empty. */
  next() {
    let changes = 0;
    const fitting = this.waiting.slice(0, MOST_ACTS).filter((act) => {
      changes += act.do === "mark" ? act.changes.length : 0;
      return changes <= MOST_CHANGES;
    });
    this.sent ??= { name: randomName(6), acts: this.waiting.splice(0, fitting.length) };
    return { name: this.sent.name, acts: this.sent.acts.map((act) => ({ ...act, guess: undefined })) };
  }

  /** @param {string} name */
  answered(name) {
    if (this.sent?.name === name) this.sent = null;
  }
}
