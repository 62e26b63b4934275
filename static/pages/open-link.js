// The page that only asks for a link.

import { address } from "../net/api.js";
import { wirePasteBox } from "../site/open-link.js";
import { fragmentIn } from "../state/sent.js";
import { find, remember } from "../view/dom.js";
import "./site.js";

wirePasteBox(({ path, notice }) => {
  remember("opened", { path, notice });
  const box = /** @type {HTMLTextAreaElement} */ (find("#link"));
  location.assign(address(path) + fragmentIn(box.value));
});
