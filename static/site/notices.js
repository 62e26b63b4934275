// Problems that are not about the board.

import { ApiError } from "../net/api.js";
import { find, setText } from "../view/dom.js";

/** @param {string} text */
export const notify = (text) => setText(find("#notice"), text);

/**
 * Runs something that loads on first use, and so may find the server gone or upgraded.
 * @param {() => Promise<unknown>} work
 */
export async function lazily(work, report = notify) {
  try {
    await work();
  } catch (error) {
    report(
      error instanceof ApiError
        ? error.message
        : "This could not be loaded. It needs the server, and then a reload.",
    );
  }
}
