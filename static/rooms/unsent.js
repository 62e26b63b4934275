// What a room's page keeps in the browser: its seat, its Undo steps for a reload, and whatever is unsent
// until some tab has sent it.

import { parsed } from "../core/saves/validate.js";
import { newSecret, randomName } from "../core/secrets.js";
import { store } from "../site/saves.js";
import { TabMemory } from "../view/tab-memory.js";

/** @import { Kept } from "./shared-board.js" */

const SEAT = "atlas:seat";
const UNSENT = "atlas:room:";
const LONGEST_MS = 90 * 86_400_000;

/** For where nothing else can be stored. @type {TabMemory<string>} */
const tabSeat = new TabMemory("seat");

/** The secret by which rooms know this browser again. */
export function seatSecret() {
  const secret =
    [store.note(SEAT), tabSeat.get()].find((kept) => /^[0-9a-f]{32}$/.test(kept ?? "")) ?? newSecret();
  store.setNote(SEAT, secret);
  tabSeat.set(secret);
  return secret;
}

/** Release 1.1.0 had no rounds. @param {Kept} kept */
const roundOf = (kept) => kept.room?.round ?? 0;

export class BoardKeeper {
  /** Earlier pages' notes, which go once this page has saved what they held. @type {Map<string, string>} */
  #takenOver = new Map();
  #prefix;
  #ownName;
  #inTab;
  #round;

  /** @param {string} room @param {number} round It deals only in the boards of this one. */
  constructor(room, round) {
    this.room = room;
    this.#round = round;
    this.#prefix = `${UNSENT}${room}:`;
    // Each page writes under a name of its own, so that no tab overwrites another's.
    this.#ownName = this.#prefix + randomName(4);
    this.#inTab = /** @type {TabMemory<Kept>} */ (new TabMemory(`board:${room}`));
  }

  /** This tab's board, or else the last one left, with every page's unsent acts. @returns {Kept | null} */
  load() {
    const left = this.#leftBoards();
    this.#takenOver = new Map(left.map(({ name, text }) => [name, text]));
    const boards = [...left.map(({ board }) => board), this.#inTab.get()].flatMap((board) =>
      board && roundOf(board) === this.#round ? board : [],
    );
    const last = boards.at(-1);
    return last ? { ...last, runs: boards.flatMap(({ runs }) => runs) } : null;
  }

  /** What other tabs have yet to send. Any of them may have been closed. */
  othersRuns() {
    return this.#leftBoards().flatMap(({ board }) => board.runs);
  }

  /** Returns whether it will outlive the tab. @param {Kept} kept @param {boolean} hasUnsent */
  keep(kept, hasUnsent) {
    this.#inTab.set(kept);
    const text = hasUnsent ? JSON.stringify({ version: 1, keptAt: Date.now(), ...kept }) : null;
    if (!store.setNote(this.#ownName, text)) return false;
    for (const [name, taken] of this.#takenOver) if (store.note(name) === taken) store.setNote(name, null);
    this.#takenOver.clear();
    return true;
  }

  /** The oldest first. @returns {{name: string, text: string, board: Kept}[]} */
  #leftBoards() {
    const left = [];
    for (const name of store.names(UNSENT)) {
      const text = store.note(name) ?? "";
      const board = parsed(text);
      const isOurs = name.startsWith(this.#prefix) && name !== this.#ownName;
      const isStale =
        Date.now() - (board?.keptAt ?? 0) > LONGEST_MS || (isOurs && roundOf(board) < this.#round);
      if (isStale) store.setNote(name, null);
      else if (isOurs && board.version === 1 && Array.isArray(board.runs) && roundOf(board) === this.#round)
        left.push({ name, text, board });
    }
    return left.sort((a, b) => a.board.keptAt - b.board.keptAt);
  }
}
