// Sets the player's unaided solves beside their charts' logical paths. That gives each its effort, the
// techniques to credit, and where the player paused.

import { cellAt } from "../core/board/grid.js";
import { ownMarks } from "../core/board/kept-path.js";
import { creditName, noteDone, STUDIED } from "../core/saves/lessons.js";
import { playedIn, unaided } from "../core/saves/progress.js";
import { parsed } from "../core/saves/validate.js";
import { keptOrFetchedPath } from "../net/teaching.js";
import { solveOf } from "./solve-history.js";

/** @import { Path } from "../core/board/kept-path.js" */
/** @import { Store } from "../core/saves/store.js" */
/** @import { Game } from "../games/games.js" */
/** @import { ApiError } from "../net/api.js" */
/** @import { Frame } from "./solve-history.js" */
/** @typedef {{effort: number, pauses: Record<string, [ms: number, moves: number]>}} Findings */

const MOST_SOLVES = 60;
/** A step's effort, by its grade. Each of its marks adds a little, for the hand. @type {Record<string, number>} */
const WEIGHTS = { easy: 1, medium: 2, hard: 4, expert: 8 };
const WEIGHT_OF_A_MARK = 0.25;
const FEWEST_MOVES = 4;

/** A move is put down to the earliest step that marks one of its cells. @param {Path} path @param {Frame[]} frames @returns {Findings} */
export function findingsOf({ layout, steps }, frames) {
  const cells = steps.map((step) => ownMarks(step, step).map(({ cell }) => cellAt(layout, cell)));
  /** @type {Findings["pauses"]} */
  const pauses = {};
  // The wait for the first move is spent on the whole board.
  for (const { changed, thought } of frames.slice(2)) {
    const id = steps.find((_, index) => cells[index].some((cell) => changed.includes(cell)))?.technique_id;
    if (id) pauses[id] = [(pauses[id]?.[0] ?? 0) + thought, (pauses[id]?.[1] ?? 0) + 1];
  }
  const efforts = steps.map(
    ({ grade }, index) => WEIGHTS[`${grade}`] + WEIGHT_OF_A_MARK * cells[index].length,
  );
  return { effort: efforts.reduce((sum, effort) => sum + effort, 0), pauses };
}

/** The technique before whose moves the player waits longest on average, or "". @param {Findings[]} solves */
export function slowestOf(solves) {
  /** @type {Findings["pauses"]} */
  const totals = {};
  for (const [id, [ms, moves]] of solves.flatMap(({ pauses }) => Object.entries(pauses)))
    totals[id] = [(totals[id]?.[0] ?? 0) + ms, (totals[id]?.[1] ?? 0) + moves];
  const known = Object.entries(totals).filter(([, [, moves]]) => moves >= FEWEST_MOVES);
  known.sort(([, a], [, b]) => b[0] / b[1] - a[0] / a[1]);
  return known.length > 1 ? known[0][0] : "";
}

/**
 * Studies the latest solves that are new, for as long as their paths can be had. Returns all findings, by key.
 * @param {Store} store @param {Game} game
 */
export async function study(store, game) {
  /** @type {Record<string, Findings>} */
  const earlier = parsed(store.note(STUDIED + game.name))?.solves ?? {};
  /** @type {Record<string, Findings>} */
  const solves = {};
  const latest = unaided(playedIn(store, game.name))
    .filter(({ grade }) => grade)
    .sort((a, b) => b.result.finishedAt - a.result.finishedAt);
  for (const solve of latest.slice(0, MOST_SOLVES)) {
    const { key } = solve;
    try {
      solves[key] = earlier[key];
      if (solves[key]) continue;
      const path = await keptOrFetchedPath(key);
      solves[key] = findingsOf(path, solveOf(game, path.layout, solve).frames);
      const needed = path.steps.flatMap((step) => [step, ...step.groundwork]);
      noteDone(store, game.name, ...needed.map((step) => creditName(step.technique_id)));
    } catch (error) {
      // One that the server refuses is not asked for again.
      if (/** @type {ApiError} */ (error).passing) delete solves[key];
      else solves[key] = { effort: 0, pauses: {} };
    }
  }
  store.setNote(STUDIED + game.name, JSON.stringify({ solves, slowest: slowestOf(Object.values(solves)) }));
  return solves;
}
