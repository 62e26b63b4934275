// Typing the givens. No key depends on how quickly it follows another.

import { withGiven } from "./sketch.js";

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

/** @typedef {number | "?" | null} Given */

const ADD_TEN = ">";

/**
 * A digit replaces the number, unless it follows a 1 that was just typed, or is a 0 after any digit just
 * typed.
 * @param {Given} before @param {string} key
 * @param {boolean} justTyped Whether `before` was the last thing typed.
 * @param {number} most The largest number that could fit there.
 */
export function typed(before, key, justTyped, most) {
  const number = typeof before === "number" ? before : 0;
  if (key === "?") return key;
  if (key === ADD_TEN) return number + 10 <= most ? number + 10 : before;
  const longer = number * 10 + Number(key);
  const goesOn = justTyped && number > 0 && number < 10 && (number === 1 || key === "0") && longer <= most;
  return goesOn ? longer : Number(key) || (justTyped ? before : null);
}
