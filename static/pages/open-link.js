// The page that only asks for a link.

import { address } from "../net/api.js";
import { wirePasteBox } from "../site/open-link.js";
import { remember } from "../view/dom.js";
import "./site.js";

wirePasteBox(({ path, notice }) => {
  remember("opened", { path, notice });
  location.assign(address(path));
});
