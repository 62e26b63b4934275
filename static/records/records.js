// A chart's records: the fastest time beside the board, the ten best, and putting a name to a time.

import { say } from "../core/messages.js";
import { NO_SAVE, unclaimedOf, withRank } from "../core/saves/save.js";
import { act, handle } from "../input/actions.js";
import { request } from "../net/api.js";
import { backOff, insist } from "../net/retry.js";
import { showFailure } from "../site/notices.js";
import { savesChanged, store } from "../site/saves.js";
import { setSettings, settings } from "../site/settings.js";
import { showDialog } from "../view/dialogs.js";
import { announce, find, findAll, make, setAttributes, setText } from "../view/dom.js";
import { formatTime } from "../view/words.js";

/** @import { Board } from "../core/board/board.js" */
/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Result } from "../core/saves/save.js" */
/** @import { ApiError } from "../net/api.js" */

const NAMELESS = "Anonymous";
/** The refusals that no later try could mend: the time is too old, or the host has removed it. */
const FINAL = [403, 410];

/**
 * Returns the function that offers the name form for as long as there is a time to claim.
 * @param {Board} board @param {Chart} chart
 */
export function wireRecords(board, chart) {
  const unclaimed = () => unclaimedOf(board.save, Date.now());
  /** @param {Result} result @param {number} rank 0 if the time can never go on the records. */
  const enter = (result, rank) => board.tell({ type: "ranked", result, rank });
  const form = find("#claim");
  const field = /** @type {HTMLInputElement} */ (find("input", form));
  const problem = find("#claim-problem");
  const offers = [form, ...findAll("[data-action=claim]")];
  let failures = 0;

  async function refresh() {
    try {
      showRecords((await request(`api/records/${chart.id}`)).records);
      failures = 0;
      drawOffers();
      refreshStandings([chart.key]);
    } catch (error) {
      const { message, passing } = /** @type {ApiError} */ (error);
      setText(find("#records-state"), message);
      const count = ++failures;
      if (passing) await backOff(count);
      // Or else a later refresh has taken over.
      if (passing && count === failures) refresh();
    }
  }

  async function claim() {
    const name = field.value.trim();
    const result = unclaimed();
    if (!result) return;
    setText(problem, "");
    try {
      const { rank } = await insist("api/records", {
        chart: chart.id,
        receipt: result.receipt,
        name: name || NAMELESS,
      });
      setSettings({ name });
      enter(result, rank);
      form.closest("dialog")?.close();
      act("to-board");
      announce(say("Your time is number {rank}.", { rank }));
      refresh();
    } catch (error) {
      const failure = /** @type {ApiError} */ (error);
      showFailure(problem, failure);
      setText(find("#records-state"), "");
      if (FINAL.includes(failure.status)) enter(result, 0);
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
function showRecords(records) {
  const [best] = records;
  find("#fastest").hidden = !best;
  setText(find("#holder"), best?.name ?? "");
  setText(find("#fastest-time"), best ? formatTime(best.ms, true) : "");
  find("#records ol").replaceChildren(
    ...records.map(({ name, ms }) =>
      make("li", {}, make("bdi", {}, name), make("span", {}, formatTime(ms, true))),
    ),
  );
  setText(find("#records-state"), best ? "" : say("Nobody has put a time on this chart yet."));
}

const MOST_AT_ONCE = 500;

/** A place changes when a time is beaten or removed, so it is asked for again wherever it shows. @param {string[]} keys */
export async function refreshStandings(keys) {
  const saveOf = (/** @type {string} */ key) => store.read("chart", key) ?? NO_SAVE;
  const claimed = keys
    .filter((key) => saveOf(key).id)
    .flatMap((key) => saveOf(key).results.flatMap((result) => (result.rank ? { key, result } : [])))
    .slice(0, MOST_AT_ONCE);
  if (claimed.length === 0) return;
  const times = claimed.map(({ key, result }) => ({ chart: saveOf(key).id, ms: result.ms }));
  const { ranks } = await request("internal/standings", { times }).catch(() => ({ ranks: [] }));
  const changed = claimed.filter(({ key, result }, index) => {
    const differs = index in ranks && ranks[index] !== result.rank;
    if (differs) store.set("chart", key, withRank(saveOf(key), result, ranks[index], Date.now()));
    return differs;
  });
  store.flush();
  if (changed.length > 0) savesChanged();
}
