// A chart at its own address: timed for the site's records, and leading on to another that suits the player.

import { dateOf, isoWeek, today, weekIn } from "../core/dates.js";
import { say } from "../core/messages.js";
import { GRADES, suitableChart } from "../core/saves/next-chart.js";
import { playedIn } from "../core/saves/progress.js";
import { GAMES, gameOfPage } from "../games/games.js";
import { address } from "../net/api.js";
import { wireRecords } from "../records/records.js";
import { isAway, withOfflineCopy } from "../site/offline.js";
import { store } from "../site/saves.js";
import { find, setAttributes } from "../view/dom.js";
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
  withOfflineCopy(({ keepForOffline }) => keepForOffline(chart));
  if (chart.begins && ![today(), isoWeek(today())].some((when) => id.endsWith(when)))
    setAttributes(find("#back"), {
      href: address(pastOf(gameOfPage().name, chart.begins)),
      "aria-label": say("Past days"),
    });
  return {
    path,
    notice: pasted?.path === path ? pasted.notice : "",
    records: isRanked ? (board) => wireRecords(board, chart) : undefined,
    wayOn: (played) => nextAfter(chart, played),
  };
}

/** @param {Chart} chart @param {Played[]} played @returns {Way} */
function nextAfter(chart, played) {
  const { id, key } = chart;
  const game = gameOfPage().name;
  if (dateOf(id) || weekIn(id)) return nextDated(chart, game);
  const grades = [...(find("#finish").dataset.grades ?? "")].map((digit) => GRADES[Number(digit)]);
  const own = played.find((other) => other.key === key);
  const number = own && id && suitableChart(grades, played, own);
  if (number)
    return {
      path: `${game}/${number}`,
      label: say("Next chart"),
      detail: `${number} · ${GRADE_NAMES[grades[number - 1]]}`,
    };
  if (isAway()) return { path: game, label: say("The atlas") };
  return { path: `${game}/new?width=${chart.width}&height=${chart.height}`, label: say("New chart") };
}

/** A daily or a weekly leads to its own kind, since the atlas's charts may be far smaller. @param {Chart} chart @param {string} game */
function nextDated({ id, begins }, game) {
  const when = dateOf(id) ? today() : isoWeek(today());
  const isOpen = (/** @type {string} */ name) =>
    !playedIn(store, name).some((other) => other.id === `${name}-${when}` && other.result);
  const other = id.endsWith(when) && Object.keys(GAMES).find(isOpen);
  if (!other) return { path: pastOf(game, begins), label: dateOf(id) ? say("Past days") : say("Past weeks") };
  return dateOf(id)
    ? { path: `${other}/daily`, label: say("Today’s {game}", { game: GAMES[other].title }) }
    : { path: `${other}/weekly`, label: say("Weekly {game}", { game: GAMES[other].title }) };
}

/** The calendar, at the month of a date. @param {string} game @param {string} date */
const pastOf = (game, date) => `${game}/days#${date.slice(0, 7)}`;
