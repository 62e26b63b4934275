// A set's table of names and times, which keeps itself up to date while it is in view.

import { say, sayCount } from "../core/messages.js";
import { request } from "../net/api.js";
import { find, make, setText } from "../view/dom.js";
import { formatTime } from "../view/words.js";

/** @import { ApiError } from "../net/api.js" */
/**
 * @typedef {{name: string, ms: number, times: Record<string, [id: string, ms: number]>}} Row
 * @typedef {{puzzles: {tag: string, title: string}[], rows: Row[]}} Table
 * @typedef {(content: Node | string, entries: string[], about: string) => Node | string} Wrap
 */

const REFRESH_MS = 15_000;

/**
 * Returns the function that fetches it again.
 * @param {string} id
 * @param {{wrap?: Wrap, onDrawn?: (table: Table) => void}} hooks `wrap` can make a name or a time a control.
 */
export function watchTable(id, { wrap = (content) => content, onDrawn }) {
  const state = find("#table-state");
  let shown = "";

  async function refresh() {
    try {
      /** @type {Table} */
      const table = await request(`internal/sets/${id}/table`);
      setText(state, table.rows.length > 0 ? "" : say("Nobody has put a time here yet."));
      // Drawing the same table again would cost the reader their focus.
      if (shown === JSON.stringify(table)) return;
      shown = JSON.stringify(table);
      find("#table").hidden = table.rows.length === 0;
      find("#table").replaceChildren(drawTable(table, wrap));
      onDrawn?.(table);
    } catch (error) {
      setText(state, /** @type {ApiError} */ (error).message);
    }
  }

  const ifInView = () => document.hidden || refresh();
  setInterval(ifInView, REFRESH_MS);
  document.addEventListener("visibilitychange", ifInView);
  refresh();
  return refresh;
}

/** @param {Table} table @param {Wrap} wrap */
function drawTable({ puzzles, rows }, wrap) {
  // A phone has no room for columns that are empty.
  const columns = puzzles
    .map((puzzle, place) => ({ ...puzzle, place }))
    .filter(({ tag }) => rows.some(({ times }) => times[tag]));
  const heads = [
    ...[say("Name"), say("Solved"), say("Total")].map((word) => make("th", { scope: "col" }, word)),
    ...columns.map(({ title, place }) => make("th", { scope: "col", title }, `#${place + 1}`)),
  ];
  /** @param {Row} row */
  function drawRow({ name, ms, times }) {
    const ids = Object.values(times).map(([id]) => id);
    const cells = columns.map(({ tag, place }) => {
      if (!times[tag]) return "";
      const time = formatTime(times[tag][1], true);
      return wrap(
        time,
        [times[tag][0]],
        say("{name}’s {time} on puzzle {number}", { name, time, number: place + 1 }),
      );
    });
    return make(
      "tr",
      {},
      make(
        "th",
        { scope: "row" },
        wrap(
          make("bdi", {}, name),
          ids,
          sayCount("{name}’s {n} time", "{name}’s {n} times", ids.length, { name }),
        ),
      ),
      ...[`${ids.length}`, formatTime(ms, true), ...cells].map((cell) => make("td", {}, cell)),
    );
  }
  return make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...heads)),
    make("tbody", {}, ...rows.map(drawRow)),
  );
}
