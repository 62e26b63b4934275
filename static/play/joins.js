// Tells the player when their board has met moves that were made elsewhere.

/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen */
export function tellOfJoins(screen) {
  const { board } = screen;
  /** @type {typeof board.joined} */
  let told = null;
  board.onChange(() => {
    if (board.joined === told) return;
    told = board.joined;
    if (told?.clashes?.length)
      screen.showClashes(
        told.clashes,
        "Where there is a ring, two devices marked differently. The later mark stands.",
      );
    else
      screen.say("This board now has your marks from both devices. Undo leads back through each one’s own.");
  });
}
