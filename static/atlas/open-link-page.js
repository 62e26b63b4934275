// The page that only asks for a link.

import { fragmentIn } from "../core/board/position-link.js";
import { address } from "../net/api.js";
import { wirePasteBox } from "../site/paste-box.js";
import { find } from "../view/dom.js";
import { lastPasted } from "./venue.js";

wirePasteBox(({ path, notice }) => {
  lastPasted.set({ path, notice });
  const box = /** @type {HTMLTextAreaElement} */ (find("#link"));
  location.assign(address(path) + fragmentIn(box.value));
});
