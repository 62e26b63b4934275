// Coming back to an atlas lands where the player left it, on that chart's tile.

import { find, findAll } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";

/** @import { Played } from "../core/saves/progress.js" */

/** @param {string} game @returns {TabMemory<{href: string, tile: boolean, scroll: number, at: number}>} */
const placeIn = (game) => new TabMemory(`place:${game}`);

/** @param {string} game */
export function keepPlace(game) {
  addEventListener("click", ({ target }) => {
    const link = /** @type {Element} */ (target).closest("a");
    const href = link?.getAttribute("href");
    if (!link || !href) return;
    const place = { href, tile: link.matches(".tile"), scroll: scrollY, at: Date.now() };
    placeIn(game).set(link.id === "back" ? null : place);
  });
}

/** @param {string} game @param {Played | undefined} latest The chart that was opened last. */
export function returnToPlace(game, latest) {
  const place = placeIn(game).get();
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
