// The list of new, linked and weekly charts under an atlas.

import { marksOn } from "../state/onward.js";
import { weekIn } from "../state/weeks.js";
import { find, make, setAttributes } from "../view/dom.js";
import { thumbnail } from "../view/shapes.js";
import { formatTime } from "../view/words.js";
import { signpostTo, spellMoment } from "./charts.js";
import { savesChanged, store } from "./saves.js";

/** @import { Played } from "../state/progress.js" */

const AT_FIRST = 12;
let wanted = AT_FIRST;
/** A chart that was removed on this visit keeps its row, so that one slip can be taken back. */
const justRemoved = new Set();
/** @type {WeakMap<Played, HTMLElement>} */
const rows = new WeakMap();

/** @param {Played[]} played */
export function showOthers(played) {
  const others = played.filter(
    ({ id, key, removed }) => (!id || weekIn(id)) && (!removed || justRemoved.has(key)),
  );
  const list = find("#others ul");
  const items = others.slice(0, wanted).map((chart) => rows.get(chart) ?? rowFor(chart));
  if (items.length !== list.children.length || items.some((item, index) => item !== list.children[index]))
    list.replaceChildren(...items);
  find("#others").hidden = others.length === 0;
  find("#more-others").hidden = others.length <= wanted;
}

export const otherChartActions = {
  "more-others"() {
    wanted *= 3;
    savesChanged();
  },

  /** Only the row goes. The save stays, and counts in the statistics. @param {string} key */
  "remove-other"(key) {
    const save = store.read("chart", key);
    if (!save) return;
    const later = Math.max(save.openedAt, save.removedAt) + 1;
    store.set("chart", key, { ...save, [save.removedAt > save.openedAt ? "openedAt" : "removedAt"]: later });
    store.flush();
    justRemoved.add(key);
    savesChanged();
    find(`#others [data-value="${CSS.escape(key)}"]`).focus();
  },
};

/** @param {Played} chart */
function rowFor(chart) {
  const { key, width, height, result, removed, unsolvable } = chart;
  const { name, href } = signpostTo(chart);
  const opened = spellMoment(chart.openedAt);
  const time = result && (result.state === "assisted" ? "with help" : `in ${formatTime(result.ms)}`);
  const state = removed ? "removed" : time ? `finished ${time}` : unsolvable ? "no solution" : "started";
  const title = `${name}, ${width}×${height}`;
  const link = make(
    "a",
    { href, "aria-label": `${title}, ${state}, opened ${opened}` },
    thumbnail(chart, result?.marks ?? marksOn(chart)),
    make(
      "span",
      {},
      make("bdi", {}, name),
      `, ${width}×${height}`,
      make("small", {}, `${opened} · ${state}`),
    ),
  );
  const verb = removed ? "Put back" : "Remove";
  const button = make(
    "button",
    { type: "button", class: "plain", "data-action": "remove-other", "data-value": key },
    verb,
  );
  setAttributes(button, { "aria-label": `${verb} ${title}, opened ${opened}` });
  const row = make("li", { "data-removed": removed }, link, button);
  rows.set(chart, row);
  return row;
}
