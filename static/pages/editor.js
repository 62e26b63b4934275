// The editor page: wires input to the draft.

import { drawingActions } from "../editor/drawing.js";
import { Workbench } from "../editor/workbench.js";
import { act, handle } from "../input/actions.js";
import { usingPad } from "../input/devices.js";
import { moveFocus } from "../input/focus.js";
import { watchPointer } from "../input/pointer.js";
import { playAddress } from "../net/api.js";
import { store, watchSaves } from "../site/saves.js";
import { beside } from "../state/grid.js";
import { emptySketch, resized, withGiven } from "../state/sketch.js";
import { showDialog } from "../view/dialogs.js";
import { find } from "../view/dom.js";
import { navigationActions, stepCursor } from "../view/navigation.js";
import { share } from "../view/share.js";
import { game } from "./site.js";

/** @import { Side } from "../state/grid.js" */

const NEXT_DIGIT_MS = 900;

const bench = new Workbench(game, store);
const sizeForm = /** @type {HTMLFormElement} */ (find("#size-form"));
let typed = { cell: -1, at: 0, sketch: bench.sketch };

/** A digit that quickly follows another in the same cell makes a longer number. @param {string} key */
function type(key) {
  const cell = bench.view.cursor;
  const before = bench.sketch.givens[cell];
  const goesOn =
    typed.cell === cell && typed.sketch === bench.sketch && performance.now() - typed.at < NEXT_DIGIT_MS;
  const longer = Number(`${before}${key}`);
  const appends = goesOn && longer <= bench.sketch.givens.length;
  const unedited = bench.sketch;
  bench.edit(
    withGiven(bench.sketch, cell, appends ? longer : key === "?" ? key : Number(key) || null),
    appends,
  );
  typed = { cell: bench.sketch === unedited ? -1 : cell, at: performance.now(), sketch: bench.sketch };
}

handle(
  navigationActions(() => bench.view, bench.viewport),
  drawingActions(bench),
  {
    "to-board": () => bench.view.focus(),
    type,
    erase: () => bench.edit(withGiven(bench.sketch, bench.view.cursor, null)),
    clear: () => bench.edit(emptySketch(bench.sketch)),
    undo: () => bench.travel(-1),
    redo: () => bench.travel(1),
    play: () => bench.withLink((link) => location.assign(playAddress(link))),
    share: () => bench.withLink((link) => share(playAddress(link), link)),
    /** A controller has no Tab, so it leaves the board by an edge. @param {Side} side */
    move(side) {
      if (usingPad() && beside(bench.sketch, bench.view.cursor, side) === null) moveFocus(side);
      else stepCursor(bench.view, bench.viewport, side);
    },
    mode: (/** @type {string | undefined} */ mode) => bench.setMode(mode),
    size() {
      sizeForm.width.value = bench.sketch.width;
      sizeForm.height.value = bench.sketch.height;
      showDialog("size");
    },
  },
);

sizeForm.addEventListener("submit", (event) => {
  event.preventDefault();
  sizeForm.closest("dialog")?.close();
  bench.edit(
    resized(bench.sketch, { width: Number(sizeForm.width.value), height: Number(sizeForm.height.value) }),
  );
  act("to-board");
});

// An opened link is one more Undo step, so the draft before it is not lost; a reload must not open it again.
const { opened } = find("main").dataset;
if (opened) {
  bench.edit(JSON.parse(opened));
  history.replaceState(null, "", `../${game.name}/editor`);
}
watchSaves(() => bench.examine(), game.name);
watchPointer(bench.viewport);
act("to-board");
