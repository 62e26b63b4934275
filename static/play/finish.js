// The finish: a small celebration, the time, and the way on.

import { act, handle } from "../input/actions.js";
import { usingPad } from "../input/controls.js";
import { address } from "../net/api.js";
import { placeOf } from "../state/grid.js";
import { announce, find, ignoreStrayTaps, setAttributes, setText } from "../view/dom.js";
import { formatTime, REASONS } from "../view/words.js";

/** @import { Table } from "./table.js" */

/** Returns the function that draws the finish card. @param {Table} table */
export function wireFinish(table) {
  const { chart, referee, view } = table;
  const card = find("#finish");
  const next = find("#next");
  setAttributes(next, { href: address(chart.next.path) });
  setText(next, chart.next.label);
  let wasComplete = referee.complete;

  // A keyboard reaches the card with Tab. A controller has no such key, so its focus rests there.
  handle({ "to-board": () => (referee.complete && usingPad() ? next.focus() : view.moveTo(view.cursor)) });
  // Leaving now would drop the server's answer, and with it the First solve.
  next.addEventListener("click", (event) => referee.timing && event.preventDefault());

  function celebrate() {
    view.cells.forEach((element, cell) => {
      const [row, column] = placeOf(chart, cell);
      element.style.setProperty("--turn", `${(row + column) / (chart.width + chart.height)}`);
    });
    announce(`${find("#finish h2").textContent}. ${find("#finish-detail").textContent}`);
    ignoreStrayTaps(card);
    if (usingPad()) next.focus();
  }

  return () => {
    const { complete } = referee;
    const hadFocus = card.contains(document.activeElement);
    if (complete) {
      const [title, detail] = wording(table);
      setText(find("h2", card), title);
      // The card covers the notice that would otherwise say so.
      const unsaved = table.store.trouble && table.store.trouble !== "damaged";
      setText(find("#finish-detail"), unsaved ? `${detail} This browser may not have saved it.` : detail);
    }
    setAttributes(card, { hidden: !complete });
    setAttributes(next, { "aria-disabled": referee.timing });
    if (complete === wasComplete) return;
    wasComplete = complete;
    view.grid.classList.toggle("celebrating", complete);
    if (complete) celebrate();
    else if (hadFocus) act("to-board");
  };
}

/** @param {Table} table */
function wording({ session: { result }, attempt, referee }) {
  if (!result) return ["Finished", ""];
  const time = formatTime(result.ms, result.state === "first");
  const help = result.state === "assisted" ? ", with help" : "";
  if (attempt.state === "practice")
    return ["Finished again", `Practice. Your first result stands: ${time}${help}.`];
  if (referee.timing) return ["Finished", "Waiting for the server’s time…"];
  const detail = {
    first: result.rank ? `First solve, and number ${result.rank} on the records.` : "First solve.",
    local: `Local time. ${REASONS[result.reason] ?? ""}`,
    assisted: "Assisted, so it stays out of your best times.",
  }[result.state];
  return [`Finished in ${time}${help}`, result.confirmed ? detail : `${detail} It will be confirmed later.`];
}
