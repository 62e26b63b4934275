// The editor page: wires input to the draft.

import { drawingActions } from "../editor/drawing.js";
import { Workbench } from "../editor/workbench.js";
import { act, handle } from "../input/actions.js";
import { usingPad } from "../input/devices.js";
import { moveFocus } from "../input/focus.js";
import { watchPointer } from "../input/pointer.js";
import { address } from "../net/api.js";
import { lazily, notify } from "../site/notices.js";
import { wirePasteBox } from "../site/open-link.js";
import { store, watchSaves } from "../site/saves.js";
import { beside } from "../state/grid.js";
import { emptySketch, isEmpty, resized, withGiven } from "../state/sketch.js";
import { typed } from "../state/typing.js";
import { showDialog } from "../view/dialogs.js";
import { find, recall, remember } from "../view/dom.js";
import { navigationActions, stepCursor } from "../view/navigation.js";
import { share } from "../view/share.js";
import { game } from "./site.js";

/** @import { Opened } from "../site/open-link.js" */
/** @import { Side } from "../state/grid.js" */

const bench = new Workbench(game, store);
const sizeForm = /** @type {HTMLFormElement} */ (find("#size-form"));
/** Where the last digit went, for as long as nothing else has been done. */
let lastTyped = { cell: -1, sketch: bench.sketch };

addEventListener("focusin", ({ target }) => {
  if (bench.view.cells.includes(/** @type {HTMLElement} */ (target)) && bench.view.cursor !== lastTyped.cell)
    lastTyped.cell = -1;
});

/** @param {string} key */
function type(key) {
  const { cursor: cell, layout } = bench.view;
  const before = bench.sketch;
  const justTyped = lastTyped.cell === cell && lastTyped.sketch === before;
  const room = layout.regions?.filter((region) => region === layout.regions?.[cell]) ?? layout.givens;
  bench.edit(withGiven(before, cell, typed(before.givens[cell], key, justTyped, room.length)));
  lastTyped = { cell, sketch: bench.sketch };
}

/** @param {(addresses: {link: string, path: string}) => void} use */
const withAddresses = (use) => lazily(async () => use(await bench.addresses()));

/** It is one more Undo step, so the draft before it is not lost. @param {Omit<Opened, "path">} opened */
function open({ layout, notice }) {
  if (layout.game !== game.name) {
    remember("for-editor", { layout, notice });
    return location.assign(address(`${layout.game}/editor`));
  }
  const before = bench.sketch;
  bench.edit(layout);
  const replaced = before !== bench.sketch && !isEmpty(before);
  notify(`${notice} ${replaced ? "Undo brings back your earlier draft." : ""}`.trim());
  act("to-board");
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
    play: () => withAddresses(({ path }) => location.assign(address(path))),
    share: () => withAddresses(({ path, link }) => share(address(path), link)),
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

const { opened } = find("main").dataset;
const handed = opened ? JSON.parse(opened) : recall("for-editor");
// A reload must not open it again.
remember("for-editor", null);
history.replaceState(null, "", address(`${game.name}/editor`));
if (handed) open(handed);
wirePasteBox(open);
watchSaves(() => bench.examine(), game.name);
watchPointer(bench.viewport, () => bench.viewport.clipped && bench.mode !== "borders");
if (find("#link-problem").textContent) showDialog("open-link");
else act("to-board");
