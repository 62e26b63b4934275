// The finish: a small celebration, the time, and the way on.

import { act } from "../input/actions.js";
import { usingPad } from "../input/devices.js";
import { address } from "../net/api.js";
import { store } from "../site/saves.js";
import { placeOf } from "../state/grid.js";
import { announce, find, ignoreStrayTaps, setAttributes, setText } from "../view/dom.js";
import { formatTime, REASONS } from "../view/words.js";

/** @import { Board } from "../state/board.js" */
/** @import { Chart } from "../state/puzzle.js" */
/** @import { Screen } from "./screen.js" */

/** Returns the function that draws the finish card. @param {Screen} screen @param {Chart} chart */
export function wireFinish({ board, view }, chart) {
  const card = find("#finish");
  const next = find("#next");
  setAttributes(next, { href: address(chart.next.path) });
  setText(next, chart.next.label);
  let wasComplete = board.complete;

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
    const { complete } = board;
    const hadFocus = card.contains(document.activeElement);
    if (complete) {
      const [title, detail] = wording(board);
      setText(find("h2", card), title);
      // The card covers the notice that would otherwise say so.
      const unsaved = store.trouble && store.trouble !== "damaged";
      setText(find("#finish-detail"), unsaved ? `${detail} This browser may not have saved it.` : detail);
    }
    setAttributes(card, { hidden: !complete });
    if (complete === wasComplete) return;
    wasComplete = complete;
    view.grid.classList.toggle("celebrating", complete);
    if (complete) celebrate();
    else if (hadFocus) act("to-board");
  };
}

/** @param {Board} board */
function wording({ result, attempt }) {
  if (!result) return ["Finished", ""];
  const time = formatTime(result.ms, result.state === "first");
  const help = result.state === "assisted" ? ", with help" : "";
  if (attempt?.phase === "practice")
    return ["Finished again", `Practice. Your first result stands: ${time}${help}.`];
  if (attempt?.phase === "overdue") return ["Finished", "Waiting for the server’s time…"];
  const detail = {
    first: result.rank ? `First solve, and number ${result.rank} on the records.` : "First solve.",
    local: `Local time. ${REASONS[result.reason] ?? ""}`,
    assisted: "Assisted, so it stays out of your best times.",
  }[result.state];
  return [`Finished in ${time}${help}`, result.confirmed ? detail : `${detail} It will be confirmed later.`];
}
