// The offer of sync, made after a few finishes, until it is answered either way.

import { isSynced, store } from "../site/saves.js";
import { findAll } from "../view/dom.js";

/** @import { Played } from "../core/saves/progress.js" */

const ANSWERED = "atlas:sync:offered";
const FINISHES = 3;

/** @param {Played[]} played */
export function offerSync(played) {
  const finishes = played.filter(({ result }) => result).length;
  for (const offer of findAll("#sync-offer")) {
    offer.hidden = finishes < FINISHES || isSynced() || store.note(ANSWERED) !== null;
    offer.onclick = ({ target }) => {
      if (!(/** @type {Element} */ (target).closest("a, button"))) return;
      offer.hidden = true;
      store.setNote(ANSWERED, "");
    };
  }
}
