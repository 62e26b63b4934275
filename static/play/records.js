// A chart's records: the fastest time beside the board, the ten best, and putting a name to a time.

import { act, handle } from "../input/actions.js";
import { insist, request } from "../net/api.js";
import { setSettings, settings } from "../site/settings.js";
import { unclaimedOf } from "../state/save.js";
import { showDialog } from "../view/dialogs.js";
import { announce, find, findAll, make, setAttributes, setText } from "../view/dom.js";
import { formatTime } from "../view/words.js";

/** @import { ApiError } from "../net/api.js" */
/** @import { Board } from "../state/board.js" */
/** @import { Chart } from "../state/puzzle.js" */
/** @import { Result } from "../state/save.js" */
/**
 * Where times go. A set has its own.
 * @typedef {object} Table
 * @property {string} api
 * @property {() => Result | null} unclaimed
 * @property {(result: Result, rank: number) => void} enter The rank is 0 if the time can never go there.
 */

const REFRESH_AGAIN_MS = 5000;
const NAMELESS = "Anonymous";
/** The refusals that no later try could mend: the time is too old, or the host has removed it. */
const FINAL = [403, 410];

/** @param {Board} board @returns {Table} */
const siteRecords = (board) => ({
  api: "api",
  unclaimed: () => unclaimedOf(board.save, Date.now()),
  enter: (result, rank) => board.tell({ type: "ranked", result, rank }),
});

/**
 * Returns the function that offers the name form for as long as there is a time to claim.
 * @param {Board} board @param {Chart} chart @param {Table} table
 */
export function wireRecords(board, chart, { api, unclaimed, enter } = siteRecords(board)) {
  const form = find("#claim");
  const field = /** @type {HTMLInputElement} */ (find("input", form));
  const problem = find("#claim-problem");
  const offers = [form, ...findAll("[data-action=claim]")];
  let retry = 0;

  async function refresh() {
    clearTimeout(retry);
    try {
      show((await request(`${api}/records/${chart.id}`)).records);
      drawOffers();
      // If this cannot be loaded, the rank stays as it was last heard.
      if (board.save.results.some(({ rank }) => rank))
        await import("../site/standings.js").then(
          ({ refreshStandings }) => refreshStandings([chart.key]),
          () => {},
        );
    } catch (error) {
      const { message, passing } = /** @type {ApiError} */ (error);
      setText(find("#records-state"), message);
      if (passing) retry = setTimeout(refresh, REFRESH_AGAIN_MS);
    }
  }

  async function claim() {
    const name = field.value.trim();
    const result = unclaimed();
    if (!result) return;
    setText(problem, "");
    try {
      const { rank } = await insist(`${api}/records`, {
        chart: chart.id,
        receipt: result.receipt,
        name: name || NAMELESS,
      });
      setSettings({ name });
      enter(result, rank);
      form.closest("dialog")?.close();
      act("to-board");
      announce(`Your time is number ${rank}.`);
      refresh();
    } catch (error) {
      const { message, status } = /** @type {ApiError} */ (error);
      setText(problem, message);
      setText(find("#records-state"), "");
      if (FINAL.includes(status)) enter(result, 0);
    }
  }

  function open() {
    field.value = settings().name;
    setText(problem, "");
    showDialog("records");
    if (!form.hidden) field.focus();
    refresh();
  }

  handle({ records: open, claim: open, "send-claim": claim });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act("send-claim");
  });
  field.addEventListener("input", () => setText(problem, ""));
  refresh();

  function drawOffers() {
    const claimable = unclaimed();
    setText(find("#claim-time"), claimable ? formatTime(claimable.ms, true) : "");
    setAttributes(find(".menu [data-action=records]"), { hidden: !claimable && find("#fastest").hidden });
    for (const offer of offers) setAttributes(offer, { hidden: !claimable });
  }
  return drawOffers;
}

/** @param {{name: string, ms: number}[]} records */
function show(records) {
  const [best] = records;
  find("#fastest").hidden = !best;
  setText(find("#holder"), best?.name ?? "");
  setText(find("#fastest-time"), best ? formatTime(best.ms, true) : "");
  find("#records ol").replaceChildren(
    ...records.map(({ name, ms }) =>
      make("li", {}, make("bdi", {}, name), make("span", {}, formatTime(ms, true))),
    ),
  );
  setText(find("#records-state"), best ? "" : "Nobody has put a time on this chart yet.");
}
