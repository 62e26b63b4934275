// A booklet: the server lays it out again whenever an option changes.

import { notify } from "../site/notices.js";
import { find, recall, remember } from "../view/dom.js";
import "./site.js";

const form = /** @type {HTMLFormElement} */ (find("#layout"));

form.addEventListener("change", ({ target }) => {
  const options = [...new FormData(form)].map(([name, value]) => [name, `${value}`]);
  remember("booklet-option", /** @type {HTMLInputElement} */ (target).name);
  notify("Laying out the pages…");
  // Back should leave the booklet, and not step through its layouts.
  location.replace(`?${new URLSearchParams(options)}`);
});

const changed = recall("booklet-option");
remember("booklet-option", null);
if (changed) find(changed === "per" ? "[name=per]:checked" : "[name=answers]", form).focus();
