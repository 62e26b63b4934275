// Reads what version 1 stored. It kept a chart in four entries, each of which becomes a part of one save.

import { STATES } from "./clock.js";
import { boardMoves } from "./moves.js";
import { parseKey } from "./puzzle.js";
import { mergeSaves, NO_RESULT, NO_SAVE } from "./save.js";
import { isCount, isFlag, isObject, isText, listOf, marksOf, oneOf, shaped } from "./shapes.js";
import { emptySketch, SKETCH_MOVES } from "./sketch.js";

/** @import { Form } from "./formats.js" */
/** @import { Moves } from "./history.js" */
/** @import { Save } from "./save.js" */
/** @import { Test } from "./shapes.js" */

/**
 * A line with no times in it, so that a longer history from version 1 continues a shorter one.
 * @template Position @param {Moves<Position>} moves @param {Position} base @param {string[]} made
 * @param {number} at
 */
function entriesOf(moves, base, made, at) {
  const first = moves.moveTo(base);
  const lead = first === moves.moveTo(moves.start) ? [] : [first];
  const entries = [...lead, ...made];
  const sound = entries.every((move) => move && !/\s/.test(move)) && at <= made.length;
  const last = entries.reduce(
    (position, move) => position && moves.play(position, move),
    /** @type {Position | null} */ (moves.start),
  );
  return sound && last
    ? entries.map((move) => `${move} `).join("") + "undo ".repeat(made.length - at)
    : undefined;
}

/**
 * @param {string} kind @param {(cells: number) => Record<string, Test>} fields
 * @param {(stored: any, cells: number) => Partial<Save> | undefined} upgrade @returns {Form<Save>}
 */
const part = (kind, fields, upgrade) => ({
  prefix: `atlas:${kind}:`,
  version: 1,
  read(stored, key) {
    const size = parseKey(key);
    const cells = size ? size.width * size.height : 0;
    const found = cells && shaped(fields(cells))(stored) && upgrade(stored, cells);
    return found ? mergeSaves(NO_SAVE, { ...NO_SAVE, ...found }) : undefined;
  },
});

export const CHART_PARTS = [
  part(
    "visit",
    () => ({ id: isText, grade: isText, openedAt: Number.isFinite }),
    ({ id, grade, openedAt }) => ({ id, grade, openedAt }),
  ),
  part(
    "board",
    (cells) => ({
      base: shaped({ marks: marksOf(cells), tries: listOf(marksOf(cells)), notes: isObject }),
      moves: isText,
      at: isCount,
      ms: isCount,
      movedAt: Number.isFinite,
    }),
    ({ base, moves, at, ms, movedAt }, cells) => {
      const entries = entriesOf(boardMoves(cells), base, moves ? moves.split(" ") : [], at);
      return entries === undefined ? undefined : { ms, journal: [{ entries, ms, movedAt }] };
    },
  ),
  part(
    "clock",
    () => ({ state: oneOf([...STATES, "practice"]), ms: isCount }),
    ({ state, ms }) => ({ ms, helped: state === "assisted" }),
  ),
  part(
    "result",
    (cells) => ({
      state: oneOf(STATES),
      reason: isText,
      ms: isCount,
      finishedAt: Number.isFinite,
      marks: marksOf(cells),
      confirmed: isFlag,
      receipt: isText,
      rank: isCount,
    }),
    (result) => ({ results: [{ ...NO_RESULT, ...result, rankedAt: result.rank ? 1 : 0 }] }),
  ),
];

/** A clock that had stopped leaves no attempt. @param {any} stored */
export const upgradeAttempt = ({ run, ...clock }) =>
  run === "stopped" ? null : { phase: run === "paused" ? run : "playing", clock, timed: null, unheard: [] };

/** @type {Test} */
const isSketch = (sketch) =>
  shaped({
    width: isCount,
    height: isCount,
    givens: listOf((given) => given === null || given === "?" || isCount(given)),
    borders: listOf(isCount),
  })(sketch) && sketch.givens.length === sketch.width * sketch.height;

/** @param {any} stored */
export function upgradeDraft(stored) {
  const { sketches, at, editedAt } = stored;
  if (!listOf(isSketch)(sketches) || !isCount(at) || !sketches.length || !Number.isFinite(editedAt)) return;
  const [first, ...later] = sketches.map((/** @type {any} */ sketch) => ({
    ...sketch,
    answer: emptySketch(sketch).answer,
  }));
  const entries = entriesOf(SKETCH_MOVES, first, later.map(SKETCH_MOVES.moveTo), at);
  return entries === undefined ? undefined : { journal: [{ entries, ms: 0, movedAt: editedAt }] };
}
