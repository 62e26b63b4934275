// A room's page: the chart page's screen and actions, on a board that others mark too.

import { act, handle } from "../input/actions.js";
import { usingPad } from "../input/devices.js";
import { LETTERS } from "../input/keyboard.js";
import { watchPointer } from "../input/pointer.js";
import { checkerOf } from "../net/judging.js";
import { drawButtons } from "../play/buttons.js";
import { drawScreen } from "../play/drawing.js";
import { Hints } from "../play/hint.js";
import { markingActions } from "../play/marking.js";
import { Screen } from "../play/screen.js";
import { watchSaves } from "../site/saves.js";
import { leadBackToSet } from "../site/way-back.js";
import { SharedBoard } from "../state/shared-board.js";
import { attend, roomId } from "../together/attendance.js";
import { drawControls, roomActions } from "../together/controls.js";
import { agreesToJoin, countHelp, unaidedSave } from "../together/help.js";
import { newsOf } from "../together/news.js";
import { People } from "../together/people.js";
import { find, findAll, recall, remember } from "../view/dom.js";
import { navigationActions } from "../view/navigation.js";
import { game } from "./site.js";

/** @import { Chart } from "../state/puzzle.js" */

const CAUTION = "Marks seen here count as help if you solve this chart alone.";

/** @type {Chart} */
const chart = JSON.parse(find("main").dataset.chart ?? "");
const board = new SharedBoard(game, chart, { checker: checkerOf(chart) }, recall(`room:${roomId()}`));
const screen = new Screen(board, game, chart.title);
const { view, viewport } = screen;
const hints = new Hints(screen, chart, { shared: true });
const people = new People(screen, board);
const tellNews = newsOf(screen, board, people, hints);
const isUnaided = unaidedSave(chart) !== null;
let heardAt = performance.now();
const drawRoom = () => drawControls(screen, board, performance.now() - heardAt);

handle(
  navigationActions(() => view, viewport),
  markingActions(screen),
  roomActions(screen, board, people, hints),
  {
    "to-board": () => (board.complete ? find(usingPad() ? "#next" : "#finish").focus() : view.focus()),
  },
);
LETTERS.p = "point";
leadBackToSet(chart.key, "set");

for (const button of findAll("[data-action=tool]:not(#fill-rest)")) button.hidden = !game.hasTool(chart);
screen.onDraw(
  () => drawScreen(screen, chart),
  () => drawButtons(screen),
  () => people.draw(),
  drawRoom,
  () => countHelp(screen, board, chart),
);
watchPointer(viewport);
watchSaves(() => screen.draw());
setInterval(drawRoom, 500);
// A whole link may be pasted over one that was cut short.
addEventListener("hashchange", () => location.reload());
act("to-board");
enter();

async function enter() {
  const isMaker = recall("inviting");
  remember("inviting", null);
  if (isMaker) act("people");
  else if (board.seat < 0 && !(await agreesToJoin(chart))) return;
  attend(screen, board, (word, before) => {
    heardAt = performance.now();
    drawRoom();
    if (!before && isUnaided) screen.say(CAUTION);
    tellNews(word, before);
  });
}
