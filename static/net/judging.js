// Carries a board's questions and an attempt's effects to the server, and brings back the answers.

import { rowsOf } from "../core/board/marks.js";
import { request } from "./api.js";
import { Latest } from "./latest.js";
import { insist, sleep } from "./retry.js";

/** @import { Effect, Event } from "../core/attempt/steps.js" */
/** @import { Hear, Question, Verdict } from "../core/board/board.js" */
/** @typedef {{id: string, key: string, width: number}} Puzzle */

// A network that has gone may stall instead of refusing.
const STALLED_MS = 4000;

/** @param {Puzzle} puzzle @param {string} marks @returns {Promise<Verdict>} */
const check = ({ key, width }, marks, final = false) =>
  request("api/check", { puzzle: key, marks: rowsOf(marks, width), ...(final && { final }) });

/** The checker to hand to a board. @param {Puzzle} puzzle */
export const checkerOf = (puzzle) => (/** @type {Hear} */ hear) => {
  const lane = new Latest(
    (/** @type {Question} */ { marks, final }) => check(puzzle, marks, final),
    hear,
    STALLED_MS,
  );
  return lane.ask.bind(lane);
};

/** @param {Puzzle} puzzle @param {Effect} effect @returns {Promise<Event>} */
export async function perform(puzzle, effect) {
  switch (effect.type) {
    case "wait":
      await sleep(effect.ms);
      return { type: "waited", for: effect.for };
    case "ticket":
      return {
        type: "ticket",
        ticket: (await doggedly("api/attempts", { chart: puzzle.id }))?.ticket ?? "",
      };
    case "receipt": {
      const finish = { ticket: effect.ticket, marks: rowsOf(effect.marks, puzzle.width) };
      return { type: "receipt", timed: await doggedly("api/finishes", finish) };
    }
    case "verdict":
      return check(puzzle, effect.board.marks).then(
        ({ complete }) => ({ type: "verdict", board: effect.board, complete }),
        () => ({ type: "unreachable", ever: true }),
      );
  }
}

/**
 * One failed request must not cost a record. A refusal may be of a time under one second, which waiting mends.
 * @param {string} path @param {object} body
 */
const doggedly = (path, body) => insist(path, body, { mayMend: () => true }).catch(() => null);
