// Typing the givens.

import { withGiven } from "../state/sketch.js";
import { typed } from "../state/typing.js";

/** @import { Workbench } from "./workbench.js" */

/** @param {Workbench} bench */
export function numberingActions(bench) {
  const { screen } = bench;
  /** Where the last digit went, for as long as nothing else has been done. */
  let lastTyped = { cell: -1, sketch: bench.sketch };

  screen.onDraw(() => {
    if (screen.view.cursor !== lastTyped.cell) lastTyped.cell = -1;
  });

  return {
    /** @param {string} key */
    type(key) {
      const { sketch, layout } = bench;
      const cell = screen.view.cursor;
      const justTyped = lastTyped.cell === cell && lastTyped.sketch === sketch;
      const room = layout.regions?.filter((region) => region === layout.regions?.[cell]) ?? layout.givens;
      bench.edit(withGiven(sketch, cell, typed(sketch.givens[cell], key, justTyped, room.length)));
      lastTyped = { cell, sketch: bench.sketch };
    },
    erase: () => bench.edit(withGiven(bench.sketch, screen.view.cursor, null)),
  };
}
