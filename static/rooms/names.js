// What to call the people in a room, and what they have done between two of its boards.

import { UNKNOWN } from "../core/board/marks.js";
import { say } from "../core/messages.js";

/** @import { Room } from "./shared-board.js" */

// Until people give their own. A number on the board would pass for part of the puzzle.
const SEABIRDS = say("Auk Brant Curlew Dunlin Eider Fulmar Gannet Heron Ibis Jaeger Kittiwake Loon", {
  context: "twelve names with different initials",
}).split(" ");

/** The second Ada is “Ada 2”. @param {Room} room @param {number} seat */
export function nameAt(room, seat) {
  const names = SEABIRDS.map((bird, place) => room.people[place]?.name || bird);
  const namesakes = names.slice(0, Math.max(0, seat)).filter((name) => name === names[seat]).length;
  return namesakes > 0 ? `${names[seat]} ${namesakes + 1}` : (names[seat] ?? "");
}

/** @param {Room} room @param {number} seat */
export const initialAt = (room, seat) =>
  new Intl.Segmenter().segment(nameAt(room, seat)).containing(0)?.segment ?? "";

/** NaN for a cell that nobody in the room has marked. @param {Room} room @param {number} cell */
export const ownerOf = (room, cell) => Number.parseInt(room.owners[cell], 16);

/** Likewise, who last changed it. @param {Room} room @param {number} cell */
export const moverOf = (room, cell) => Number.parseInt(room.movers[cell], 16);

/** How many of the board's marks each seat made. @param {Room} room */
export const shares = (room) =>
  room.people.map(
    (_, seat) =>
      [...room.marks].filter((mark, cell) => mark !== UNKNOWN && ownerOf(room, cell) === seat).length,
  );

/**
 * The seats that have pointed, taken a hint, or cleared a board of several marks.
 * @param {Room} before @param {Room} room @param {number} me
 */
export function doings(before, room, me) {
  /** @param {"points" | "hints"} count */
  const gained = (count) =>
    room.people.flatMap((person, seat) =>
      seat !== me && person[count] > (before.people[seat]?.[count] ?? 0) ? seat : [],
    );
  const marked = [...before.marks].flatMap((mark, cell) => (mark === UNKNOWN ? [] : cell));
  const clearer = marked.length > 1 && !/[#.]/.test(room.marks) ? moverOf(room, marked[0]) : me;
  return {
    pointed: gained("points"),
    hinted: gained("hints"),
    cleared: clearer !== me && clearer in room.people ? [clearer] : [],
  };
}
