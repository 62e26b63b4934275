// A page that is reached from a set's puzzle leads back there, and not to the puzzle's own address.

import { say } from "../core/messages.js";
import { find, setAttributes } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";

/** The tab's last chart, with its set's page and its store's scope if it had them. @type {TabMemory<{key: string, page: string, set?: string, scope?: string}>} */
export const playedAt = new TabMemory("played-at");

/** @param {string} about A puzzle's key, or the start of one. @param {"page" | "set"} to */
export function leadBackToSet(about, to) {
  const played = playedAt.get();
  if (!played?.set || !played.key.startsWith(about)) return;
  const name = to === "set" ? say("Back to the set") : say("Back to the puzzle");
  setAttributes(find("#back"), { href: played[to], "aria-label": name });
}
