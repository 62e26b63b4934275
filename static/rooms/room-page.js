// A room's page: the chart page's screen and actions, on a board that others mark too.

import { gameOfPage } from "../games/games.js";
import { act, handle } from "../input/actions.js";
import { bindLetters } from "../input/devices.js";
import { checkerOf } from "../net/judging.js";
import { Hints } from "../play/hint.js";
import { screenFor } from "../play/playing.js";
import { keepForOffline } from "../site/offline-copy.js";
import { upgradeSaves, watchSaves } from "../site/saves.js";
import { noteSeen } from "../site/spoilers.js";
import { find, setAttributes, setText } from "../view/dom.js";
import { attend } from "./connection.js";
import { drawControls, roomActions } from "./controls.js";
import { comeIn, ROOM } from "./doorway.js";
import { newsOf } from "./news.js";
import { wireOnward } from "./onward.js";
import { inviting } from "./opening.js";
import { People } from "./people.js";
import { SharedBoard } from "./shared-board.js";
import { BoardKeeper } from "./unsent.js";

/** @import { Chart } from "../core/board/puzzle.js" */

const game = gameOfPage();

/** @param {Chart} chart @param {number} round */
function enter(chart, round) {
  const keeper = new BoardKeeper(ROOM, round);
  const board = new SharedBoard(game, chart, { checker: checkerOf(chart) }, keeper.load(), round);
  const screen = screenFor(board, chart);
  const hints = new Hints(screen, chart, { shared: true });
  const people = new People(screen, board);
  const tellNews = newsOf(screen, board, people, hints);
  let heardAt = performance.now();
  const drawRoom = () => drawControls(screen, board, performance.now() - heardAt);

  handle(roomActions(screen, board, people, hints));
  bindLetters({ p: "point" });
  // A room that never lets the page in shows it nothing, and so spoils nothing.
  const drawDoor = () => setAttributes(document.body, { "data-outside": board.seat < 0 });
  screen.onDraw(drawDoor, () => people.draw(), drawRoom);
  watchSaves(() => screen.draw());
  setInterval(drawRoom, 500);
  act("to-board");
  if (inviting.take()) act("people");

  attend(screen, board, keeper, (word, before, lost) => {
    if (!before) noteSeen("answer", [chart]);
    if (!before) act("to-board");
    heardAt = performance.now();
    drawRoom();
    tellNews(word, before, lost);
  });
  screen.onDraw(wireOnward(board, chart, game.name));
  screen.draw();
}

/** @type {Chart & {round?: number}} */
const chart = JSON.parse(find("main").dataset.chart ?? "");
setText(find("h1"), chart.title);
keepForOffline(chart, [location.pathname]);
// The link's title and author were the first puzzle's.
if (chart.round) history.replaceState(null, "", location.pathname + location.hash);
// A whole link may be pasted over one that was cut short.
addEventListener("hashchange", () => location.reload());
await upgradeSaves();
if (await comeIn(chart)) enter(chart, chart.round ?? 0);
