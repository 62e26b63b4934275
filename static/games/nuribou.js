import { flood } from "../state/grid.js";
import { BLANK, FILLED, UNKNOWN } from "../state/marks.js";
import { marking } from "../state/moves.js";

/** @import { Layout } from "../state/puzzle.js" */
/** @import { Game } from "./games.js" */

/** @type {Record<string, string>} */
const NAMES = { [FILLED]: "Dark", [BLANK]: "White", [UNKNOWN]: "unmarked" };

/** @param {Layout} layout @param {number[]} island */
function describeIsland(layout, island) {
  const numbers = island.flatMap((cell) => layout.givens[cell] ?? []);
  if (numbers.length === 1) return `Island: ${island.length} of ${numbers[0]}`;
  return `Island: ${island.length}, ${numbers.length ? `${numbers.length} numbers` : "no number"}`;
}

/** @type {Game["looksDone"]} */
const allMarked = (_, { marks }) => !marks.includes(UNKNOWN);

/** @type {Game} */
export const nuribou = {
  name: "nuribou",
  markNames: NAMES,
  givenMark: BLANK,
  padMark: null,
  pattern: (marks) => marks,

  faces: (layout, { marks }) =>
    layout.givens.map((given, cell) =>
      given === null
        ? { text: "", name: NAMES[marks[cell]] }
        : { text: `${given}`, name: `given ${given === "?" ? "of any number" : given}, White` },
    ),

  counts(layout, { marks }, cells) {
    const [strip, island] = [FILLED, BLANK].map((mark) => {
      const start = cells.find((cell) => marks[cell] === mark);
      return start === undefined ? null : flood(layout, start, (_, to) => marks[to] === mark);
    });
    return [strip ? `Dark group: ${strip.length}` : "", island ? describeIsland(layout, island) : ""].filter(
      Boolean,
    );
  },

  looksDone: allMarked,
  mayBeDone: allMarked,

  hasTool: () => true,

  tool(_, { marks }, _cursor, digit) {
    if (digit !== undefined) return null;
    const move = marking([...marks].flatMap((mark, cell) => (mark === UNKNOWN ? [[cell, BLANK]] : [])));
    return move ? { move, says: "The rest is White." } : { says: "Every cell is already marked." };
  },
};
