// The board of a room: the server's marks, then this page's unanswered moves, then its private Tries and
// notes.

import { Board } from "./board.js";
import { startClock } from "./clock.js";
import { UNKNOWN } from "./marks.js";
import { boardMoves, DISCARD, emptyPosition, KEEP, play, RESTART } from "./moves.js";
import { Outbox, randomName } from "./outbox.js";
import { NO_SAVE } from "./save.js";

/** @import { Parts } from "./board.js" */
/** @import { Act, Batch, Guess } from "./outbox.js" */
/** @import { Counting, Layout } from "./puzzle.js" */
/** @import { Event } from "./turn.js" */
/**
 * @typedef {object} Person
 * @property {string} name
 * @property {boolean} here
 * @property {number | null} cursor
 * @property {number | null} pointed
 * @property {number} points How often they have pointed.
 * @property {number} hints
 */
/**
 * @typedef {object} Room
 * @property {string} marks
 * @property {string} owners Who made each mark, as a seat's hexadecimal digit.
 * @property {Person[]} people By seat.
 * @property {number | null} ms Null until the first mark.
 * @property {boolean} finished
 * @typedef {{seat: number, answered: string, problem: string, room: Room}} Word
 */
/**
 * One Undo step. It has entries that stay on this page, a move that all see, or both.
 * @typedef {{entries: string, move?: {name: string, changes: Guess[]}}} Step
 * @typedef {{room: Room, seat: number, sent: Batch | null, waiting: Act[], steps: Step[], at: number}} Kept
 */

export class SharedBoard extends Board {
  /** Called when there is something new to keep, and perhaps to send. */
  onAct = () => {};
  /** Whether the room has refused this page. */
  shutOut = false;
  /** The board as this page's last act left it. */
  #ownBoard = "";
  /** @type {Step[]} */
  #steps;
  #at;
  #cells;

  /** @param {Counting} game @param {Layout} layout @param {Parts} parts @param {Kept | null} kept */
  constructor(game, layout, parts, kept) {
    super(game, layout, parts);
    this.#cells = layout.givens.length;
    const [marks, owners] = [UNKNOWN, "-"].map((sign) => sign.repeat(this.#cells));
    /** @type {Room} */
    this.room = kept?.room ?? { marks, owners, people: [], ms: null, finished: false };
    this.seat = kept?.seat ?? -1;
    this.outbox = new Outbox(kept?.sent, kept?.waiting);
    this.#steps = kept?.steps ?? [];
    this.#at = kept?.at ?? 0;
    const clock = { ...startClock({ wall: 0, mono: 0, page: "" }), state: /** @type {const} */ ("assisted") };
    /** @type {Board["attempt"]} */
    this.attempt = { phase: "playing", clock, timed: null, unheard: [] };
    this.#compose();
  }

  /** All that a reload needs. @returns {Kept} */
  get kept() {
    return { room: this.room, seat: this.seat, ...this.outbox, steps: this.#steps, at: this.#at };
  }

  /** Only the server calls a room finished. */
  get complete() {
    return this.room.finished;
  }

  /** @param {number} steps */
  canTravel(steps) {
    return this.#isOpen() && (steps < 0 ? this.#at > 0 : this.#at < this.#steps.length);
  }

  /** Whether the step that Undo or Redo would take is a move that all see. @param {number} steps */
  isMove(steps) {
    return this.canTravel(steps) && this.#steps[this.#at - Number(steps < 0)].move !== undefined;
  }

  /** @param {Word} word */
  hear({ seat, answered, room }) {
    this.outbox.answered(answered);
    Object.assign(this, { seat, room });
    if (room.finished) this.cancel();
    this.#compose();
  }

  /** @param {Act} act */
  send(act) {
    this.outbox.waiting.push(act);
    this.onAct();
  }

  /** @type {Board["press"]} */
  press(cell, mark, cycle) {
    if (this.#isOpen()) super.press(cell, mark, cycle);
  }

  /** @param {string} move */
  play(move) {
    this.release();
    const { position } = this;
    const after = this.#isOpen() && play(position, move);
    if (!after) return false;
    const depth = position.tries.length;
    const isPrivate =
      move !== RESTART && (move === KEEP ? depth > 1 : depth > 0 || after.marks === position.marks);
    if (isPrivate) return this.#take({ entries: `${move} ` });

    const { marks, owners } = this.#common();
    /** @type {Guess[]} */
    const changes = [...after.marks].flatMap((mark, cell) =>
      mark === marks[cell] ? [] : [[cell, marks[cell], mark, owners[cell]]],
    );
    const entries = `${DISCARD} `.repeat(depth);
    if (changes.length === 0) return this.#take({ entries });
    const name = randomName(6);
    this.outbox.waiting.push({ do: "mark", name, changes: changes.map(([cell, , mark]) => [cell, mark]) });
    return this.#take({ entries, move: { name, changes } });
  }

  /** One step at a time, since others' moves lie between. @param {number} steps */
  travel(steps) {
    this.release();
    if (!this.canTravel(steps)) return false;
    const { move } = this.#steps[steps < 0 ? --this.#at : this.#at++];
    if (move)
      this.outbox.waiting.push({ do: steps < 0 ? "undo" : "redo", name: move.name, guess: move.changes });
    return this.#acted();
  }

  /** @param {Event} event */
  tell(event) {
    if (event.type === "hint") this.send({ do: "hint" });
    super.tell(event);
    // A board that one's own pencil finishes is finished. Another's mark never publishes a Try.
    if (event.type === "verdict" && super.complete && this.marks === this.#ownBoard)
      while (this.position.tries.length > 0 && this.play(KEEP));
  }

  /** @param {Step} step */
  #take(step) {
    this.#steps.splice(this.#at++, Infinity, step);
    return this.#acted();
  }

  #isOpen() {
    return !this.complete && !this.shutOut;
  }

  #acted() {
    this.onAct();
    this.#compose();
    this.#ownBoard = this.marks;
    return true;
  }

  /** The marks that all will see once the server has caught up, as far as this page can tell. */
  #common() {
    const [marks, owners] = [[...this.room.marks], [...this.room.owners]];
    const me = this.seat.toString(16);
    /** @param {number} cell @param {string} mark @param {string} owner */
    const set = (cell, mark, owner) => {
      if (marks[cell] !== mark) [marks[cell], owners[cell]] = [mark, owner];
    };
    for (const act of this.complete ? [] : this.outbox.acts) {
      if (act.do === "mark") for (const [cell, mark] of act.changes) set(cell, mark, me);
      if (act.do !== "undo" && act.do !== "redo") continue;
      for (const [cell, from, to, owner] of act.guess) {
        if (act.do === "undo" && marks[cell] === to && owners[cell] === me) set(cell, from, owner);
        if (act.do === "redo" && marks[cell] === from && owners[cell] === owner) set(cell, to, me);
      }
    }
    return { marks: marks.join(""), owners };
  }

  /** The journal is made afresh, so that a Try lies over whatever the others have marked since. */
  #compose() {
    const start = boardMoves(this.#cells).moveTo({
      ...emptyPosition(this.#cells),
      marks: this.#common().marks,
    });
    const own = this.complete ? [] : this.#steps.slice(0, this.#at).map(({ entries }) => entries);
    const entries = `${start} ${own.join("")}`;
    if (entries !== this.save.journal[0]?.entries)
      this.save = { ...NO_SAVE, helped: true, journal: [{ entries, ms: 0, movedAt: 0 }] };
    this.tell({ type: "refresh" });
  }
}
