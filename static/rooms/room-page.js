// A room's page: the chart page's screen and actions, on a board that others mark too.

import { say } from "../core/messages.js";
import { gameOfPage } from "../games/games.js";
import { act, handle } from "../input/actions.js";
import { bindLetters } from "../input/devices.js";
import { address } from "../net/api.js";
import { checkerOf } from "../net/judging.js";
import { Hints } from "../play/hint.js";
import { screenFor } from "../play/playing.js";
import { leadBackToSet } from "../play/way-back.js";
import { keepForOffline } from "../site/offline.js";
import { store, upgradeSaves, watchSaves } from "../site/saves.js";
import { agreesToSee, noteSeen } from "../site/spoilers.js";
import { find, setText } from "../view/dom.js";
import { attend } from "./connection.js";
import { drawControls, roomActions } from "./controls.js";
import { inviting } from "./making.js";
import { newsOf } from "./news.js";
import { People } from "./people.js";
import { SharedBoard } from "./shared-board.js";
import { BoardKeeper } from "./unsent.js";

/** @import { Chart } from "../core/board/puzzle.js" */

const game = gameOfPage();
const JOINING = {
  title: say("Join this room?"),
  yes: say("Join"),
  lead: say("Others’ marks count as help if you solve this chart alone."),
};

/** @param {Chart} chart */
function enter(chart) {
  noteSeen("givens", [chart]);
  const keeper = new BoardKeeper(location.pathname.split("/").at(-1) ?? "");
  const board = new SharedBoard(game, chart, { checker: checkerOf(chart) }, keeper.load());
  const screen = screenFor(board, chart);
  const hints = new Hints(screen, chart, { shared: true });
  const people = new People(screen, board);
  const tellNews = newsOf(screen, board, people, hints);
  let heardAt = performance.now();
  const drawRoom = () => drawControls(screen, board, performance.now() - heardAt);

  handle(roomActions(screen, board, people, hints));
  bindLetters({ p: "point" });
  screen.onDraw(() => people.draw(), drawRoom);
  watchSaves(() => screen.draw());
  setInterval(drawRoom, 500);
  act("to-board");
  if (inviting.take()) act("people");

  attend(screen, board, keeper, (word, before, lost) => {
    // A room that never lets the page in has shown none of the answer.
    if (!before) noteSeen("answer", [chart]);
    heardAt = performance.now();
    drawRoom();
    tellNews(word, before, lost);
  });
}

/** @param {Chart} chart */
function turnBack({ key, path }) {
  inviting.set(null);
  location.replace(store.read("chart", key)?.openedAt ? address(path) : address(game.name));
}

/** @type {Chart} */
const chart = JSON.parse(find("main").dataset.chart ?? "");
setText(find("h1"), chart.title);
keepForOffline(chart, [location.pathname]);
leadBackToSet(chart.key, "set");
// A whole link may be pasted over one that was cut short.
addEventListener("hashchange", () => location.reload());
await upgradeSaves();
if (await agreesToSee("answer", [chart], JOINING)) enter(chart);
else turnBack(chart);
