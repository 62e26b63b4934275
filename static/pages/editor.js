// The editor page: wires input to the draft.

import { Desk } from "../editor/desk.js";
import { drawingActions } from "../editor/drawing.js";
import { act, handle } from "../input/actions.js";
import { usingPad } from "../input/controls.js";
import { moveFocus } from "../input/focus.js";
import { watchPointer } from "../input/pointer.js";
import { playAddress } from "../net/api.js";
import { beside } from "../state/grid.js";
import { emptySketch, resized, sketchOf, withGiven } from "../state/sketch.js";
import { showDialog } from "../view/dialogs.js";
import { find } from "../view/dom.js";
import { navigationActions } from "../view/navigation.js";
import { share } from "../view/share.js";
import { onSaves, store } from "./site.js";

/** @import { Side } from "../state/grid.js" */

const NEXT_DIGIT_MS = 900;

const desk = new Desk(store);
const navigation = navigationActions(() => desk.view, desk.viewport);
const sizeForm = /** @type {HTMLFormElement} */ (find("#size-form"));
let typed = { cell: -1, at: 0, sketch: desk.sketch };

/** A digit that quickly follows another in the same cell makes a longer number. @param {string} key */
function type(key) {
  const cell = desk.view.cursor;
  const before = desk.sketch.givens[cell];
  const goesOn =
    typed.cell === cell && typed.sketch === desk.sketch && performance.now() - typed.at < NEXT_DIGIT_MS;
  const longer = Number(`${before}${key}`);
  const appends = goesOn && longer <= desk.sketch.givens.length;
  const unedited = desk.sketch;
  desk.edit(
    withGiven(desk.sketch, cell, appends ? longer : key === "?" ? key : Number(key) || null),
    appends,
  );
  typed = { cell: desk.sketch === unedited ? -1 : cell, at: performance.now(), sketch: desk.sketch };
}

handle({
  ...navigation,
  ...drawingActions(desk),
  type,
  erase: () => desk.edit(withGiven(desk.sketch, desk.view.cursor, null)),
  clear: () => desk.edit(emptySketch(desk.sketch)),
  undo: () => desk.travel(-1),
  redo: () => desk.travel(1),
  play: () => desk.withLink((link) => location.assign(playAddress(link))),
  share: () => desk.withLink((link) => share(playAddress(link), link)),
  /** A controller has no Tab, so it leaves the board by an edge. @param {Side} side */
  move(side) {
    if (usingPad() && beside(desk.sketch, desk.view.cursor, side) === null) moveFocus(side);
    else navigation.move(side);
  },
  /** @param {string} [mode] */
  mode(mode) {
    if (desk.bordered) desk.mode = mode ?? (desk.mode === "borders" ? "givens" : "borders");
    desk.redraw();
  },
  size() {
    sizeForm.width.value = desk.sketch.width;
    sizeForm.height.value = desk.sketch.height;
    showDialog("size");
  },
});

sizeForm.addEventListener("submit", (event) => {
  event.preventDefault();
  sizeForm.closest("dialog")?.close();
  desk.edit(
    resized(desk.sketch, { width: Number(sizeForm.width.value), height: Number(sizeForm.height.value) }),
  );
  act("to-board");
});

// An opened link is one more Undo step, so the draft before it is not lost; a reload must not open it again.
const { opened } = find("main").dataset;
if (opened) {
  desk.edit(sketchOf(JSON.parse(opened)));
  history.replaceState(null, "", `../${document.body.dataset.game}/editor`);
}
onSaves(() => desk.examine());
watchPointer(desk.viewport);
act("to-board");
