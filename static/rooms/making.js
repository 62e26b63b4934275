// Solve together, on a chart's page. Its code loads on first use.

import { lazily } from "../site/notices.js";

/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Screen } from "../play/screen.js" */

/**
 * @param {Screen} screen @param {Chart} chart
 * @param {string[]} following The puzzles after this one in its set, as keys or paths. There are at most 49.
 */
export const makeRoomFor = (screen, chart, following = []) =>
  lazily(
    async () => (await import("./opening.js")).openRoom(screen, chart, following),
    (error) => screen.complain(error),
  );
