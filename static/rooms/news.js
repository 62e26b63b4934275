// What a room's page does about each word from the server, beyond showing its board.

import { say } from "../core/messages.js";
import { act } from "../input/actions.js";
import { announce, find, findAll, setText } from "../view/dom.js";
import { rowAndColumn } from "../view/words.js";
import { doings, nameAt } from "./names.js";
import { Narrator } from "./narrator.js";

/** @import { Hints } from "../play/hint.js" */
/** @import { Screen } from "../play/screen.js" */
/** @import { People } from "./people.js" */
/** @import { Room, SharedBoard, Word } from "./shared-board.js" */

const HEADLINE_MS = 6000;
const OVERRULED = say("Where ringed, someone else’s change came before yours, and stands.");
const TOO_LATE = say("Finished before your last marks");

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
    else if (!before) headline(say("You are {name}", { name: nameAt(room, seat) }));
    if (!before) return;
    if (room.finished && !before.finished) {
      announce(...findAll("#finish :is(h2, bdi, small)").map((part) => part.textContent));
      if (!document.querySelector("dialog[open]")) act("to-board");
    }
    const { pointed, hinted, cleared } = doings(before, room, seat);
    for (const other of pointed) {
      const cell = room.people[other].pointed ?? 0;
      people.point(other, cell);
      if (!board.stroking) screen.viewport.reveal([cell]);
      const { row, column } = rowAndColumn(board.layout, cell);
      screen.say(
        say("{name} points at row {row}, column {column}.", { name: nameAt(room, other), row, column }),
      );
    }
    for (const other of cleared) headline(say("{name} cleared the board", { name: nameAt(room, other) }));
    for (const other of hinted) headline(say("{name} took a hint", { name: nameAt(room, other) }));
    if (hinted.length > 0 && board.position.tries.length === 0) hints.showOthers();
  };
}
