// Makes a room and goes there. The secret of this browser's seat is what makes it the room's maker.

import { say } from "../core/messages.js";
import { request } from "../net/api.js";
import { TabMemory } from "../view/tab-memory.js";
import { seatSecret } from "./unsent.js";

/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Screen } from "../play/screen.js" */

/** Whether the room that opens next was made by this tab. @type {TabMemory<boolean>} */
export const inviting = new TabMemory("inviting");

/** @param {Screen} screen @param {Chart} chart @param {string[]} following */
export async function openRoom(screen, chart, following) {
  screen.say(say("Making a room…"));
  const { path } = await request("internal/rooms", { puzzle: chart.key, seat: seatSecret(), following });
  // A room's link carries its first puzzle's title and author, as the puzzle's own does.
  const credit = /&(.*)/.exec(chart.path)?.[1];
  screen.say("");
  inviting.set(true);
  location.assign(credit ? path.replace("#", `?${credit}#`) : path);
}
