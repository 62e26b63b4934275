// What a room's page does about each word from the server, beyond showing its board.

import { act } from "../input/actions.js";
import { doings, nameAt } from "../state/company.js";
import { announce, find, findAll, setText } from "../view/dom.js";
import { placeName } from "../view/words.js";
import { Narrator } from "./narrator.js";

/** @import { Hints } from "../play/hint.js" */
/** @import { Screen } from "../play/screen.js" */
/** @import { Room, SharedBoard, Word } from "../state/shared-board.js" */
/** @import { People } from "./people.js" */

const HEADLINE_MS = 6000;
const OVERRULED = "Where ringed, someone else’s change came before yours, and stands.";
const TOO_LATE = "Finished before your last marks";

/** @param {Screen} screen @param {SharedBoard} board @param {People} people @param {Hints} hints */
export function newsOf(screen, board, people, hints) {
  const narrator = new Narrator(screen, board);
  let timer = 0;

  /** In the header, where neither a card nor the next move takes it away. @param {string} text */
  function headline(text) {
    setText(find("#headline"), text);
    clearTimeout(timer);
    timer = setTimeout(() => setText(find("#headline"), ""), HEADLINE_MS);
  }

  /** @param {Word} word @param {Room | null} before Null for the page's first word. @param {number[]} lost */
  return ({ room, seat, problem }, before, lost) => {
    narrator.notice();
    if (lost.length > 0 && !room.finished) screen.showClashes(lost, OVERRULED);
    if (problem) {
      screen.say(problem);
      setText(find("#name-problem"), problem);
    }
    if (lost.length > 0 && room.finished) headline(TOO_LATE);
    else if (!before) headline(`You are ${nameAt(room, seat)}`);
    if (!before) return;
    if (room.finished && !before.finished) {
      announce(
        findAll("#finish :is(h2, bdi, small)")
          .map((part) => part.textContent)
          .join(". "),
      );
      if (!document.querySelector("dialog[open]")) act("to-board");
    }
    const { pointed, hinted, cleared } = doings(before, room, seat);
    for (const other of pointed) {
      const cell = room.people[other].pointed ?? 0;
      people.point(other, cell);
      if (!board.stroking) screen.viewport.reveal([cell]);
      screen.say(`${nameAt(room, other)} points at ${placeName(board.layout, cell)}.`);
    }
    for (const other of cleared) headline(`${nameAt(room, other)} cleared the board`);
    for (const other of hinted) headline(`${nameAt(room, other)} took a hint`);
    if (hinted.length > 0 && board.position.tries.length === 0) hints.showOthers();
  };
}
