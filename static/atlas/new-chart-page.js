// New chart: choose a size, a grade and a style, wait or cancel, and go to the chart's own address.

import { inTenths, say } from "../core/messages.js";
import { gameOfPage } from "../games/games.js";
import { playAddress, request } from "../net/api.js";
import { showFailure } from "../site/notices.js";
import { showDialog } from "../view/dialogs.js";
import { find, findAll, setText } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";

/** @import { ApiError } from "../net/api.js" */

const game = gameOfPage();
const form = /** @type {HTMLFormElement} */ (find("#order"));
/** @type {TabMemory<object>} */
const lastOrder = new TabMemory(`order:${game.name}`);

function order() {
  const { width, height, grade, style } = Object.fromEntries(new FormData(form));
  return { game: game.name, width: Number(width), height: Number(height), grade, style };
}

/** Describes the chosen style, and moves the size up to one that it is made in. */
function showStyle() {
  const { style } = order();
  for (const note of findAll("[data-style]")) note.hidden = note.dataset.style !== style;
  const shortest = Number(find(`[data-style=${style}]`).dataset.shortest);
  for (const name of ["width", "height"]) {
    const sides = /** @type {RadioNodeList} */ (form.elements.namedItem(name));
    if (Number(sides.value) < shortest) sides.value = `${shortest}`;
    for (const input of sides) input.disabled = Number(input.value) < shortest;
  }
}

form.addEventListener("change", showStyle);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  lastOrder.set(order());
  const stop = new AbortController();
  const began = performance.now();
  const count = () =>
    setText(
      find("#waited"),
      say("Searching for {seconds} s", { seconds: inTenths((performance.now() - began) / 1000) }),
    );
  const counter = setInterval(count, 100);
  const dialog = showDialog("wait");
  dialog.onclose = () => dialog.open || stop.abort();
  count();
  try {
    const { link } = await request("internal/generate", order(), { seconds: 280, stop });
    location.assign(playAddress(link));
  } catch (error) {
    if (dialog.open) showFailure(find("#problem"), /** @type {ApiError} */ (error));
    else setText(find("#problem"), say("Cancelled."));
  }
  clearInterval(counter);
  dialog.close();
});

// A finish leads here with its own chart's size, of which the nearest is chosen.
const sides = findAll("[name=width]").map((input) => Number(input.getAttribute("value")));
const asked = [...new URLSearchParams(location.search)].map(([name, side]) => [
  name,
  Math.max(sides[0], Math.min(Number(side), ...sides.slice(-1))),
]);
for (const [name, value] of [...Object.entries(lastOrder.get() ?? {}), ...asked]) {
  const field = /** @type {RadioNodeList | null} */ (form.elements.namedItem(`${name}`));
  if (field) field.value = `${value}`;
}
showStyle();
