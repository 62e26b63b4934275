// Typing the givens.

import { withGiven } from "../state/sketch.js";
import { typed } from "../state/typing.js";

/** @import { Workbench } from "./workbench.js" */

/** @param {Workbench} bench */
export function numberingActions(bench) {
  const { screen } = bench;

  screen.onDraw(() => {
    if (![-1, screen.view.cursor].includes(bench.moment.typedAt)) bench.note({});
  });

  return {
    /** @param {string} key */
    type(key) {
      const { sketch, layout } = bench;
      const cell = screen.view.cursor;
      const justTyped = bench.moment.typedAt === cell;
      const room = layout.regions?.filter((region) => region === layout.regions?.[cell]) ?? layout.givens;
      bench.edit(withGiven(sketch, cell, typed(sketch.givens[cell], key, justTyped, room.length)));
      bench.note({ typedAt: cell });
    },
    erase: () => bench.edit(withGiven(bench.sketch, screen.view.cursor, null)),
  };
}
