// Taking a chart elsewhere: its address, a result to show to friends, a room, and a copy on paper.

import { address, request } from "../net/api.js";
import { wireDownloads } from "../site/downloads.js";
import { store } from "../site/saves.js";
import { today } from "../state/dates.js";
import { playedIn, streakEndingIn } from "../state/progress.js";
import { withGivens } from "../state/puzzle.js";
import { fragmentOf } from "../state/sent.js";
import { ask } from "../view/dialogs.js";
import { remember } from "../view/dom.js";
import { share, shareText } from "../view/share.js";
import { wholeAddress } from "../view/whole-address.js";
import { daysRunning, formatTime } from "../view/words.js";

/** @import { Chart } from "../state/puzzle.js" */
/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen @param {Chart} chart */
export function shareChart({ board }, { path, link, key }) {
  wireDownloads();
  share(address(path), link, fragmentOf(key, board.position.marks));
}

/** A few lines that say nothing about the solution. @param {Screen} screen @param {Chart} chart */
export function shareResult({ board: { result }, game }, chart) {
  const time =
    result && `Finished in ${formatTime(result.ms)}${result.state === "assisted" ? ", with help" : ""}`;
  const running = daysRunning(streakEndingIn(playedIn(store, game.name), chart.id, today()));
  const lines = [`${chart.title} · ${chart.subtitle}`, time, running, wholeAddress(address(chart.path))];
  return shareText(lines.filter(Boolean).join("\n"));
}

/** @param {Screen} screen */
export async function printChart(screen) {
  const { board, game } = screen;
  const choice = board.marks === withGivens(game, board.layout) ? "marked" : await ask("ask-print");
  if (!choice) return;
  screen.showForPrint(choice === "blank" ? choice : "marked");
  // A phone may never say that printing is over, but then the next touch does.
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => screen.showForPrint(null), { once: true, capture: true });
  print();
}

/** @param {Screen} screen @param {Chart} chart */
export async function solveTogether(screen, chart) {
  screen.say("Making a room…");
  const { path } = await request("api/rooms", { puzzle: chart.key });
  // A room keeps only the puzzle, so its link carries the title and author as the puzzle's own does.
  const credit = /&(.*)/.exec(chart.path)?.[1];
  screen.say("");
  remember("inviting", true);
  location.assign(credit ? path.replace("#", `?${credit}#`) : path);
}
