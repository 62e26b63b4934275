// A chart at its own address: timed for the site's records, and leading on to another that suits the player.

import { dateOf, today } from "../core/dates.js";
import { say } from "../core/messages.js";
import { dailyOf, GRADES, suitableChart } from "../core/saves/next-chart.js";
import { playedIn } from "../core/saves/progress.js";
import { GAMES, gameOfPage } from "../games/games.js";
import { wireRecords } from "../records/records.js";
import { keepForOffline } from "../site/offline.js";
import { store } from "../site/saves.js";
import { find } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";
import { GRADE_NAMES } from "../view/words.js";

/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Played } from "../core/saves/progress.js" */
/** @import { Way } from "../play/finish.js" */
/** @import { Venue } from "../play/playing.js" */

/** What the paste box learnt about a link, which its tidied address no longer shows. @type {TabMemory<{path: string, notice: string}>} */
export const lastPasted = new TabMemory("opened");

/** @param {Chart} chart @returns {Venue} */
export function inAtlas(chart) {
  const { id, path } = chart;
  const pasted = lastPasted.get();
  const isRanked = "records" in document.body.dataset && id !== "";
  keepForOffline(chart);
  return {
    path,
    notice: pasted?.path === path ? pasted.notice : "",
    records: isRanked ? (board) => wireRecords(board, chart) : undefined,
    wayOn: (played) => nextAfter(chart, played),
  };
}

/** @param {Chart} chart @param {Played[]} played @returns {Way} */
function nextAfter({ id, key }, played) {
  const game = gameOfPage().name;
  const isOpen = (/** @type {string} */ name) => !dailyOf(playedIn(store, name), today())?.result;
  const daily = dateOf(id) && [game, ...Object.keys(GAMES)].find(isOpen);
  if (daily) return { path: `${daily}/daily`, label: say("Today’s {game}", { game: GAMES[daily].title }) };
  const grades = [...(find("#finish").dataset.grades ?? "")].map((digit) => GRADES[Number(digit)]);
  const own = played.find((chart) => chart.key === key);
  const number = own && id && suitableChart(grades, played, own);
  if (!number) return { path: `${game}/new`, label: say("New chart") };
  return {
    path: `${game}/${number}`,
    label: say("Next chart"),
    detail: `${number} · ${GRADE_NAMES[grades[number - 1]]}`,
  };
}
