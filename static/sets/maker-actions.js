// What only a set's maker can do once it exists: keep its links and its times, and delete it.

import { say } from "../core/messages.js";
import { address } from "../net/api.js";
import { showFailure } from "../site/notices.js";
import { copyField, saveAsFile, wholeAddress } from "../site/share.js";
import { ask, showDialog } from "../view/dialogs.js";
import { find, setText } from "../view/dom.js";
import { forgetSet, knownSet, makerAddress, secretOf } from "./known-sets.js";

/** @import { ApiError } from "../net/api.js" */
/** @import { Maker } from "./maker-secret.js" */

/**
 * @param {string} id @param {Maker} maker
 * @param {() => string} title As it is saved.
 */
export function keepingActions(id, maker, title) {
  const players = wholeAddress(address(`sets/${id}`));
  const secretLink = () => wholeAddress(`${makerAddress(id)}#${secretOf(id)}`);
  /** @type {HTMLInputElement} */ (find("#players-link")).value = players;
  const secretField = /** @type {HTMLInputElement} */ (find("#secret-link"));

  /** The page may be on a classroom's wall, so it holds the link only while that is asked for. */
  function showSecret(news = "") {
    secretField.value = secretLink();
    find("#opened-here").hidden = !knownSet(id)?.inHistory;
    setText(find("#secret-state"), news);
    showDialog("secret");
  }
  find("dialog#secret").addEventListener("close", ({ target }) => {
    if (!(/** @type {HTMLDialogElement} */ (target).open)) secretField.value = "";
  });

  /** @param {(value: string) => Promise<void>} action */
  const reporting = (action) => (/** @type {string} */ value) =>
    action(value).catch((/** @type {ApiError} */ error) => showFailure(find("#players-problem"), error));

  return {
    copy: copyField,

    "show-secret": () => showSecret(),

    async "replace-secret"() {
      if (!(await ask("ask-new-secret"))) return;
      await maker.replaceSecret().then(
        () => showSecret(say("This link is new, and the old one no longer works.")),
        (/** @type {ApiError} */ error) => showSecret(error.message),
      );
    },

    "save-links": () =>
      saveAsFile(
        say("{title} links.txt", { title: title() }),
        "text/plain",
        [
          title(),
          "",
          say("For players:"),
          players,
          "",
          say("Secret, to change or delete the set:"),
          secretLink(),
          "",
        ].join("\n"),
      ),

    csv: reporting(async () => saveAsFile(`${title()}.csv`, "text/csv", await maker.ask("csv"))),

    delete: reporting(async () => {
      if (!(await ask("ask-delete"))) return;
      // It is gone already if the first answer was lost.
      await maker.ask("delete").catch((/** @type {ApiError} */ error) => {
        if (error.status !== 404) throw error;
      });
      forgetSet(id);
      location.replace(address("sets"));
    }),
  };
}
