// The offer of sync, made after a few finishes, until it is answered either way.

import { findAll } from "../view/dom.js";
import { isSynced } from "./saves.js";

const ANSWERED = "atlas:sync:offered";
const FINISHES = 3;

/** @param {import("../state/progress.js").Played[]} played */
export function offerSync(played) {
  const finishes = played.filter(({ result }) => result).length;
  for (const offer of findAll("#sync-offer")) {
    try {
      offer.hidden = finishes < FINISHES || isSynced() || localStorage.getItem(ANSWERED) !== null;
    } catch {}
    offer.onclick = ({ target }) => {
      if (!(/** @type {Element} */ (target).closest("a, button"))) return;
      offer.hidden = true;
      try {
        localStorage.setItem(ANSWERED, "");
      } catch {}
    };
  }
}
