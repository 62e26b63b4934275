// A room's page: the chart page's screen and actions, on a board that others mark too.

import { act, handle } from "../input/actions.js";
import { usingPad, usingPointer } from "../input/devices.js";
import { LETTERS } from "../input/keyboard.js";
import { watchPointer } from "../input/pointer.js";
import { checkerOf } from "../net/judging.js";
import { drawButtons } from "../play/buttons.js";
import { commandActions } from "../play/commands.js";
import { drawScreen } from "../play/drawing.js";
import { Hints } from "../play/hint.js";
import { markingActions } from "../play/marking.js";
import { Screen } from "../play/screen.js";
import { store, watchSaves } from "../site/saves.js";
import { doings, nameAt } from "../state/company.js";
import { SharedBoard } from "../state/shared-board.js";
import { attend, roomId } from "../together/attendance.js";
import { Narrator } from "../together/narrator.js";
import { People } from "../together/people.js";
import { showDialog } from "../view/dialogs.js";
import { announce, find, findAll, recall, remember, setAttributes, setText } from "../view/dom.js";
import { navigationActions } from "../view/navigation.js";
import { formatTime, placeName } from "../view/words.js";
import { game } from "./site.js";

/** @import { Chart } from "../state/puzzle.js" */
/** @import { Room, Word } from "../state/shared-board.js" */

/** @type {Chart} */
const chart = JSON.parse(find("main").dataset.chart ?? "");
const board = new SharedBoard(game, chart, { checker: checkerOf(chart) }, recall(`room:${roomId()}`));
const screen = new Screen(board, game, chart.title);
const { view, viewport } = screen;
const hints = new Hints(screen, chart, { shared: true });
const people = new People(screen, board);
const narrator = new Narrator(screen, board);
const { pause: _pause, explain: _explain, replay: _replay, ...commands } = commandActions(screen);
const caution = store.read("chart", chart.key)?.results.length
  ? ""
  : "Marks seen here count as help if you solve this chart alone.";
let heardAt = performance.now();

function drawRoom() {
  const { ms, finished } = board.room;
  const time = formatTime(ms === null ? 0 : ms + (finished ? 0 : performance.now() - heardAt));
  setText(find("#time"), time);
  setText(find("#finish-title"), `Finished together in ${time}`);
  setAttributes(find("#finish"), { hidden: !finished });
  for (const [action, steps] of Object.entries({ undo: -1, redo: 1 }))
    setAttributes(find(`[data-action=${action}]`), { "aria-disabled": !board.canTravel(steps) });
  for (const button of findAll("[data-action=restart], [data-action=point]"))
    setAttributes(button, { "aria-disabled": finished });
  setAttributes(find(".tools [data-action=point]"), { "aria-pressed": screen.picking?.action === "point" });
  people.draw();
}

/** @param {Word} word @param {Room | null} before */
function onWord({ room, seat, problem }, before) {
  heardAt = performance.now();
  drawRoom();
  narrator.notice();
  if (problem) screen.say(problem);
  if (problem) setText(find("#name-problem"), problem);
  if (!before) return screen.say(caution);
  if (room.finished && !before.finished) {
    announce(
      findAll("#finish h2, #finish li bdi, #finish li small")
        .map((part) => part.textContent)
        .join(". "),
    );
    if (!document.querySelector("dialog[open]")) act("to-board");
  }
  const { pointed, hinted } = doings(before, room, seat);
  for (const other of pointed) {
    const cell = room.people[other].pointed ?? 0;
    people.point(other, cell);
    if (!board.stroking) viewport.reveal([cell]);
    screen.say(`${nameAt(room, other)} points at ${placeName(chart, cell)}.`);
  }
  if (hinted.length === 0) return;
  if (board.position.tries.length > 0)
    screen.say(`${nameAt(room, hinted[0])} took a hint. End your try to see it.`);
  else hints.showOthers();
}

/** @param {number} cell */
function pointAt(cell) {
  screen.pick(null);
  board.send({ do: "point", cell });
  people.point(board.seat, cell);
}

handle(
  navigationActions(() => view, viewport),
  markingActions(screen),
  commands,
  {
    "to-board": () => (board.complete ? find(usingPad() ? "#next" : "#finish").focus() : view.focus()),
    hint: () =>
      board.position.tries.length > 0
        ? screen.say("All see a hint, so keep or discard your try first.")
        : hints.advance(),
    why: () => hints.why(),
    rules: () => showDialog("rules"),
    people: () => void people.invite(),
    point() {
      if (screen.picking?.action === "point") screen.pick(null);
      else if (usingPointer()) screen.pick({ action: "point", use: pointAt }, "Choose the cell to point at.");
      else pointAt(view.cursor);
    },
  },
);
LETTERS.p = "point";

for (const button of findAll("[data-action=tool]:not(#fill-rest)")) button.hidden = !game.hasTool(chart);
screen.onDraw(
  () => drawScreen(screen, chart),
  () => drawButtons(screen),
  drawRoom,
);
watchPointer(viewport);
watchSaves(() => screen.draw());
setInterval(drawRoom, 500);
attend(screen, board, chart, onWord);
// A whole link may be pasted over one that was cut short.
addEventListener("hashchange", () => location.reload());
act("to-board");
if (recall("inviting")) act("people");
remember("inviting", null);
