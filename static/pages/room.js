// A room's page: the chart page's screen and actions, on a board that others mark too.

import { act, handle } from "../input/actions.js";
import { usingPad } from "../input/devices.js";
import { LETTERS } from "../input/keyboard.js";
import { watchPointer } from "../input/pointer.js";
import { address } from "../net/api.js";
import { checkerOf } from "../net/judging.js";
import { drawButtons } from "../play/buttons.js";
import { drawScreen } from "../play/drawing.js";
import { Hints } from "../play/hint.js";
import { markingActions } from "../play/marking.js";
import { Screen } from "../play/screen.js";
import { keepForOffline } from "../site/offline.js";
import { store, watchSaves } from "../site/saves.js";
import { agreesToSee, noteSeen } from "../site/spoilers.js";
import { leadBackToSet } from "../site/way-back.js";
import { SharedBoard } from "../state/shared-board.js";
import { attend } from "../together/attendance.js";
import { drawControls, roomActions } from "../together/controls.js";
import { keptBoard } from "../together/keeping.js";
import { newsOf } from "../together/news.js";
import { People } from "../together/people.js";
import { find, findAll, recall, remember, setText } from "../view/dom.js";
import { navigationActions } from "../view/navigation.js";
import { game } from "./site.js";

/** @import { Chart } from "../state/puzzle.js" */

const JOINING = {
  title: "Join this room?",
  yes: "Join",
  lead: "Others’ marks count as help if you solve this chart alone.",
};

/** @param {Chart} chart */
function enter(chart) {
  noteSeen("givens", [chart]);
  const board = new SharedBoard(game, chart, { checker: checkerOf(chart) }, keptBoard());
  const screen = new Screen(board, game, chart.title);
  const { view, viewport } = screen;
  const hints = new Hints(screen, chart, { shared: true });
  const people = new People(screen, board);
  const tellNews = newsOf(screen, board, people, hints);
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

  for (const button of findAll("[data-action=tool]:not(#fill-rest)")) button.hidden = !game.hasTool(chart);
  screen.onDraw(
    () => drawScreen(screen, chart),
    () => drawButtons(screen),
    () => people.draw(),
    drawRoom,
  );
  watchPointer(viewport);
  watchSaves(() => screen.draw());
  setInterval(drawRoom, 500);
  act("to-board");
  if (recall("inviting")) act("people");
  remember("inviting", null);

  attend(screen, board, (word, before, lost) => {
    // A room that never lets the page in has shown none of the answer.
    if (!before) noteSeen("answer", [chart]);
    heardAt = performance.now();
    drawRoom();
    tellNews(word, before, lost);
  });
}

/** @param {Chart} chart */
function turnBack({ key, path }) {
  remember("inviting", null);
  location.replace(store.read("chart", key)?.openedAt ? address(path) : address(game.name));
}

/** @type {Chart} */
const chart = JSON.parse(find("main").dataset.chart ?? "");
setText(find("h1"), chart.title);
keepForOffline(chart, [location.pathname]);
leadBackToSet(chart.key, "set");
// A whole link may be pasted over one that was cut short.
addEventListener("hashchange", () => location.reload());
agreesToSee("answer", [chart], JOINING).then((agreed) => (agreed ? enter : turnBack)(chart));
