// What a set changes on the chart page: who times the solve, where a name goes, and where the finish leads.

import { address, request } from "../net/api.js";
import { perform } from "../net/judging.js";
import { store } from "../site/saves.js";
import { keepSet } from "../site/set-links.js";
import { canBeClaimed } from "../state/save.js";
import { nextOpen } from "../state/sets.js";
import { find, setText } from "../view/dom.js";
import { wireRecords } from "./records.js";

/** @import { Board } from "../state/board.js" */
/** @import { Chart } from "../state/puzzle.js" */
/** @import { Effect } from "../state/turn.js" */
/** @import { Way } from "./finish.js" */

const API = "internal/sets";

/** @param {Chart} chart */
export function setAround(chart) {
  /** @type {{title: string, path: string, chart: string, stops: {key: string, path: string}[]}} */
  const set = JSON.parse(find("main").dataset.set ?? "");
  const inSet = { ...chart, id: set.chart };
  const pathOfPuzzle = `sets/${set.chart}`;
  keepSet(set.chart.split("/")[0], { title: set.title, opened: { [chart.key]: pathOfPuzzle } });
  return {
    page: address(set.path),
    pathOfPuzzle,
    perform: (/** @type {Effect} */ effect) => perform(inSet, effect, API),
    wireTable: (/** @type {Board} */ board) => wireTable(board, inSet),

    /** @returns {Way} */
    wayOn() {
      const here = set.stops.findIndex(({ key }) => key === chart.key);
      const finished = set.stops.map(
        ({ key }, place) => place === here || Boolean(store.read("chart", key)?.results.length),
      );
      const next = nextOpen(finished, here);
      if (next < 0) return { path: set.path, label: "Back to the set" };
      return {
        path: set.stops[next].path,
        label: "Next puzzle",
        detail: `${next + 1} of ${finished.length}`,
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
    setText(place, rank ? `Number ${rank} on this puzzle` : "This time cannot go on the table");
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
  return result.state === "first" ? "See the table" : "The table is for First solves";
}
