// Turns the server's word on a draft into what the editor says, and what it lays over the board.

import { plural } from "../games/counting.js";
import { cellAt } from "../state/grid.js";
import { FILLED, UNKNOWN } from "../state/marks.js";
import { differences } from "../state/sketching.js";

/** @import { Warning } from "../state/board.js" */
/** @import { Layout } from "../state/puzzle.js" */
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

const SEVERAL = { title: "Several solutions.", offer: { label: "Flip", action: "flip" } };

/** @type {Finding} */
export const SEALED = {
  title: "Not checked.",
  detail: "That would give away the answer of the chart that it comes from.",
  offer: { label: "Check", action: "reveal" },
};

/**
 * @param {Layout} layout @param {Appraisal | null} appraisal
 * @param {number} flips How often the setter has turned to the next view of several solutions.
 * @param {boolean} secret Whether the setter has yet to agree to see any of them.
 * @returns {Finding}
 */
export function aboutGivens(layout, appraisal, flips, secret) {
  if (!appraisal) return { title: "Not settled.", detail: "The solver ran out of time on this draft." };
  const { solutions } = appraisal;
  if (solutions.length === 0) return aboutClash(layout, appraisal);
  if (solutions.length === 1) return aboutTheSolution(layout, appraisal);
  return secret ? { ...SEVERAL, detail: "Flip shows two of them." } : aboutSeveral(layout, appraisal, flips);
}

/** @param {Layout} layout @param {Appraisal} appraisal @returns {Finding} */
function aboutClash(layout, { clash, mendable }) {
  const flagged = clash.length > 1 ? `The ${clash.length} flagged numbers` : "The flagged number";
  let detail = `${flagged} ${clash.length > 1 ? "clash" : "cannot fit there"}.`;
  if (mendable)
    detail = clash.length
      ? `Add more numbers, or change the flagged ${clash.length > 1 ? "ones" : "one"}.`
      : "It needs more numbers.";
  else if (clash.length === 0) detail = "These regions allow none, whatever their numbers.";
  const overlay = laid(layout, clash, { warned: mendable ? "faint" : true });
  return { title: mendable ? "No solution yet." : "No solution.", detail, tone: "bad", overlay };
}

/** @param {Layout} layout @param {Appraisal} appraisal @returns {Finding} */
function aboutTheSolution(layout, { grade, spare }) {
  const graded = grade ? `Its grade is ${grade}.` : "It is beyond what the hints can explain.";
  const spared =
    spare.length > 1
      ? " Any one given outlined in gold can go."
      : " The given outlined in gold is not needed.";
  const easing =
    layout.regions && grade !== "easy" && grade !== "medium" ? " More givens would ease it." : "";
  return {
    title: "One solution.",
    detail: graded + (spare.length ? spared : easing),
    tone: "good",
    overlay: laid(layout, spare, { outline: "because" }),
    offer: { label: "Path", action: "path" },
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
    const detail = `This is ${marks === solutions[0] ? "one" : "another"} of them.`;
    return { ...SEVERAL, detail, overlay, marks };
  }
  const ghosts = [...(shared ?? "")].flatMap((ghost, cell) =>
    ghost === UNKNOWN || layout.givens[cell] !== null ? [] : { ghost, cell },
  );
  for (const { ghost, cell } of ghosts) overlay.set(cell, { ghost });
  const common = ghosts.length ? "All share these marks. " : "";
  return { ...SEVERAL, detail: `${common}Two differ where outlined.`, overlay };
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
    return { title: "Keep painting.", detail: faults[0].message, overlay };
  }
  /** @type {Map<number, Overlay>} */
  const overlay = new Map(broken.flatMap(({ cells }) => cells.map((cell) => [cell, { warned: "faint" }])));
  for (const cell of worded.cells) overlay.set(cell, { warned: true });
  return { title: `${plural(broken.length, "fault")}.`, detail: worded.message, tone: "bad", overlay };
}

/** @param {Layout} layout @param {number[][]} places @returns {Finding} */
export const aboutMisfits = (layout, places) => ({
  title: "The numbers disagree.",
  detail: "Placing them again makes the flagged ones fit this answer.",
  overlay: laid(layout, places, { warned: true }),
});

/** @param {Layout} layout @param {number[][]} places @returns {Finding} */
export const aboutUnsettled = (layout, places) => ({
  title: "No placing found.",
  detail: "The outlined cells can go another way. Change the answer there.",
  tone: "bad",
  overlay: laid(layout, places, { outline: "because" }),
});

/** @param {Layout} layout @param {number[][]} places @param {Overlay} look */
const laid = (layout, places, look) => new Map(places.map((place) => [cellAt(layout, place), look]));
