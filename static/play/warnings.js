// Which broken rules to show on the board, and which of them to put into words.

import { settings } from "../site/settings.js";
import { cellAt } from "../state/grid.js";

/** @import { Screen } from "./screen.js" */

/** `worded` is the one reached by Check, or else the one at the cursor. @param {Screen} screen */
export function warningsOn(screen) {
  const { board, view, moment } = screen;
  const { found, ifDone } = findings(screen);
  const warnings = found.map(({ cells, message }) => ({
    message,
    cells: cells.map((place) => cellAt(board.layout, place)),
  }));
  const near = Math.max(
    0,
    warnings.findIndex(({ cells }) => cells.includes(view.cursor)),
  );
  const index = moment.checks ? (moment.checks - 1) % warnings.length : near;
  return { warnings, index, ifDone, worded: warnings.at(index) };
}

/** @param {Screen} screen */
function findings({ board, hint, moment }) {
  const { verdict } = board;
  const wanted = settings().warnings;
  const current = verdict?.marks === board.marks;
  // Until the next answer comes the last one stands, so that warnings do not flicker.
  const stale = !current && (board.failure || !wanted);
  // A hint's own flags must not be mixed up with these.
  if (!verdict || stale || hint || board.solved) return { found: [], ifDone: false };
  const looksDone = current && board.looksDone;
  if (!wanted && !looksDone && !moment.checks) return { found: [], ifDone: false };
  const faulted = verdict.warnings.length === 0 && current && (looksDone || moment.checks > 0);
  return { found: faulted ? (verdict.faults ?? []) : verdict.warnings, ifDone: faulted && !looksDone };
}
