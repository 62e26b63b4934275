// All that a player has done on one chart, and the one merge that serves other tabs, Import and sync.

import { STATES } from "../attempt/clock.js";
import { compare, mergeJournals } from "../board/journal.js";

/** @import { Journal } from "../board/journal.js" */
/**
 * @typedef {object} Result
 * @property {"first" | "local" | "assisted"} state
 * @property {string} reason Why it is not a First solve.
 * @property {number} ms
 * @property {number} finishedAt
 * @property {string} marks
 * @property {boolean} confirmed Whether the server has seen these marks.
 * @property {string} receipt What the records, or a set's table, take the time by.
 * @property {number} rank Its place there, or 0.
 * @property {number} rankedAt When the server last said so, or 0 if the time was never put there.
 */
/**
 * @typedef {object} Save
 * @property {string} id "" for a linked puzzle.
 * @property {string} grade
 * @property {string} credit The title and author in the address that it was last opened by.
 * @property {number} openedAt The last time.
 * @property {number} removedAt When it was taken off the list of other charts. Opening it puts it back.
 * @property {boolean} unsolvable
 * @property {number} ms The time played.
 * @property {boolean} helped Whether some of the answer was seen before the finish.
 * @property {number} helpedAt When that first was, or 0 if the save does not say.
 * @property {number} lastHelpedAt When some of the answer was last shown, even after the finish.
 * @property {boolean} glimpsed Whether the givens were seen with no clock running.
 * @property {boolean} tested Whether it was played from the editor, which does not count as opening it.
 * @property {Journal} journal
 * @property {Result[]} results The first is the chart's result; any others were reached in other browsers.
 */

/** @type {Save} */
export const NO_SAVE = {
  id: "",
  grade: "",
  credit: "",
  openedAt: 0,
  removedAt: 0,
  unsolvable: false,
  ms: 0,
  helped: false,
  helpedAt: 0,
  lastHelpedAt: 0,
  glimpsed: false,
  tested: false,
  journal: [],
  results: [],
};

/** @type {Result} */
export const NO_RESULT = {
  state: "local",
  reason: "",
  ms: 0,
  finishedAt: 0,
  marks: "",
  confirmed: false,
  receipt: "",
  rank: 0,
  rankedAt: 0,
};

export const RECEIPT_GOOD_MS = 86_400_000;

/** @param {Save} save @returns {Result | null} */
export const resultOf = (save) => save.results[0] ?? null;

/** Whether a time can still be put under a name. @param {Result | null} result @param {number} wall */
export const canBeClaimed = (result, wall) =>
  Boolean(result?.receipt && result.state !== "assisted" && wall - result.finishedAt < RECEIPT_GOOD_MS);

/** Whether a time that has turned out to have had help may still be on the records. @param {Result} result */
export const mustBeWithdrawn = ({ state, receipt, rank, rankedAt }) =>
  state === "assisted" && receipt !== "" && (rank > 0 || !rankedAt);

/**
 * Adds a result, or what has been learnt about one.
 * @param {Save} save @param {Result} result @returns {Save}
 */
export const withResult = (save, result) => ({
  ...save,
  results: mergeResults([...save.results, result], save.helpedAt),
});

/** @param {Save} save @param {number} wall @returns {Save} */
export const withHelp = (save, wall) => ({
  ...save,
  ...(!save.helped && save.results.length === 0 && { helped: true, helpedAt: wall }),
  lastHelpedAt: Math.max(save.lastHelpedAt, wall),
});

/** The best time that could go on the records and is not there. @param {Save} save @param {number} wall */
export const unclaimedOf = (save, wall) =>
  save.results.find((result) => canBeClaimed(result, wall) && !result.rankedAt) ?? null;

/**
 * @param {Save} save @param {Result} result @param {number} rank 0 if the time is not on the records.
 * @param {number} wall
 */
export const withRank = (save, result, rank, wall) =>
  withResult(save, { ...result, rank, rankedAt: Math.max(wall, result.rankedAt + 1) });

/**
 * Loses nothing from either side, and comes out the same in any order and when repeated.
 * @param {Save} one @param {Save} other @returns {Save}
 */
export const mergeSaves = (one, other) => ({
  id: [one.id, other.id].sort()[1],
  grade: [one.grade, other.grade].sort()[1],
  credit: [one, other].sort((a, b) => compare([a.openedAt, b.openedAt], [a.credit, b.credit]))[1].credit,
  openedAt: Math.max(one.openedAt, other.openedAt),
  removedAt: Math.max(one.removedAt, other.removedAt),
  unsolvable: one.unsolvable || other.unsolvable,
  ms: Math.max(one.ms, other.ms),
  helped: one.helped || other.helped,
  helpedAt: firstHelp(one, other),
  lastHelpedAt: Math.max(one.lastHelpedAt, other.lastHelpedAt),
  glimpsed: one.glimpsed || other.glimpsed,
  tested: one.tested || other.tested,
  journal: mergeJournals(one.journal, other.journal),
  results: mergeResults([...one.results, ...other.results], firstHelp(one, other)),
});

/** @param {Save} one @param {Save} other */
const firstHelp = (one, other) => Math.min(one.helpedAt || other.helpedAt, other.helpedAt || one.helpedAt);

/**
 * A browser may finish without having heard of help that was taken in another.
 * @param {Result} result @param {number} helpedAt @returns {Result}
 */
const afterHelp = (result, helpedAt) =>
  helpedAt && helpedAt < result.finishedAt ? { ...result, state: "assisted" } : result;

/** A Local time that the server then times is still the same finish. @param {Result} result */
const finishOf = ({ state, finishedAt, marks }) => `${state === "assisted"} ${finishedAt} ${marks}`;

/**
 * A First solve comes before a Local one before an Assisted one, and then the earlier.
 * @param {Result[]} reached @param {number} helpedAt
 */
function mergeResults(reached, helpedAt) {
  const results = reached.map((result) => afterHelp(result, helpedAt));
  // An atlas reads thousands of saves that have just one.
  if (results.length < 2) return results;
  return [...new Set(results.map(finishOf))]
    .map((finish) => combine(results.filter((copy) => finishOf(copy) === finish)))
    .sort((a, b) =>
      compare(
        [STATES.indexOf(a.state), STATES.indexOf(b.state)],
        [a.finishedAt, b.finishedAt],
        [a.marks, b.marks],
      ),
    );
}

/** One finish, with whatever any copy of it has learnt since. @param {Result[]} copies @returns {Result} */
function combine(copies) {
  const [{ state, reason, ms, finishedAt, marks, receipt }] = copies.sort((a, b) =>
    compare(
      [b.state === "first", a.state === "first"],
      [a.reason, b.reason],
      [a.ms, b.ms],
      [b.receipt, a.receipt],
    ),
  );
  const [{ rank, rankedAt }] = copies.sort((a, b) => compare([b.rankedAt, a.rankedAt], [b.rank, a.rank]));
  const confirmed = copies.some((copy) => copy.confirmed);
  return {
    state,
    reason,
    ms,
    finishedAt,
    marks,
    confirmed,
    receipt,
    rank,
    rankedAt,
  };
}
