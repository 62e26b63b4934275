// The board of a room: the server's marks, then this page's unanswered moves, then its private Tries and
// notes.

import { Board } from "../core/board/board.js";
import { UNKNOWN } from "../core/board/marks.js";
import { boardMoves, DISCARD, emptyPosition, KEEP, play, RESTART, TRY } from "../core/board/moves.js";
import { erasing } from "../core/board/noting.js";
import { NO_SAVE } from "../core/saves/save.js";
import { randomName } from "../core/secrets.js";
import { movesAmong, Outbox } from "./outbox.js";

/** @import { Event } from "../core/attempt/steps.js" */
/** @import { Parts } from "../core/board/board.js" */
/** @import { Counting, Layout } from "../core/board/puzzle.js" */
/** @import { Act, Change, Move, Run } from "./outbox.js" */
/**
 * @typedef {object} Person
 * @property {string} name
 * @property {boolean} here
 * @property {number | null} cursor
 * @property {number | null} pointed
 * @property {number} points How often they have pointed.
 * @property {number} hints
 * @property {number | null} arrival It tells a seat's holders apart, and is null once one has been removed.
 */
/**
 * @typedef {object} Room
 * @property {string} marks
 * @property {string} owners Who made each mark, as a seat's hexadecimal digit.
 * @property {string} movers Likewise who last changed each cell, if only by an Undo.
 * @property {number} stamp It grows with every move.
 * @property {Person[]} people By seat.
 * @property {number | null} ms Null until the first mark.
 * @property {boolean} finished
 * @property {number} round How many puzzles it has left behind.
 * @property {number} following How many more its set has.
 * @property {number | null} maker Their seat.
 * @property {boolean} closed
 * @typedef {{seat: number, answered: string, problem: string, room: Room}} Word
 */
/**
 * One Undo step. It has entries that stay on this page, a move that all see, or both.
 * @typedef {{entries: string, move?: {name: string, changes: Change[], owners: string[]}}} Step
 */
/**
 * @typedef {object} Kept
 * @property {Room} room
 * @property {number} seat
 * @property {Run[]} runs
 * @property {Step[]} steps
 * @property {number} at
 * @property {[number, string][]} covered
 */

export class SharedBoard extends Board {
  /** Called when there is something new to keep, and perhaps to send. */
  onAct = () => {};
  /** Whether this page cannot take part. */
  shutOut = false;
  /** The board as this page's last act left it. */
  #ownBoard = "";
  /** @type {Step[]} */
  #steps;
  #at;
  /** The mark last seen in each cell that has since changed under this page's pencil or stroke. */
  #covered;
  #cells;

  /**
   * @param {Counting} game @param {Layout} layout @param {Parts} parts @param {Kept | null} kept
   * @param {number} round The room's, when this was its puzzle.
   */
  constructor(game, layout, parts, kept, round = 0) {
    super(game, layout, parts);
    this.round = round;
    this.#cells = layout.givens.length;
    const [marks, owners] = [UNKNOWN, "-"].map((sign) => sign.repeat(this.#cells));
    /** @type {Room} */
    this.room = kept?.room ?? {
      marks,
      owners,
      movers: owners,
      stamp: 0,
      people: [],
      ms: null,
      finished: false,
      round,
      following: 0,
      maker: null,
      closed: false,
    };
    this.seat = kept?.seat ?? -1;
    this.outbox = new Outbox();
    this.outbox.adopt(kept?.runs ?? []);
    this.#covered = new Map(kept?.covered);
    this.#steps = kept?.steps ?? [];
    this.#at = kept?.at ?? 0;
    this.#compose();
  }

  /** All that a reload needs. @returns {Kept} */
  get kept() {
    const { room, seat, outbox } = this;
    return { room, seat, runs: outbox.runs, steps: this.#steps, at: this.#at, covered: [...this.#covered] };
  }

  /** Others' marks are help. */
  get standing() {
    return { state: /** @type {const} */ ("assisted"), reason: "" };
  }

  /** Only the server calls a room finished. */
  get complete() {
    return this.room.finished;
  }

  /** @param {number} steps */
  canTravel(steps) {
    return this.#isOpen() && (steps < 0 ? this.#at > 0 : this.#at < this.#steps.length);
  }

  /** Whether others have changed all that Undo or Redo would. @param {number} steps */
  isOvertaken(steps) {
    return this.canTravel(steps) && this.#journey(steps)?.changes.length === 0;
  }

  /** Returns the cells where this page's moves turn out not to stand. @param {Word} word */
  hear({ seat, answered, problem, room }) {
    const before = this.#common().marks;
    const settled = movesAmong(this.outbox.answered(answered));
    Object.assign(this, { seat, room });
    // The server says itself why it could not make an Undo.
    const wanted = marksWanted(settled.filter((move) => !problem || move.do === "mark"));
    const unsettled = marksWanted(movesAmong(this.outbox.acts));
    const lost = [...wanted].flatMap(([cell, mark]) =>
      room.marks[cell] === mark || unsettled.has(cell) ? [] : cell,
    );
    for (const [cell, mark] of [...this.#common().marks].entries())
      if (mark !== before[cell] && !this.#covered.has(cell)) this.#covered.set(cell, before[cell]);
    if (room.finished) this.cancel();
    this.#compose();
    return lost;
  }

  /** @param {Act} act */
  send(act) {
    this.outbox.add(act);
    this.onAct();
  }

  /** @type {Board["press"]} */
  press(cell, mark, cycle) {
    if (this.#isOpen()) super.press(cell, mark, cycle);
  }

  release() {
    if (!this.stroking) return;
    super.release();
    this.#uncover();
  }

  cancel() {
    super.cancel();
    this.#uncover();
  }

  /** @param {string} move */
  play(move) {
    this.release();
    const { position } = this;
    const after = this.#isOpen() && play(position, move);
    if (!after) return false;
    const depth = position.tries.length;
    const isAside = move === TRY || after.notes !== position.notes;
    const isPrivate = move !== RESTART && (move === KEEP ? depth > 1 : depth > 0 || isAside);
    if (isPrivate) return this.#take({ entries: `${move} ` });

    const { marks, owners } = this.#common();
    /** @type {Change[]} */
    const changes = [...after.marks].flatMap((mark, cell) =>
      mark === marks[cell] ? [] : [[cell, this.#covered.get(cell) ?? marks[cell], mark, this.#me()]],
    );
    const wiping = move === RESTART && erasing(Object.keys(position.notes));
    const entries = `${DISCARD} `.repeat(depth) + (wiping ? `${wiping} ` : "");
    if (changes.length === 0) return this.#take({ entries });
    const name = randomName(6);
    this.outbox.add({ do: "mark", name, saw: this.room.stamp, changes });
    return this.#take({ entries, move: { name, changes, owners: changes.map(([cell]) => owners[cell]) } });
  }

  /** One step at a time, since others' moves lie between. @param {number} steps */
  travel(steps) {
    this.release();
    if (!this.canTravel(steps)) return false;
    const move = this.#journey(steps);
    if (move?.changes.length) this.outbox.add(move);
    this.#at += Math.sign(steps);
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

  #me() {
    return this.seat.toString(16);
  }

  #acted() {
    this.#compose();
    this.#ownBoard = this.marks;
    this.onAct();
    return true;
  }

  /**
   * What Undo or Redo would send, if that step is a move that all see.
   * @param {number} steps @returns {Move | undefined}
   */
  #journey(steps) {
    const { move } = this.#steps[this.#at - Number(steps < 0)];
    if (!move) return;
    const { marks, owners } = this.#common();
    const changes = move.changes.flatMap(([cell, from, to], index) => {
      const sides = [
        { mark: from, owner: move.owners[index] },
        { mark: to, owner: this.#me() },
      ];
      const [now, next] = steps < 0 ? sides.reverse() : sides;
      const stands =
        marks[cell] === now.mark && (owners[cell] === now.owner || (steps > 0 && from === UNKNOWN));
      return stands ? [/** @type {Change} */ ([cell, now.mark, next.mark, next.owner])] : [];
    });
    return { do: steps < 0 ? "undo" : "redo", name: move.name, saw: this.room.stamp, changes };
  }

  /** The marks that all will see once the server has caught up, as far as this page can tell. */
  #common() {
    const [marks, owners] = [[...this.room.marks], [...this.room.owners]];
    for (const { changes } of this.complete ? [] : movesAmong(this.outbox.acts))
      for (const [cell, from, to, owner] of changes)
        if (marks[cell] === from) [marks[cell], owners[cell]] = [to, owner];
    return { marks: marks.join(""), owners };
  }

  /** The journal is made afresh, so that a Try lies over whatever the others have marked since. */
  #compose() {
    const { marks } = this.#common();
    const start = boardMoves(this.#cells).moveTo({ ...emptyPosition(this.#cells), marks });
    const own = this.complete ? [] : this.#steps.slice(0, this.#at).map(({ entries }) => entries);
    const entries = `${start} ${own.join("")}`;
    if (entries !== this.save.journal[0]?.entries)
      this.save = { ...NO_SAVE, helped: true, journal: [{ entries, ms: 0, movedAt: 0 }] };
    this.#uncover();
    this.tell({ type: "refresh" });
  }

  /** Once a cell shows the mark that all see, that mark has been seen. */
  #uncover() {
    const { marks } = this.#common();
    for (const cell of this.stroking ? [] : this.#covered.keys())
      if (this.position.marks[cell] === marks[cell]) this.#covered.delete(cell);
  }
}

/** The mark that these moves mean to leave in each cell that they change. @param {Move[]} moves */
const marksWanted = (moves) =>
  new Map(moves.flatMap(({ changes }) => changes.map(([cell, , mark]) => [cell, mark])));
