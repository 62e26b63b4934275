// A draft that its setter is trying out, which leads back to the editor.

import { say } from "../core/messages.js";
import { gameOfPage } from "../games/games.js";
import { address } from "../net/api.js";
import { find, setAttributes } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";

/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Venue } from "../play/playing.js" */

/** The key of the puzzle that the editor has sent to be played. @type {TabMemory<string>} */
export const underTest = new TabMemory("test-play");

/**
 * The venue as it is, unless this is a test play. One of the site's own charts never is.
 * @param {Chart} chart @param {Venue} venue @returns {Venue}
 */
export function asTestPlay(chart, venue) {
  if (chart.id || underTest.get() !== chart.key) return venue;
  const back = { path: `${gameOfPage().name}/editor`, label: say("Back to the editor") };
  setAttributes(find("#back"), { href: address(back.path), "aria-label": back.label });
  return {
    ...venue,
    notice: say("Test play. Back leads to the editor."),
    testing: true,
    wayOn: () => back,
  };
}
