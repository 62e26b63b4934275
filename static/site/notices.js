// Problems that are not about the board, such as code that loads on first use and cannot be had.

import { act, actionUnderWay } from "../input/actions.js";
import { ApiError, request } from "../net/api.js";
import { openDialog, showDialog } from "../view/dialogs.js";
import { find, recall, remember, setText } from "../view/dom.js";
import { store } from "./saves.js";

/**
 * What the player was doing, if this page has just renewed itself.
 * @type {{action?: string, dialog?: string} | null}
 */
export const interrupted = recall("interrupted");
if (interrupted) remember("interrupted", null);
let resumed = false;

/** @param {string} text */
export const notify = (text) => setText(find("#notice"), text);

/**
 * Runs something that loads on first use. If the server is there and the code is not, the site has been
 * upgraded, so the page renews itself, which costs the player nothing.
 * @param {() => Promise<unknown>} work
 */
export async function lazily(work, report = notify) {
  try {
    await work();
  } catch (error) {
    const problem =
      error instanceof ApiError
        ? error
        : await request("healthz").then(
            () => null,
            (away) => away,
          );
    if (problem) return report(problem.message);
    const justRenewed = interrupted && performance.now() < 10_000;
    if (justRenewed || !store.flush())
      return report("This could not be loaded. Reloading the page should mend that.");
    remember("interrupted", { action: actionUnderWay(), dialog: openDialog()?.id });
    location.reload();
  }
}

/** Goes on with what the player was doing before the page renewed itself, once the page knows how. */
export function resume() {
  if (!interrupted || resumed) return;
  if (interrupted.dialog) showDialog(interrupted.dialog);
  resumed = act(interrupted.action ?? "");
}
