// The list of new, linked and weekly charts under an atlas.

import { weekIn } from "../core/dates.js";
import { say } from "../core/messages.js";
import { marksOn } from "../core/saves/next-chart.js";
import { savesChanged, store } from "../site/saves.js";
import { find, make, setAttributes } from "../view/dom.js";
import { thumbnail } from "../view/shapes.js";
import { formatTime, spellMoment } from "../view/words.js";
import { signpostTo } from "./chart-links.js";

/** @import { Played } from "../core/saves/progress.js" */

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
function stateOf({ result, removed, unsolvable }) {
  if (removed) return say("removed");
  if (!result) return unsolvable ? say("no solution") : say("started");
  return result.state === "assisted"
    ? say("finished with help")
    : say("finished in {time}", { time: formatTime(result.ms) });
}

/** @param {Played} chart */
function rowFor(chart) {
  const { key, width, height, result, removed } = chart;
  const { name, href } = signpostTo(chart);
  const opened = spellMoment(chart.openedAt);
  const state = stateOf(chart);
  const title = `${name}, ${width}×${height}`;
  const link = make(
    "a",
    { href, "aria-label": say("{title}, {state}, opened {opened}", { title, state, opened }) },
    thumbnail(chart, result?.marks ?? marksOn(chart)),
    make(
      "span",
      {},
      make("bdi", {}, name),
      ` · ${width}×${height}`,
      make("small", {}, `${opened} · ${state}`),
    ),
  );

  const button = make(
    "button",
    { type: "button", class: "plain", "data-action": "remove-other", "data-value": key },
    removed ? say("Put back") : say("Remove"),
  );
  setAttributes(button, {
    "aria-label": removed
      ? say("Put back {title}, opened {opened}", { title, opened })
      : say("Remove {title}, opened {opened}", { title, opened }),
  });
  const row = make("li", { "data-removed": removed }, link, button);
  rows.set(chart, row);
  return row;
}
