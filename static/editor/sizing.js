// The Size dialog: rows and columns on any side, turning and mirroring.

import { act } from "../input/actions.js";
import { grown, mirrored, resized, rotated } from "../state/reshaping.js";
import { showDialog } from "../view/dialogs.js";
import { announce, find, findAll, setAttributes } from "../view/dom.js";

/** @import { Side } from "../state/grid.js" */
/** @import { Sketch } from "../state/sketch.js" */
/** @import { Workbench } from "./workbench.js" */

/** @param {Workbench} bench */
export function sizingActions(bench) {
  const form = /** @type {HTMLFormElement} */ (find("#size-form"));

  function draw() {
    const { width, height } = bench.sketch;
    form.width.value = width;
    form.height.value = height;
    for (const button of findAll("#size [data-action=grow], #size [data-action=shrink]")) {
      const { action, value } = button.dataset;
      const length = value === "up" || value === "down" ? height : width;
      setAttributes(button, { "aria-disabled": length === (action === "grow" ? form.width.length : 1) });
    }
  }

  /** @param {Sketch} sketch */
  function reshape(sketch) {
    bench.edit(sketch);
    draw();
    announce(`${sketch.width} by ${sketch.height}.`);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    form.closest("dialog")?.close();
    reshape(resized(bench.sketch, { width: Number(form.width.value), height: Number(form.height.value) }));
    act("to-board");
  });

  return {
    size() {
      draw();
      showDialog("size");
    },
    grow: (/** @type {Side} */ side) => reshape(grown(bench.sketch, side, 1)),
    shrink: (/** @type {Side} */ side) => reshape(grown(bench.sketch, side, -1)),
    rotate: () => reshape(rotated(bench.sketch)),
    mirror: () => reshape(mirrored(bench.sketch)),
  };
}
