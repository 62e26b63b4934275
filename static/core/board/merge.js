// Merges two devices' boards: each side's changes since their lines parted, cell by cell. It depends on the
// journal alone, so every browser finds the same. See docs/sync.md.

import { replay } from "./history.js";
import { isMove, looseLines, NO_LINE, nameOf } from "./journal.js";
import { digest } from "./marks.js";
import { cellOfNote } from "./notes.js";

/** @import { Moves } from "./history.js" */
/** @import { Journal, Line } from "./journal.js" */
/** @import { Position } from "./moves.js" */
/**
 * @typedef {object} Ground What joining has to know of a chart.
 * @property {Moves<Position>} moves
 * @property {(position: Position) => boolean} isFinish
 * @property {number[] | null} regions
 */
/**
 * A move in a line, or the meeting of two.
 * @typedef {object} Step
 * @property {Position} position
 * @property {string[]} after The steps that it directly follows: its line's last, and any that it joins.
 * @property {number} when In tenths of a second since 1970, or 0 if its line does not say.
 * @property {number[]} [clashes]
 */
/** @typedef {Line & {clashes?: number[]}} Joined It has `clashes` until its joins are stored. */

/**
 * The line to play on. Each further line adds a move to its own board and one to the combined board, so that
 * Undo leads back through both sides.
 * @param {Ground} ground @param {Journal} journal @returns {Joined}
 */
export function joinedLine(ground, journal) {
  const loose = looseLines(journal);
  if (loose.length < 2) return loose[0] ?? NO_LINE;
  const past = new Past(ground, journal);
  // A finish comes last, or Undo would lead from it to itself by way of another board.
  const finishes = (/** @type {Line} */ line) => Number(ground.isFinish(past.step(nameOf(line)).position));
  const [first, ...others] = loose.sort((a, b) => finishes(a) - finishes(b));
  const joined = { ...first, clashes: /** @type {number[]} */ ([]) };
  let met = nameOf(first);
  for (const line of others) {
    const name = nameOf(line);
    met = past.meet(met, name);
    for (const move of new Set([name, met].map((step) => ground.moves.moveTo(past.step(step).position))))
      joined.entries += `${move}~${name} `;
    joined.ms = Math.max(joined.ms, line.ms);
    joined.movedAt = Math.max(joined.movedAt, line.movedAt);
    joined.clashes.push(...(past.step(met).clashes ?? []));
  }
  return joined;
}

/** Which moves of a journal had seen which. A step has the name that a line ending in it would have. */
class Past {
  /** @type {Map<string, Step>} */
  #steps = new Map();
  #start = digest("");
  #ground;

  /** @param {Ground} ground @param {Journal} journal */
  constructor(ground, journal) {
    this.#ground = ground;
    this.#steps.set(this.#start, { position: ground.moves.start, after: [], when: 0 });
    for (const line of journal) this.#follow(line);
  }

  /** A line that has been folded away is known only as the start. @param {string} name */
  step(name) {
    return /** @type {Step} */ (this.#steps.get(name) ?? this.#steps.get(this.#start));
  }

  /** Adds the step in which two meet, and returns its name. @param {string} one @param {string} other */
  meet(one, other) {
    const name = digest(`${one}+${other}`);
    if (this.#steps.has(name)) return name;
    const theirs = this.#seenBy(other);
    const shared = [...this.#seenBy(one)].filter((step) => theirs.has(step));
    const earlier = new Set(shared.flatMap((step) => this.step(step).after));
    // Two sides that have each joined the other parted at the meeting of what they joined.
    const parting = shared.filter((step) => !earlier.has(step)).reduce((a, b) => this.meet(a, b));
    this.#steps.set(name, { ...this.#combine(parting, one, other), after: [one, other], when: 0 });
    return name;
  }

  /** @param {Line} line */
  #follow({ entries }) {
    let [last, when] = [this.#start, 0];
    /** What the joins just before this entry have seen. @type {string[]} */
    let joined = [];
    replay(this.#ground.moves, entries, undefined, (entry, position) => {
      const [move, time = "0"] = entry.split("@");
      const [tenths, stamp] = time.split("_").map((digits) => Number.parseInt(digits, 36));
      when = stamp ?? (when && when + tenths);
      if (!isMove(move)) return;
      const [, ...names] = move.split("~");
      joined = names.length > 0 ? [last, ...joined, ...names] : [];
      const after = names.length > 0 ? joined : [last];
      last = digest(`${move} `, last);
      if (!this.#steps.has(last)) this.#steps.set(last, { position, after, when });
    });
  }

  /** @param {string} name */
  #seenBy(name) {
    const seen = new Set([name]);
    for (const step of seen)
      for (const earlier of this.step(step).after) if (this.#steps.has(earlier)) seen.add(earlier);
    return seen;
  }

  /** When the move was made that gave something its value. @param {string} name @param {Reader} read */
  #changedAt(name, read) {
    const step = this.step(name);
    const same = (/** @type {string} */ other) => read(this.step(other).position) === read(step.position);
    let source = step;
    for (let from = step.after.find(same); from; from = source.after.find(same)) source = this.step(from);
    return source.when;
  }

  /** @param {string} parting @param {string} one @param {string} other */
  #combine(parting, one, other) {
    const { isFinish, regions } = this.#ground;
    const [base, ours, theirs] = [parting, one, other].map((name) => this.step(name).position);
    const finish = isFinish(base) ? null : [theirs, ours].find(isFinish);
    if (finish) return { position: finish };

    /** @type {Set<number>} */
    const clashes = new Set();
    /** @param {number} cell @param {Reader} read */
    const settle = (cell, read) => {
      const [before, a, b] = [base, ours, theirs].map(read);
      if (a === b || a === before || b === before) return a === before ? b : a;
      clashes.add(cell);
      return this.#changedAt(one, read) > this.#changedAt(other, read) ? a : b;
    };
    // The board under each open Try is combined too, so that Discard takes back no other side's ink.
    const layers = Array.from({ length: Math.max(ours.tries.length, theirs.tries.length) + 1 }, (_, depth) =>
      [...base.marks]
        .map((_, cell) => settle(cell, ({ marks, tries }) => (tries[depth] ?? marks)[cell]))
        .join(""),
    );
    const notes = Object.keys({ ...ours.notes, ...theirs.notes }).map((name) => [
      name,
      settle(cellOfNote(name, regions), ({ notes }) => notes[name] ?? 0),
    ]);
    return {
      position: { marks: layers.pop() ?? "", tries: layers, notes: Object.fromEntries(notes) },
      clashes: [...clashes].filter((cell) => cell >= 0),
    };
  }
}

/** @typedef {(position: Position) => string | number} Reader One cell's mark, or one note. */
