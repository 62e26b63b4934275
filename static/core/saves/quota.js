// What gives way when storage runs short. No mark and no result ever does.

import { fold } from "../board/journal.js";
import { boardMoves } from "../board/moves.js";
import { canBeClaimed, mustBeWithdrawn } from "./save.js";

/** @import { Save } from "./save.js" */

// Enough at a time that the next few charts need no search.
const BATCH = 50;

/** The least loss first. @type {((save: Save) => Save)[]} */
const ECONOMIES = [
  (save) => ({
    ...save,
    results: save.results.map((result) =>
      canBeClaimed(result, Date.now()) || mustBeWithdrawn(result) ? result : { ...result, receipt: "" },
    ),
  }),
  (save) => ({ ...save, journal: fold(boardMoves(save.results[0].marks.length), save.journal) }),
];

/**
 * Shrinks the oldest finished saves, and returns whether any could be.
 * @param {[string, Save][]} saves @param {(key: string, save: Save) => boolean} shrink
 */
export function makeRoom(saves, shrink) {
  const finished = saves
    .filter(([, save]) => save.results.length > 0)
    .sort(([, a], [, b]) => a.results[0].finishedAt - b.results[0].finishedAt);
  return ECONOMIES.some((economise) => {
    let shrunk = 0;
    for (const [key, save] of finished) if (shrunk < BATCH && shrink(key, economise(save))) shrunk++;
    return shrunk > 0;
  });
}
