// Solve together, on a chart's page.

import { say } from "../core/messages.js";
import { request } from "../net/api.js";
import { TabMemory } from "../view/tab-memory.js";

/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { ApiError } from "../net/api.js" */
/** @import { Screen } from "../play/screen.js" */

/** Whether the room that opens next was made by this tab. @type {TabMemory<boolean>} */
export const inviting = new TabMemory("inviting");

/** @param {Screen} screen @param {Chart} chart */
export async function makeRoomFor(screen, chart) {
  screen.say(say("Making a room…"));
  try {
    const { path } = await request("api/rooms", { puzzle: chart.key });
    // A room keeps only the puzzle, so its link carries the title and author as the puzzle's own does.
    const credit = /&(.*)/.exec(chart.path)?.[1];
    screen.say("");
    inviting.set(true);
    location.assign(credit ? path.replace("#", `?${credit}#`) : path);
  } catch (error) {
    screen.complain(/** @type {ApiError} */ (error));
  }
}
