// A page that is reached from a set's puzzle leads back there, and not to the puzzle's own address.

import { find, recall, setAttributes } from "../view/dom.js";

/** @param {string} about A puzzle's key, or the start of one. @param {"page" | "set"} to */
export function leadBackToSet(about, to) {
  const played = recall("played-at");
  if (!played?.set || !played.key.startsWith(about)) return;
  const name = to === "set" ? "Back to the set" : "Back to the puzzle";
  setAttributes(find("#back"), { href: played[to], "aria-label": name });
  // A room's finish leads there too.
  if (to === "set") Object.assign(find("#next"), { href: played.set, textContent: name });
}
