// What a set changes on the chart page: who times the solve, where a name goes, and where the finish leads.

import { say } from "../core/messages.js";
import { canBeClaimed } from "../core/saves/save.js";
import { address, request } from "../net/api.js";
import { wireRecords } from "../records/records.js";
import { store } from "../site/saves.js";
import { find, setText } from "../view/dom.js";
import { outOf } from "../view/words.js";
import { nextOpen } from "./contents.js";
import { keepSet } from "./known-sets.js";

/** @import { Board } from "../core/board/board.js" */
/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Venue } from "../play/playing.js" */

const API = "internal/sets";

/**
 * @param {Chart} chart
 * @param {{title: string, path: string, chart: string, stops: {key: string, path: string}[]}} set
 * @returns {Venue}
 */
export function inSet(chart, set) {
  const { chart: id, title } = set;
  const path = `sets/${id}`;
  keepSet(id.split("/")[0], { title, opened: { [chart.key]: path } });
  return {
    path,
    home: address(set.path),
    notice: "",
    timing: { api: API, id, table: (board) => wireTable(board, { ...chart, id }) },

    wayOn() {
      const here = set.stops.findIndex(({ key }) => key === chart.key);
      const finished = set.stops.map(
        ({ key }, place) => place === here || Boolean(store.read("chart", key)?.results.length),
      );
      const next = nextOpen(finished, here);
      if (next < 0) return { path: set.path, label: say("Back to the set") };
      return {
        path: set.stops[next].path,
        label: say("Next puzzle"),
        detail: outOf(next + 1, finished.length),
      };
    },
  };
}

/**
 * The records' dialog, for the set's table. The save keeps its receipt, which the site's records and other
 * sets can still take, so it is the server that knows whether the time is on this table.
 * @param {Board} board @param {Chart} chart
 */
function wireTable(board, chart) {
  const place = find("#place-in-set");
  let entered = false;
  let askedAbout = "";
  const claimable = () => board.save.results.find((result) => canBeClaimed(result, Date.now())) ?? null;

  /** @param {number} rank 0 if the time cannot go on the table. */
  function enter(rank) {
    entered = true;
    setText(
      place,
      rank ? say("Number {rank} on this puzzle", { rank }) : say("This time cannot go on the table"),
    );
    drawOffers();
  }

  const drawOffers = wireRecords(board, chart, {
    api: API,
    unclaimed: () => (entered ? null : claimable()),
    enter: (_, rank) => enter(rank),
  });

  return () => {
    drawOffers();
    const result = claimable() ?? board.result;
    if (!entered) setText(place, whyNotOffered(result));
    const receipt = result?.receipt;
    if (!receipt || receipt === askedAbout) return;
    askedAbout = receipt;
    // Without an answer the offer stays, and taking it up twice does no harm.
    request(`${API}/standing`, { chart: chart.id, receipt }).then(
      ({ rank }) => rank && enter(rank),
      () => {},
    );
  };
}

/** @param {Board["result"]} result */
function whyNotOffered(result) {
  if (!result?.confirmed || canBeClaimed(result, Date.now())) return "";
  return result.state === "first" ? say("See the table") : say("The table is for First solves");
}
