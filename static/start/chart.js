// The chart page: finds its chart, and plays it in its venue.

import { inAtlas } from "../atlas/venue.js";
import { today } from "../core/dates.js";
import { say } from "../core/messages.js";
import { asTestPlay } from "../editor/test-play.js";
import { gameOfPage } from "../games/games.js";
import { handle } from "../input/actions.js";
import { isNewcomer, offerLesson } from "../learn/offer.js";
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

/** A set gives out its chart itself, and only once the page is in view. @returns {Promise<[Chart, Venue]>} */
async function chartInItsVenue() {
  const { set } = find("main").dataset;
  if (set) return (await import("../sets/venue.js")).openInSet(set, inAtlas);
  const chart = await findChart(gameOfPage().name);
  return [chart, asTestPlay(chart, inAtlas(chart))];
}

async function open() {
  const [[chart, venue]] = await Promise.all([chartInItsVenue(), upgradeSaves(), firstShown()]);
  const game = gameOfPage().name;
  const newcomer = isNewcomer(game);
  const { screen, hasNews } = playChart(chart, venue);
  handle({ together: () => makeRoomFor(screen, chart, venue.following) });
  // The offer would cover what has to be said about the chart.
  if (newcomer && !hasNews) offerLesson(screen.board, game);
}

lazily(open, (error) => {
  setText(find("#subtitle"), say("Not opened"));
  notify(error.message);
});
