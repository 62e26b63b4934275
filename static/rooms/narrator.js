// Tells a screen reader what the others do, a few seconds' worth at a time.

import { say, sayCount, sentences } from "../core/messages.js";
import { announce } from "../view/dom.js";
import { rowAndColumn } from "../view/words.js";
import { moverOf, nameAt } from "./names.js";

/** @import { Screen } from "../play/screen.js" */
/** @import { Room, SharedBoard } from "./shared-board.js" */

const GATHER_MS = 1500;
const REST_MS = 6000;

export class Narrator {
  /** The room as it was when last spoken of. @type {Room | null} */
  #told = null;
  #spokeAt = -Infinity;
  #timer = 0;
  #screen;
  #board;

  /** @param {Screen} screen @param {SharedBoard} board */
  constructor(screen, board) {
    this.#screen = screen;
    this.#board = board;
  }

  notice() {
    this.#told ??= this.#board.room;
    this.#timer ||= setTimeout(
      () => this.#speak(),
      Math.max(GATHER_MS, this.#spokeAt + REST_MS - performance.now()),
    );
  }

  #speak() {
    const { room, seat: me, layout } = this.#board;
    const before = this.#told ?? room;
    [this.#told, this.#timer] = [room, 0];
    const changed = [...room.marks].flatMap((mark, cell) => (mark === before.marks[cell] ? [] : cell));
    const reports = room.people.flatMap(({ here }, seat) => {
      const [name, cells] = [nameAt(room, seat), changed.filter((cell) => moverOf(room, cell) === seat)];
      if (seat === me) return [];
      if (cells.length > 1)
        return sayCount("{name} changed {n} cell.", "{name} changed {n} cells.", cells.length, { name });
      if (cells.length === 1) {
        const { row, column } = rowAndColumn(layout, cells[0]);
        const state = this.#screen.game.markStates[room.marks[cells[0]]];
        return say("{name} made row {row}, column {column} {state}.", { name, row, column, state });
      }
      if (here === Boolean(before.people[seat]?.here)) return [];
      return here
        ? say("{name} is here.", { name })
        : say("{name} has left.", { name: nameAt(before, seat) });
    });
    if (reports.length === 0 || room.finished) return;
    this.#spokeAt = performance.now();
    const summary = sayCount(
      "Several others changed {n} cell.",
      "Several others changed {n} cells.",
      changed.length,
    );
    announce(reports.length > 3 ? summary : sentences(...reports));
  }
}
