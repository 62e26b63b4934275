import { BLANK, FILLED, UNKNOWN } from "../core/board/marks.js";
import { noting } from "../core/board/moves.js";
import { say, sayCount } from "../core/messages.js";

/** @import { Layout, Marked } from "../core/board/puzzle.js" */
/** @import { Game } from "./games.js" */
/**
 * @typedef {{index: number, cells: number[], number: number | null, note: number, labels: number, open:
 *   number}} Region
 */

/** @type {Record<string, string>} */
const LABEL_NAMES = { [FILLED]: say("label"), [BLANK]: say("blank"), [UNKNOWN]: say("empty") };

/** Each cell's region, with a count of its marks. @param {Layout} layout @param {Marked} board */
function survey({ regions, numbers }, { marks, notes }) {
  /** @type {Region[]} */
  const found = [];
  return (regions ?? []).map((index, cell) => {
    found[index] ??= {
      index,
      cells: [],
      number: numbers?.[index] ?? null,
      note: notes[index] ?? 0,
      labels: 0,
      open: 0,
    };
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
  title: "Nanro",
  markNames: LABEL_NAMES,
  markStates: { ...LABEL_NAMES, [FILLED]: say("labelled") },
  modeNames: { [FILLED]: say("Label mode"), [BLANK]: say("Blank mode") },
  givenMark: FILLED,
  pattern: (marks) => marks.replaceAll(UNKNOWN, BLANK),

  faces: (layout, board, { counts, cross }) =>
    survey(layout, board).map((region, cell) => {
      const given = layout.givens[cell];
      const mark = board.marks[cell];
      const note = region.note && cell === region.cells[0] ? `${region.note}?` : "";
      const full = counts && region.labels === (region.number ?? (region.note || null));
      const aid = full ? (mark === UNKNOWN && cross ? "crossed" : "settled") : undefined;
      if (given !== null) {
        const name = given === "?" ? say("given of any number") : say("given {given}", { given });
        return { text: `${given}`, name, note, aid };
      }
      if (mark !== FILLED)
        return {
          text: "",
          name: aid === "crossed" ? say("empty, crossed out") : LABEL_NAMES[mark],
          note,
          aid,
        };
      const provisional = region.number === null;
      const text = `${region.number ?? region.labels}`;
      const name = provisional ? say("label {text} so far", { text }) : say("label {text}", { text });
      return { text, name, provisional, note, aid };
    }),

  counts(layout, board, [cursor]) {
    const { labels, number, note } = survey(layout, board)[cursor];
    if (number !== null) return [say("Region: {labels} of {number}", { labels, number })];
    return [
      note
        ? say("Region: {labels} of your {note}", { labels, note })
        : say("Region: {labels} so far", { labels }),
    ];
  },

  stillToDo(layout, board) {
    const short = new Set(survey(layout, board).filter(({ labels, number }) => labels < (number ?? 1))).size;
    return short ? sayCount("{n} region still needs labels.", "{n} regions still need labels.", short) : "";
  },

  restToFill: () => "",
  toolPrompt: say("Tap a region with no number to note one. Each tap counts up."),

  looksDone: (layout, board) =>
    survey(layout, board).every(
      ({ labels, number, note, open }) => !open || labels >= (number ?? (note || Infinity)),
    ),

  mayBeDone: (layout, board) =>
    survey(layout, board).every(({ labels, number }) => labels > 0 && labels === (number ?? labels)),

  hasTool: ({ numbers }) => numbers?.includes(null) ?? false,

  // Each press notes the next number, and the one past the region's size removes the note.
  tool(layout, board, cursor, digit) {
    const region = survey(layout, board)[cursor];
    if (region.number !== null) return { says: say("This region already has its number.") };
    const number = digit ?? (region.note + 1) % (region.cells.length + 1);
    return {
      move: noting(region.index, number),
      says: number ? say("Noted {number}.", { number }) : say("Note removed."),
    };
  },
};
