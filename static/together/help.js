// Marks and hints seen in a room are help on a chart that the player has yet to finish alone.

import { address } from "../net/api.js";
import { store } from "../site/saves.js";
import { NO_SAVE } from "../state/save.js";
import { ask } from "../view/dialogs.js";

/** @import { Screen } from "../play/screen.js" */
/** @import { Chart } from "../state/puzzle.js" */
/** @import { SharedBoard } from "../state/shared-board.js" */

/** The chart's save, if help would change it. @param {Chart} chart */
export function unaidedSave({ key, id, grade }) {
  const save = store.read("chart", key) ?? { ...NO_SAVE, id, grade };
  return save.helped || save.results.length > 0 ? null : save;
}

/** Someone in the middle of their own attempt is asked first, and may go back to it. @param {Chart} chart */
export async function agreesToJoin(chart) {
  if (!unaidedSave(chart)?.journal.length || (await ask("ask-join"))) return true;
  location.replace(address(chart.path));
  return false;
}

/** @param {Screen} screen @param {SharedBoard} board @param {Chart} chart */
export function countHelp(screen, board, chart) {
  const hasSeen =
    /[#.]/.test(board.position.marks) || board.room.people.some(({ hints }) => hints) || screen.hint;
  const save = hasSeen && unaidedSave(chart);
  if (!save) return;
  store.set("chart", chart.key, { ...save, helped: true });
  store.flush();
}
