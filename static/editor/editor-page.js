// The editor page: wires input to the draft.

import { beside } from "../core/board/grid.js";
import { gameOfPage } from "../games/games.js";
import { act, handle } from "../input/actions.js";
import { bindLetters, usingPad } from "../input/devices.js";
import { moveFocus } from "../input/focus.js";
import { watchPointer } from "../input/pointer.js";
import { address } from "../net/api.js";
import { wirePasteBox } from "../site/paste-box.js";
import { upgradeSaves, watchSaves } from "../site/saves.js";
import { share, wireDownloads } from "../site/share.js";
import { noteSeen } from "../site/spoilers.js";
import { showDialog } from "../view/dialogs.js";
import { find } from "../view/dom.js";
import { navigationActions } from "../view/navigation.js";
import { TabMemory } from "../view/tab-memory.js";
import { draftActions, draftToOpen, takeIn } from "./draft-list.js";
import { numberingActions } from "./numbering.js";
import { answerActions, paintingActions } from "./painting.js";
import { drawingActions } from "./pointer.js";
import { drawBench, noticeOn } from "./render.js";
import { mayShowAnswer, mayTakeAway } from "./secrecy.js";
import { sizingActions } from "./sizing.js";
import { emptySketch } from "./sketch.js";
import { underTest } from "./test-play.js";
import { Workbench } from "./workbench.js";

/** @import { Side } from "../core/board/grid.js" */
/** @import { Handler } from "../input/actions.js" */
/** @import { Opened } from "../site/paste-box.js" */
/** @import { Identity } from "./examiner.js" */
/** @import { Layer } from "./workbench.js" */

const game = gameOfPage();
await upgradeSaves();
/** A puzzle of the other game, on its way to that game's editor. @type {TabMemory<Opened>} */
const handedOver = new TabMemory("for-editor");
const bench = new Workbench(game, draftToOpen(game.name));
const { screen } = bench;
const painting = paintingActions(bench);
/** @type {Record<string, Handler>} */
const setting = { ...drawingActions(bench), ...numberingActions(bench) };

/** @param {string} name @returns {[string, Handler]} */
const byLayer = (name) => [
  name,
  (...values) => (bench.layer === "answer" ? painting : setting)[name]?.(...values),
];

/** A key that paints turns to the answer by itself. @param {string} name @returns {[string, Handler]} */
const onTheAnswer = (name) => [
  name,
  () => (bench.layer === "answer" ? painting[name]() : bench.setLayer("answer")),
];

/** @param {(identity: Identity) => unknown} use */
async function withAddresses(use) {
  bench.note({ notice: "" });
  const { layout, draft } = bench;
  const identity = await bench.examiner
    .addresses(layout, draft.notes)
    .catch((error) => bench.noteFailure(error));
  if (identity && layout === bench.layout && (await mayTakeAway(bench, identity))) await use(identity);
}

/** @param {Opened} opened */
async function open(opened) {
  if (opened.layout.game !== game.name) {
    handedOver.set(opened);
    return location.assign(address(`${opened.layout.game}/editor`));
  }
  await takeIn(bench, opened);
  act("to-board");
}

handle(
  navigationActions(() => screen.view, screen.viewport),
  Object.fromEntries(["press", "drag", "hold", "release", "cancel", "pad-press", "erase"].map(byLayer)),
  Object.fromEntries(["apply", "blank"].map(onTheAnswer)),
  answerActions(bench),
  sizingActions(bench),
  draftActions(bench),
  {
    "to-board": () => screen.view.focus(),
    type: setting.type,
    "shift-move": setting["shift-move"],
    layer: (/** @type {Layer} */ layer) => bench.setLayer(layer),
    /**
     * The M key and a controller's Select name no mark, and go on to the next layer.
     * @param {string} [mark]
     */
    mode: (mark) => (mark ? painting.mode(mark) : bench.setLayer()),
    /** A controller has no Tab, so it leaves the board by an edge. @param {Side} side */
    move(side) {
      const leaves =
        usingPad() && !screen.board.stroking && beside(bench.sketch, screen.view.cursor, side) === null;
      if (leaves || !screen.view.grid.contains(document.activeElement)) moveFocus(side);
      else painting.move(side);
    },
    "clear-givens": () => bench.edit({ ...bench.sketch, givens: emptySketch(bench.sketch).givens }),
    undo: () => bench.travel(-1),
    redo: () => bench.travel(1),
    share: () =>
      withAddresses(({ path, link }) => {
        share(address(path), link);
        screen.draw();
      }),
    path: () =>
      withAddresses(async (chart) => {
        if (!(await mayShowAnswer(bench))) return;
        noteSeen("answer", [chart]);
        location.assign(address(`${game.name}/editor/path?link=${chart.key}`));
      }),
    play: () =>
      withAddresses(({ path, key }) => {
        underTest.set(key);
        location.assign(address(path));
      }),
  },
);
bindLetters({ p: "place", c: "flip", h: "path", t: "play", s: "size", d: "drafts" });

const { opened } = find("main").dataset;
const handed = opened ? JSON.parse(opened) : handedOver.take();
// A reload must not open it again.
history.replaceState(null, "", address(`${game.name}/editor`));
addEventListener("pageshow", () => underTest.set(null));
addEventListener("pagehide", () => bench.bookmark());
screen.onDraw(() => drawBench(bench), noticeOn(bench));
wirePasteBox(open);
wireDownloads();
watchSaves(() => bench.refresh());
watchPointer(screen.viewport, () => screen.viewport.clipped && bench.layer !== "borders");
if (find("#link-problem").textContent) showDialog("open-link");
else if (handed) open(handed);
else act("to-board");
