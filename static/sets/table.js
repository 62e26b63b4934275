// A set's table: its players in order, with their times. Its maker's also shows what each is on.

import { say } from "../core/messages.js";
import { request } from "../net/api.js";
import { find, findAll, make, setText } from "../view/dom.js";
import { formatTime } from "../view/words.js";
import { keepUp } from "./following.js";

/** @import { ApiError } from "../net/api.js" */
/**
 * @typedef {object} Row
 * @property {string} id
 * @property {string} name
 * @property {number | null} rank
 * @property {number} ms
 * @property {Record<string, [ms: number, helped: boolean]>} times By tag.
 * @property {boolean} [removed]
 * @property {{tag: string, since: number, helped: boolean} | null} [on]
 * @typedef {{puzzles: {tag: string, title: string}[], rows: Row[]}} Table
 */

const REFRESH_MS = 2000;

export class TableView {
  /** @type {Table} */
  table = { puzzles: [], rows: [] };
  #drawn = "";
  #isMakers;

  constructor(isMakers = false) {
    this.#isMakers = isMakers;
  }

  /** Keeps everybody's table up to date. @param {string} id @param {() => unknown} onDrawn */
  follow(id, onDrawn = () => {}) {
    keepUp(
      () => this.load(() => request(`internal/sets/${id}/table`)).then(onDrawn),
      () => REFRESH_MS,
    );
  }

  /** @param {() => Promise<Table>} fetchTable */
  async load(fetchTable) {
    const [holder, state] = [find("#table"), find("#table-state")];
    try {
      this.table = await fetchTable();
    } catch (error) {
      return setText(state, /** @type {ApiError} */ (error).message);
    }
    const { rows } = this.table;
    setText(state, rows.length > 0 ? "" : say("Nobody has joined yet."));
    if (this.#drawn === JSON.stringify(this.table)) return;
    this.#drawn = JSON.stringify(this.table);
    const focused =
      holder.contains(document.activeElement) && document.activeElement?.getAttribute("data-value");
    holder.hidden = rows.length === 0;
    holder.style.setProperty("--rows", `${rows.length}`);
    holder.replaceChildren(this.#draw());
    if (focused)
      findAll("button", holder)
        .find(({ dataset }) => dataset.value === focused)
        ?.focus();
  }

  /** Runs the clocks of the puzzles that players are on. @param {number} now */
  tick(now) {
    for (const clock of findAll("#table [data-since]"))
      setText(clock, formatTime(Math.max(0, now - Number(clock.dataset.since))));
  }

  #draw() {
    const { puzzles, rows } = this.table;
    // A phone has no room for columns that are empty.
    const columns = puzzles.flatMap((puzzle, place) =>
      rows.some(({ times }) => times[puzzle.tag]) ? { ...puzzle, place } : [],
    );
    const words = [say("Name"), ...(this.#isMakers ? [say("Now on")] : []), say("Solved"), say("Total")];
    const heads = [
      ...words.map((word) => make("th", { scope: "col" }, word)),
      ...columns.map(({ title, place }) => make("th", { scope: "col", title }, `#${place + 1}`)),
    ];
    const lines = rows.map((row) => {
      const solved = Object.keys(row.times).length;
      const cells = [
        ...(this.#isMakers ? [this.#doing(row)] : []),
        [`${solved}`],
        [solved ? formatTime(row.ms) : ""],
        ...columns.map(({ tag }) =>
          row.times[tag] ? [formatTime(row.times[tag][0], true), ...helpMark(row.times[tag][1])] : [],
        ),
      ];
      return make(
        "tr",
        { "data-player": row.id, "data-removed": row.removed },
        this.#head(row),
        ...cells.map((parts) => make("td", {}, ...parts)),
      );
    });
    return make("table", {}, make("thead", {}, make("tr", {}, ...heads)), make("tbody", {}, ...lines));
  }

  /** @param {Row} row */
  #head({ id, name, rank }) {
    const named = make("bdi", {}, name);
    const control = {
      type: "button",
      class: "plain",
      "data-action": "player",
      "data-value": id,
      "aria-haspopup": "dialog",
    };
    return make(
      "th",
      { scope: "row" },
      make(
        "div",
        {},
        make("span", { class: "rank" }, `${rank ?? ""}`),
        " ",
        this.#isMakers ? make("button", control, named) : named,
      ),
    );
  }

  /** @param {Row} row @returns {(Node | string)[]} */
  #doing({ on, removed, times }) {
    const { puzzles } = this.table;
    if (removed) return [say("Removed")];
    if (!on) return [puzzles.every(({ tag }) => times[tag]) ? say("Done") : "–"];
    const place = puzzles.findIndex(({ tag }) => tag === on.tag);
    return [`#${place + 1} · `, make("span", { "data-since": on.since }), ...helpMark(on.helped)];
  }
}

/** @param {boolean} helped */
const helpMark = (helped) => (helped ? [" ", make("small", { class: "helped" }, say("with help"))] : []);
