// Tells a screen reader what the others do, a few seconds' worth at a time.

import { plural } from "../games/counting.js";
import { moverOf, nameAt } from "../state/company.js";
import { announce } from "../view/dom.js";
import { placeName } from "../view/words.js";

/** @import { Screen } from "../play/screen.js" */
/** @import { Room, SharedBoard } from "../state/shared-board.js" */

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
    const sentences = room.people.flatMap(({ here }, seat) => {
      const [name, cells] = [nameAt(room, seat), changed.filter((cell) => moverOf(room, cell) === seat)];
      if (seat === me) return [];
      if (cells.length > 1) return `${name} changed ${plural(cells.length, "cell")}.`;
      if (cells.length === 1)
        return `${name} made ${placeName(layout, cells[0])} ${this.#screen.game.markStates[room.marks[cells[0]]]}.`;
      return here === Boolean(before.people[seat]?.here) ? [] : `${name} ${here ? "is here" : "has left"}.`;
    });
    if (sentences.length === 0 || room.finished) return;
    this.#spokeAt = performance.now();
    announce(
      sentences.length > 3
        ? `${sentences.length} others changed ${plural(changed.length, "cell")}.`
        : sentences.join(" "),
    );
  }
}
