// Problems that are not about the board, such as code that loads on first use and cannot be had.

import { say } from "../core/messages.js";
import { ApiError, noServer } from "../net/api.js";
import { isReachable, onceMended } from "../net/retry.js";
import { find, setText } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";
import { store } from "./saves.js";

const RENEWAL_MS = 10_000;

/** Set for the page that follows when this one reloads itself. @type {TabMemory<string>} */
const renewal = new TabMemory("renewed");

/** Tells the player if the page has just renewed itself, which `wasRenewed` then knows. */
export function noteRenewal() {
  const cause = renewal.take();
  if (!cause) return;
  document.body.dataset.renewed = "";
  if (cause === "language") return;
  notify(say("The site has been updated. Please try that again."));
  addEventListener("click", () => find("#notice").replaceChildren(), { once: true, capture: true });
}

export const wasRenewed = () => "renewed" in document.body.dataset;

/** @param {string} text */
export const notify = (text) => setText(find("#notice"), text);

/**
 * Says why something failed, until that is no longer so.
 * @param {Element} element @param {ApiError} error
 */
export function showFailure(element, error) {
  setText(element, error.message);
  onceMended(error, () => element.textContent === error.message && setText(element, ""));
}

/**
 * Runs something that loads on first use. If the server is there and the code is not, the site has been
 * upgraded, so the page renews itself, which costs the player nothing.
 * @param {() => Promise<unknown>} work @param {(error: ApiError) => void} report
 */
export async function lazily(work, report = (error) => showFailure(find("#notice"), error)) {
  try {
    await work();
  } catch (error) {
    if (error instanceof ApiError) return report(error);
    if (!(await isReachable())) return report(noServer());
    if ((wasRenewed() && performance.now() < RENEWAL_MS) || !store.flush())
      return report(new ApiError(say("This could not be loaded. Reloading the page should mend that."), -1));
    renew("upgrade");
  }
}

/** A reload that does not end a First solve. @param {"upgrade" | "language"} cause */
export function renew(cause) {
  renewal.set(cause);
  location.reload();
}
