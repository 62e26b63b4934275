// The page for a set, or a puzzle in one, that is no longer there. A board that was begun in it goes on.

import { playAddress } from "../net/api.js";
import { find, setAttributes } from "../view/dom.js";
import { dropPath } from "./known-sets.js";

const [, id = "", tag = ""] = /.*\/sets\/(\w*)\/?(\w*)/.exec(location.pathname) ?? [];
const key = dropPath(id, tag);
// Only a page whose set is still there leads back to it.
if (!find("#back").getAttribute("href")?.includes(id)) dropPath(id, "");
if (key) setAttributes(find("#go-on"), { href: playAddress(key), hidden: false });
