import { BLANK, FILLED, UNKNOWN } from "../core/board/marks.js";
import { candidatesOf } from "../core/board/notes.js";
import { say, sayCount } from "../core/messages.js";

/** @import { Layout, Marked } from "../core/board/puzzle.js" */
/** @import { Game } from "./games.js" */
/**
 * @typedef {object} Region
 * @property {number[]} cells
 * @property {number | null} number Its given one.
 * @property {number[]} candidates
 * @property {number | null} noted Its candidate, if it has just one.
 * @property {number} labels
 * @property {number} open
 */

/** @type {Record<string, string>} */
const LABEL_NAMES = { [FILLED]: say("label"), [BLANK]: say("blank"), [UNKNOWN]: say("empty") };

/** Each cell's region, with a count of its marks. @param {Layout} layout @param {Marked} board */
function survey({ regions, numbers }, { marks, notes }) {
  /** @type {Region[]} */
  const found = [];
  return (regions ?? []).map((index, cell) => {
    if (!found[index]) {
      const candidates = candidatesOf(notes, index);
      const noted = candidates.length === 1 ? candidates[0] : null;
      found[index] = { cells: [], number: numbers?.[index] ?? null, candidates, noted, labels: 0, open: 0 };
    }
    const region = found[index];
    region.cells.push(cell);
    if (marks[cell] === FILLED) region.labels++;
    if (marks[cell] === UNKNOWN) region.open++;
    return region;
  });
}

/** @type {Game} */
export const nanro = {
  name: "nanro",
  title: say("Nanro"),
  markNames: LABEL_NAMES,
  markStates: { ...LABEL_NAMES, [FILLED]: say("labelled") },
  modeNames: { [FILLED]: say("Label mode"), [BLANK]: say("Blank mode") },
  givenMark: FILLED,
  pattern: (marks) => marks.replaceAll(UNKNOWN, BLANK),

  faces: (layout, board, { counts, cross }) =>
    survey(layout, board).map((region, cell) => {
      const given = layout.givens[cell];
      const mark = board.marks[cell];
      const { number, candidates, noted, labels } = region;
      const full = counts && labels === (number ?? noted);
      const aid = full ? (mark === UNKNOWN && cross ? "crossed" : "settled") : undefined;
      if (given !== null) {
        const name = given === "?" ? say("given of any number") : say("given {given}", { given });
        return { text: `${given}`, name, aid };
      }
      if (mark !== FILLED)
        return { text: "", name: aid === "crossed" ? say("empty, crossed out") : LABEL_NAMES[mark], aid };
      if (number !== null) return { text: `${number}`, name: say("label {text}", { text: number }), aid };
      // A count that the player has ruled out would look like a broken rule beside its equal.
      const text = `${noted ?? (candidates.length === 0 || candidates.includes(labels) ? labels : "?")}`;
      const name = noted
        ? say("label {text}, as noted", { text })
        : text === "?"
          ? LABEL_NAMES[FILLED]
          : say("label {text} so far", { text });
      return { text, name, provisional: noted ? "noted" : "counted", aid };
    }),

  counts(layout, board, [cursor]) {
    const { cells, labels, number, noted, open } = survey(layout, board)[cursor];
    return [
      number !== null
        ? say("Region: {labels} of {number}", { labels, number })
        : noted
          ? say("Region: {labels} of your {noted}", { labels, noted })
          : say("Region: {labels} so far", { labels }),
      sayCount("{n} cell, {open} open", "{n} cells, {open} open", cells.length, { open }),
    ];
  },

  groupOf: (layout, board, cell) => survey(layout, board)[cell].cells,

  stillToDo(layout, board) {
    const short = new Set(survey(layout, board).filter(({ labels, number }) => labels < (number ?? 1))).size;
    return short ? sayCount("{n} region still needs labels.", "{n} regions still need labels.", short) : "";
  },

  restToFill: () => "",

  looksDone: (layout, board) =>
    survey(layout, board).every(
      ({ labels, number, noted, open }) => !open || labels >= (number ?? noted ?? Infinity),
    ),

  mayBeDone: (layout, board) =>
    survey(layout, board).every(({ labels, number }) => labels > 0 && labels === (number ?? labels)),
};
