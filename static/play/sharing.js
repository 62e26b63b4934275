// Sharing a chart: its address, a result to show to friends, a copy on paper, and a position that was sent.

import { fragmentIn, fragmentOf, isShowing, marksIn, showSent } from "../core/board/position-link.js";
import { withGivens } from "../core/board/puzzle.js";
import { say } from "../core/messages.js";
import { act } from "../input/actions.js";
import { address } from "../net/api.js";
import { share, wholeAddress, wireDownloads } from "../site/share.js";
import { agreesToSee, spoiledBy } from "../site/spoilers.js";
import { ask } from "../view/dialogs.js";

/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen @param {Chart} chart */
export function shareChart({ board }, chart) {
  const { path, link, key } = chart;
  wireDownloads();
  share(address(path), link, fragmentOf(key, board.position.marks), frameFor(chart));
}

/** The HTML that shows a chart on another site. @param {Chart} chart */
function frameFor({ id, key, path, title }) {
  const credit = /&.*/.exec(path)?.[0] ?? "";
  const src = wholeAddress(address(`embed?link=${id || key}${credit}`));
  const quoted = (/** @type {string} */ text) =>
    text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<iframe src="${quoted(src)}" title="${quoted(title)}" width="480" height="680" style="max-width:100%;border:0" loading="lazy"></iframe>`;
}

export { shareResult } from "./result-sharing.js";

/** @param {Screen} screen */
export async function printChart(screen) {
  const { board, game } = screen;
  const isBlank =
    board.marks === withGivens(game, board.layout) && !Object.values(board.position.notes).some(Boolean);
  const choice = isBlank ? "marked" : await ask("ask-print");
  if (!choice) return;
  screen.showForPrint(choice === "blank" ? choice : "marked");
  // A phone may never say that printing is over, but then the next touch does.
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => screen.showForPrint(null), { once: true, capture: true });
  print();
}

/** Nothing of it is shown or counted until the player agrees. @param {Screen} screen @param {Chart} chart */
export async function offerPosition(screen, chart) {
  const { board } = screen;
  const marks = marksIn(fragmentIn(location.hash), chart.key, chart.givens.length);
  if (!marks)
    screen.say(say("The position in this link is damaged or cut short, so its marks are left out."));
  else if (isShowing(board, marks)) screen.say(say("Your board already has the position in this link."));
  else if (await agrees(chart)) {
    showSent(board, marks);
    screen.say(say("This is the position that was shared. Undo leads back to your own board."));
    act("to-board");
  }
  // Only now, so that a reload before the answer asks again, and one after it does not.
  history.replaceState(null, "", location.pathname + location.search);
}

/** It covers the player's own board, so they are asked even if it would be no help. @param {Chart} chart */
function agrees(chart) {
  if (spoiledBy("answer", [chart]).length === 0) return ask("ask-position");
  return agreesToSee("answer", [chart], {
    title: say("Show the shared position?"),
    yes: say("Show it"),
    lead: say("This link holds another player’s marks. Undo leads back to your own board."),
  });
}
