// A position that came with the chart's address. Nothing of it is shown or counted until the player agrees.

import { act } from "../input/actions.js";
import { agreesToSee, spoiledBy } from "../site/spoilers.js";
import { fragmentIn, isShowing, marksIn, showSent } from "../state/sent.js";
import { ask } from "../view/dialogs.js";

/** @import { Chart } from "../state/puzzle.js" */
/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen @param {Chart} chart */
export async function offerPosition(screen, chart) {
  const { board } = screen;
  const marks = marksIn(fragmentIn(location.hash), chart.key, chart.givens.length);
  if (!marks) screen.say("The position in this link is damaged or cut short, so its marks are left out.");
  else if (isShowing(board, marks)) screen.say("Your board already has the position in this link.");
  else if (await agrees(chart)) {
    showSent(board, marks);
    screen.say("This is the position that was shared. Undo leads back to your own board.");
    act("to-board");
  }
  // Only now, so that a reload before the answer asks again, and one after it does not.
  history.replaceState(null, "", location.pathname + location.search);
}

/** It covers the player's own board, so they are asked even if it would be no help. @param {Chart} chart */
function agrees(chart) {
  if (spoiledBy("answer", [chart]).length === 0) return ask("ask-position");
  return agreesToSee("answer", [chart], {
    title: "Show the shared position?",
    yes: "Show it",
    lead: "This link holds another player’s marks. Undo leads back to your own board.",
  });
}
