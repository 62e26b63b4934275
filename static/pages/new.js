// New chart: choose a size and a grade, wait or cancel, and go to the chart's own address.

import { playAddress, request } from "../net/api.js";
import { showDialog } from "../view/dialogs.js";
import { find, findAll, recall, remember, setText } from "../view/dom.js";
import { game } from "./site.js";

/** @import { ApiError } from "../net/api.js" */

const form = /** @type {HTMLFormElement} */ (find("#order"));
/** The grades that can be met at each size, such as `{"5x7": ["easy"]}`. @type {Record<string, string[]>} */
const offered = JSON.parse(form.dataset.offered ?? "");
const grades = /** @type {HTMLInputElement[]} */ (findAll("[name=grade]"));

function order() {
  const { width, height, grade } = Object.fromEntries(new FormData(form));
  return { game: game.name, width: Number(width), height: Number(height), grade };
}

function offerGrades() {
  const { width, height } = order();
  for (const input of grades) input.disabled = !offered[`${width}x${height}`]?.includes(input.value);
  const nearest = grades.findLast((input) => !input.disabled);
  if (nearest && !grades.some((input) => input.checked && !input.disabled)) nearest.checked = true;
  setText(
    find("#problem"),
    grades.some((input) => input.disabled) ? "Not every grade can be made at this size." : "",
  );
}

form.addEventListener("change", offerGrades);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  remember(`order:${game.name}`, order());
  const stop = new AbortController();
  const began = performance.now();
  const count = () =>
    setText(find("#waited"), `Searching for ${((performance.now() - began) / 1000).toFixed(1)} s`);
  const counter = setInterval(count, 100);
  const dialog = showDialog("wait");
  dialog.onclose = () => dialog.open || stop.abort();
  count();
  try {
    const { link } = await request("internal/generate", order(), { seconds: 120, stop });
    location.assign(playAddress(link));
  } catch (error) {
    setText(find("#problem"), dialog.open ? /** @type {ApiError} */ (error).message : "Cancelled.");
  }
  clearInterval(counter);
  dialog.close();
});

for (const [name, value] of Object.entries(recall(`order:${game.name}`) ?? {})) {
  const field = /** @type {RadioNodeList | null} */ (form.elements.namedItem(name));
  if (field) field.value = `${value}`;
}
offerGrades();
