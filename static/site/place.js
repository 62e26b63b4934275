// Coming back to an atlas lands where the player left it, on that chart's tile.

import { find, findAll, recall, remember } from "../view/dom.js";

/** @import { Played } from "../state/progress.js" */

/** @param {string} game */
export function keepPlace(game) {
  addEventListener("click", ({ target }) => {
    const link = /** @type {Element} */ (target).closest("a");
    const href = link?.getAttribute("href");
    if (!link || !href) return;
    const place = { href, tile: link.matches(".tile"), scroll: scrollY, at: Date.now() };
    remember(`place:${game}`, link.id === "back" ? null : place);
  });
}

/** @param {string} game @param {Played | undefined} latest The chart that was opened last. */
export function returnToPlace(game, latest) {
  const place = recall(`place:${game}`);
  if (!place || location.hash) return;
  const left = findAll(place.tile ? ".tile" : "main a").find(
    (link) => link.getAttribute("href") === place.href,
  );
  const moved = latest && latest.openedAt > place.at && !place.href.includes("#");
  const onward = moved && findAll(".tile").find((tile) => tile.dataset.key === latest.key);
  scrollTo(0, place.scroll);
  // "Next chart" may have led on from the one that was opened.
  if (onward && onward.getAttribute("href") !== place.href) onward.focus();
  else (left ?? find("#lead a")).focus({ preventScroll: true });
}
