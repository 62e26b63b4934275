// A position that came with the chart's address. Nothing of it is shown or counted until the player agrees.

import { act } from "../input/actions.js";
import { UNKNOWN } from "../state/marks.js";
import { fragmentIn, isShowing, marksIn, showSent } from "../state/sent.js";
import { ask } from "../view/dialogs.js";
import { find, setText } from "../view/dom.js";

/** @import { Board } from "../state/board.js" */
/** @import { Chart } from "../state/puzzle.js" */
/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen @param {Chart} chart */
export async function offerPosition(screen, chart) {
  const { board } = screen;
  const marks = marksIn(fragmentIn(location.hash), chart.key, chart.givens.length);
  if (!marks) screen.say("The position in this link is damaged or cut short, so its marks are left out.");
  else if (isShowing(board, marks)) screen.say("Your board already has the position in this link.");
  else if (await agrees(board)) {
    showSent(board, marks);
    screen.say("This is the position that was shared. Undo leads back to your own board.");
    act("to-board");
  }
  // Only now, so that a reload before the answer asks again, and one after it does not.
  history.replaceState(null, "", location.pathname + location.search);
}

/** @param {Board} board */
function agrees({ position, result }) {
  const sentences = [
    "This link holds another player’s marks.",
    [...position.marks].some((mark) => mark !== UNKNOWN) && "Yours are kept, and Undo leads back to them.",
    result ? "Your result does not change." : "Seeing them counts as help, so this attempt becomes Assisted.",
  ];
  setText(find("#ask-position-text"), sentences.filter(Boolean).join(" "));
  return ask("ask-position");
}
