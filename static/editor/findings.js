// Turns the server's word on a draft into what the editor says, and what it lays over the board.

import { cellAt } from "../core/board/grid.js";
import { FILLED, UNKNOWN } from "../core/board/marks.js";
import { say, sayCount, sentences } from "../core/messages.js";
import { differences } from "./sketch.js";

/** @import { Warning } from "../core/board/board.js" */
/** @import { Layout } from "../core/board/puzzle.js" */
/** @import { Overlay } from "../view/board.js" */
/** @import { Appraisal } from "./examiner.js" */
/**
 * @typedef {object} Finding
 * @property {string} title
 * @property {string} detail
 * @property {"good" | "bad"} [tone]
 * @property {Map<number, Overlay>} [overlay]
 * @property {string} [marks] A solution to show.
 * @property {{label: string, action: string}} [offer] The button beside the words.
 */

/** @type {Record<string, string>} */
const GRADE_SENTENCES = {
  easy: say("Its grade is easy."),
  medium: say("Its grade is medium."),
  hard: say("Its grade is hard."),
  expert: say("Its grade is expert."),
};
const SEVERAL = { title: say("Several solutions."), offer: { label: say("Flip"), action: "flip" } };

/** @type {Finding} */
export const SEALED = {
  title: say("Not checked."),
  detail: say("That would give away the answer of the chart that it comes from."),
  offer: { label: say("Check"), action: "reveal" },
};

/**
 * @param {Layout} layout @param {Appraisal | null} appraisal
 * @param {number} flips How often the setter has turned to the next view of several solutions.
 * @param {boolean} secret Whether the setter has yet to agree to see any of them.
 * @returns {Finding}
 */
export function aboutGivens(layout, appraisal, flips, secret) {
  if (!appraisal)
    return { title: say("Not settled."), detail: say("The solver ran out of time on this draft.") };
  const { solutions } = appraisal;
  if (solutions.length === 0) return aboutClash(layout, appraisal);
  if (solutions.length === 1) return aboutTheSolution(layout, appraisal);
  return secret
    ? { ...SEVERAL, detail: say("Flip shows two of them.") }
    : aboutSeveral(layout, appraisal, flips);
}

/** @param {Layout} layout @param {Appraisal} appraisal @returns {Finding} */
function aboutClash(layout, { clash, mendable }) {
  const count = clash.length;
  const mend = count
    ? sayCount(
        "Add more numbers, or change the flagged one.",
        "Add more numbers, or change the flagged ones.",
        count,
      )
    : say("It needs more numbers.");
  const blame = count
    ? sayCount("The flagged number cannot fit there.", "The {n} flagged numbers clash.", count)
    : say("These regions allow none, whatever their numbers.");
  const detail = mendable ? mend : blame;
  const overlay = laid(layout, clash, { warned: mendable ? "faint" : true });
  return { title: mendable ? say("No solution yet.") : say("No solution."), detail, tone: "bad", overlay };
}

/** @param {Layout} layout @param {Appraisal} appraisal @returns {Finding} */
function aboutTheSolution(layout, { grade, spare }) {
  const graded = grade ? GRADE_SENTENCES[grade] : say("It is beyond what the hints can explain.");
  const spared = sayCount(
    "The given outlined in gold is not needed.",
    "Any one given outlined in gold can go.",
    spare.length,
  );
  const easing =
    layout.regions && grade !== "easy" && grade !== "medium" && say("More givens would ease it.");
  return {
    title: say("One solution."),
    detail: sentences(graded, spare.length ? spared : easing),
    tone: "good",
    overlay: laid(layout, spare, { outline: "because" }),
    offer: { label: say("Path"), action: "path" },
  };
}

/** @param {Layout} layout @param {Appraisal} appraisal @param {number} flips @returns {Finding} */
function aboutSeveral(layout, { solutions, shared }, flips) {
  /** @type {Map<number, Overlay>} */
  const overlay = new Map(
    differences(solutions[0], solutions[1]).map((cell) => [cell, { outline: "because" }]),
  );
  const marks = [undefined, ...solutions][flips % 3];
  if (marks) {
    const detail = marks === solutions[0] ? say("This is one of them.") : say("This is another of them.");
    return { ...SEVERAL, detail, overlay, marks };
  }
  const ghosts = [...(shared ?? "")].flatMap((ghost, cell) =>
    ghost === UNKNOWN || layout.givens[cell] !== null ? [] : { ghost, cell },
  );
  for (const { ghost, cell } of ghosts) overlay.set(cell, { ghost });

  return {
    ...SEVERAL,
    detail: sentences(ghosts.length && say("All share these marks."), say("Two differ where outlined.")),
    overlay,
  };
}

/**
 * A rule that wants more marks is worded last, and flags nothing, since the setter is still painting.
 * @param {Layout} layout @param {string} marks @param {Warning[]} faults @param {number} cursor @returns
 *   {Finding}
 */
export function aboutFaults(layout, marks, faults, cursor) {
  const broken = faults
    .map(({ cells, message }) => ({ message, cells: cells.map((place) => cellAt(layout, place)) }))
    .filter(({ cells }) => cells.some((cell) => marks[cell] === FILLED));
  const worded = broken.find(({ cells }) => cells.includes(cursor)) ?? broken[0];
  if (!worded) {
    const overlay = laid(layout, faults.length > 2 ? [] : faults.flatMap(({ cells }) => cells), {
      outline: "because",
    });
    return { title: say("Keep painting."), detail: faults[0].message, overlay };
  }
  /** @type {Map<number, Overlay>} */
  const overlay = new Map(broken.flatMap(({ cells }) => cells.map((cell) => [cell, { warned: "faint" }])));
  for (const cell of worded.cells) overlay.set(cell, { warned: true });
  return {
    title: sayCount("{n} fault.", "{n} faults.", broken.length),
    detail: worded.message,
    tone: "bad",
    overlay,
  };
}

/** @param {Layout} layout @param {number[][]} places @returns {Finding} */
export const aboutMisfits = (layout, places) => ({
  title: say("The numbers disagree."),
  detail: say("Placing them again makes the flagged ones fit this answer."),
  overlay: laid(layout, places, { warned: true }),
});

/** @param {Layout} layout @param {number[][]} places @returns {Finding} */
export const aboutUnsettled = (layout, places) => ({
  title: say("No placing found."),
  detail: say("The outlined cells can go another way. Change the answer there."),
  tone: "bad",
  overlay: laid(layout, places, { outline: "because" }),
});

/** @param {Layout} layout @param {number[][]} places @param {Overlay} look */
const laid = (layout, places, look) => new Map(places.map((place) => [cellAt(layout, place), look]));
