// What only a set's maker can do once it exists: keep its links, tend its table, and delete it.

import { address } from "../net/api.js";
import { copyField, keepSet, secretAddress } from "../site/set-links.js";
import { watchTable } from "../site/set-table.js";
import { ask } from "../view/dialogs.js";
import { find, make, setText } from "../view/dom.js";
import { saveAsFile } from "../view/share.js";
import { wholeAddress } from "../view/whole-address.js";

/** @import { ApiError } from "../net/api.js" */
/** @typedef {(route: string, body?: object) => Promise<any>} AsMaker */

/**
 * @param {{id: string, secret: string}} set @param {AsMaker} asMaker
 * @param {() => string} title As it is saved.
 */
export function keepingActions(set, asMaker, title) {
  const players = wholeAddress(address(`sets/${set.id}`));
  const secret = wholeAddress(secretAddress(set));
  /** @type {HTMLInputElement} */ (find("#players-link")).value = players;
  /** @type {HTMLInputElement} */ (find("#secret-link")).value = secret;

  const refresh = watchTable(set.id, {
    wrap: (content, entries, about) =>
      make(
        "button",
        {
          type: "button",
          class: "plain",
          "data-action": "remove-times",
          "data-value": JSON.stringify({ entries, about }),
          "aria-label": `Remove ${about}`,
        },
        content,
      ),
  });

  /** @param {(value: string) => Promise<void>} action */
  const reporting = (action) => (/** @type {string} */ value) =>
    action(value).catch((/** @type {ApiError} */ error) => setText(find("#table-state"), error.message));

  const actions = {
    copy: copyField,

    "save-links": () =>
      saveAsFile(
        `${title()} links.txt`,
        "text/plain",
        `${title()}\n\nFor players:\n${players}\n\nSecret, to change or delete the set:\n${secret}\n`,
      ),

    csv: reporting(async () => saveAsFile(`${title()}.csv`, "text/csv", await asMaker("csv"))),

    "remove-times": reporting(async (value) => {
      const { entries, about } = JSON.parse(value);
      setText(find("#removed"), about);
      if (!(await ask("ask-remove"))) return;
      await asMaker("remove-times", { entries });
      await refresh();
      find("#table:not([hidden]), [data-action=csv]").focus();
    }),

    delete: reporting(async () => {
      if (!(await ask("ask-delete"))) return;
      await asMaker("delete");
      keepSet(set.id, null);
      location.replace(address("sets"));
    }),
  };
  return { actions, refresh };
}
