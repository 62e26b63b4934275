import { beside, flood, placeOf, SIDES } from "../core/board/grid.js";
import { BLANK, FILLED, UNKNOWN } from "../core/board/marks.js";
import { marking } from "../core/board/moves.js";
import { say, sayCount } from "../core/messages.js";

/** @import { Side } from "../core/board/grid.js" */
/** @import { Layout, Marked } from "../core/board/puzzle.js" */
/** @import { Face, Game } from "./games.js" */

/** @type {Record<string, string>} */
const SHADE_NAMES = { [FILLED]: say("Dark"), [BLANK]: say("White"), [UNKNOWN]: say("unmarked") };

/** @param {Layout} layout @param {string} marks @param {number} start */
const groupAt = (layout, marks, start) => flood(layout, start, (_, to) => marks[to] === marks[start]);

/**
 * Every group of cells with one mark, each led by its first cell.
 * @param {Layout} layout @param {string} marks @param {string} mark
 */
function groupsOf(layout, marks, mark) {
  const seen = new Set();
  const groups = [];
  for (let start = marks.indexOf(mark); start >= 0; start = marks.indexOf(mark, start + 1)) {
    if (seen.has(start)) continue;
    const group = groupAt(layout, marks, start);
    for (const cell of group) seen.add(cell);
    groups.push(group);
  }
  return groups;
}

/** @param {Layout} layout @param {number[]} island */
const numbersIn = (layout, island) => island.flatMap((cell) => layout.givens[cell] ?? []);

/** @param {Layout} layout @param {number[]} island */
function isAtItsNumber(layout, island) {
  const [number, ...others] = numbersIn(layout, island);
  return others.length === 0 && (number === "?" || number === island.length);
}

/** @param {Layout} layout @param {string} marks @param {number[]} cells @param {Side[]} sides */
const isClosed = (layout, marks, cells, sides) =>
  cells.every((cell) => sides.every((side) => marks[beside(layout, cell, side) ?? cell] !== UNKNOWN));

/**
 * A straight strip's length, once both its ends are closed.
 * @param {Layout} layout @param {string} marks @param {number[]} strip
 */
function lengthOf(layout, marks, strip) {
  const [[top, left], [bottom, right]] = [strip[0], Math.max(...strip)].map((cell) => placeOf(layout, cell));
  const across = top === bottom;
  const straight = strip.every((cell) => placeOf(layout, cell)[across ? 0 : 1] === (across ? top : left));
  if (
    strip.length < 2 ||
    !straight ||
    !isClosed(layout, marks, strip, across ? ["left", "right"] : ["up", "down"])
  )
    return;
  return { x: (left + right + 1) / 2, y: (top + bottom + 1) / 2, cells: strip.length, across };
}

/** @param {Layout} layout @param {number[]} island */
function describeIsland(layout, island) {
  const numbers = numbersIn(layout, island);
  const size = island.length;
  if (numbers.length === 0) return say("Island: {size}, no number", { size });
  if (numbers.length === 1) return say("Island: {size} of {number}", { size, number: numbers[0] });
  return sayCount("Island: {size}, {n} number", "Island: {size}, {n} numbers", numbers.length, { size });
}

/** @param {Layout} layout @param {string} marks @param {number[]} group */
function describeRoom(layout, marks, group) {
  const around = new Set(group.flatMap((cell) => SIDES.map((side) => beside(layout, cell, side) ?? cell)));
  const open = [...around].filter((cell) => marks[cell] === UNKNOWN).length;
  // The first space does not break, or a narrow line would end in two numbers.
  return sayCount("{n} open cell beside", "{n} open cells beside", open);
}

/** @param {Layout} _ @param {Marked} board */
const allMarked = (_, { marks }) => !marks.includes(UNKNOWN);

/** @param {Layout} layout @param {Marked} board */
const unmarked = (layout, board) =>
  allMarked(layout, board)
    ? ""
    : sayCount("{n} cell unmarked.", "{n} cells unmarked.", board.marks.split(UNKNOWN).length - 1);

/** @type {Game} */
export const nuribou = {
  name: "nuribou",
  title: say("Nuribou"),
  markNames: SHADE_NAMES,
  markStates: SHADE_NAMES,
  modeNames: { [FILLED]: say("Dark mode"), [BLANK]: say("White mode") },
  givenMark: BLANK,
  pattern: (marks) => marks,

  faces(layout, { marks }, { counts }) {
    /** @type {Face[]} */
    const faces = layout.givens.map((given, cell) =>
      given === null
        ? { text: "", name: SHADE_NAMES[marks[cell]] }
        : {
            text: `${given}`,
            name: given === "?" ? say("given of any number, White") : say("given {given}, White", { given }),
          },
    );
    if (!counts) return faces;
    for (const island of groupsOf(layout, marks, BLANK)) {
      if (!isAtItsNumber(layout, island) || !isClosed(layout, marks, island, SIDES)) continue;
      for (const cell of island) faces[cell].aid = "settled";
    }
    for (const strip of groupsOf(layout, marks, FILLED))
      faces[strip[0]].length = lengthOf(layout, marks, strip);
    return faces;
  },

  counts(layout, { marks }, cells) {
    return [FILLED, BLANK].flatMap((mark) => {
      const start = cells.find((cell) => marks[cell] === mark);
      if (start === undefined) return [];
      const group = groupAt(layout, marks, start);
      const size =
        mark === FILLED ? say("Dark group: {size}", { size: group.length }) : describeIsland(layout, group);
      return start === cells[0] ? `${size} · ${describeRoom(layout, marks, group)}` : size;
    });
  },

  groupOf: (layout, { marks }, cell) => (marks[cell] === UNKNOWN ? [] : groupAt(layout, marks, cell)),

  looksDone: allMarked,
  mayBeDone: allMarked,
  stillToDo: unmarked,

  restToFill(layout, board) {
    if (!board.marks.includes(FILLED)) return "";
    const islands = groupsOf(layout, board.marks.replaceAll(UNKNOWN, BLANK), BLANK);
    return islands.every((island) => isAtItsNumber(layout, island)) ? unmarked(layout, board) : "";
  },

  tool({ marks }) {
    const move = marking([...marks].flatMap((mark, cell) => (mark === UNKNOWN ? [[cell, BLANK]] : [])));
    return move ? { move, says: say("The rest is White.") } : { says: say("Every cell is already marked.") };
  },
};
