// A page leads back to where it was reached from: to a set's puzzle and not the puzzle's own address, and from
// a lesson to the hint or the review that named it.

import { say } from "../core/messages.js";
import { find, setAttributes } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";

/** The tab's last chart, with its set's page and its store's scope if it had them. @type {TabMemory<{key: string, page: string, set?: string, scope?: string}>} */
export const playedAt = new TabMemory("played-at");

/** @param {string} about A puzzle's key, or the start of one. @param {"page" | "set"} to */
export function leadBackToSet(about, to) {
  const played = playedAt.get();
  if (!played?.set || !played.key.startsWith(about)) return;
  const name = to === "set" ? say("Back to the set") : say("Back to the puzzle");
  setAttributes(find("#back"), { href: played[to], "aria-label": name });
}

/** The page whose card last led to a lesson. @type {TabMemory<string>} */
const leftForLesson = new TabMemory("left-for-lesson");

/** @param {string} page */
export const isLessonPage = (page) => /^[^?#]*\/learn\/[\w-]+$/.test(page);

/** One lesson may lead to another, and both then lead back to the same page. */
export function leaveForLesson() {
  if (!isLessonPage(location.pathname)) leftForLesson.set(location.href);
}

/** Points a lesson's back arrow at the page that it was reached from, if any, and returns that way. */
export function leadBackFromLesson() {
  const href = leftForLesson.get();
  const { referrer } = document;
  if (!href || !(isLessonPage(referrer) || referrer === href.split("#")[0])) {
    leftForLesson.set(null);
    return null;
  }
  const name = new URL(href).pathname.endsWith("/review")
    ? say("Back to the review")
    : say("Back to the puzzle");
  setAttributes(find("#back"), { href, "aria-label": name });
  return { href, name };
}
