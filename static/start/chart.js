// The chart page: finds its chart, and plays it in its venue.

import { inAtlas } from "../atlas/venue.js";
import { today } from "../core/dates.js";
import { say } from "../core/messages.js";
import { asTestPlay } from "../editor/test-play.js";
import { gameOfPage } from "../games/games.js";
import { handle } from "../input/actions.js";
import { isNewcomer, offerLesson } from "../learn/course.js";
import { keptData, request } from "../net/api.js";
import { playChart } from "../play/playing.js";
import { makeRoomFor } from "../rooms/making.js";
import { lazily, notify } from "../site/notices.js";
import { upgradeSaves } from "../site/saves.js";
import { firstShown } from "../site/visibility.js";
import { find, setText } from "../view/dom.js";

/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Venue } from "../play/playing.js" */

/**
 * The page holds its chart, unless it is today's daily, this week's weekly or the offline shell.
 * @param {string} game @returns {Promise<Chart>}
 */
async function findChart(game) {
  const held = find("main").dataset.chart;
  if (held) return JSON.parse(held);
  const name = location.pathname.split("/").at(-1);
  if (name === "daily") return request(`internal/dailies/${game}/${today()}`);
  if (name === "weekly") return request(`internal/weeklies/${game}/${today()}`);
  return (await request(keptData(`charts/${game}`)))[Number(name) - 1];
}

/** @param {Chart} chart @returns {Promise<Venue>} */
async function venueOf(chart) {
  const { set } = find("main").dataset;
  if (set) return (await import("../sets/venue.js")).inSet(chart, JSON.parse(set));
  return asTestPlay(chart, inAtlas(chart));
}

/** @param {Chart} chart */
async function open(chart) {
  const [venue] = await Promise.all([venueOf(chart), upgradeSaves(), firstShown()]);
  const game = gameOfPage().name;
  const newcomer = isNewcomer(game);
  const { screen, hasNews } = playChart(chart, venue);
  handle({ together: () => makeRoomFor(screen, chart) });
  // The offer would cover what has to be said about the chart.
  if (newcomer && !hasNews) offerLesson(screen.board, game);
}

lazily(
  async () => open(await findChart(gameOfPage().name)),
  (error) => {
    setText(find("#subtitle"), say("Not opened"));
    notify(error.message);
  },
);
