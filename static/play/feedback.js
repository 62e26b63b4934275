// Draws the board, and the warnings and notices under it.

import { game } from "../games/game.js";
import { usingPointer } from "../input/controls.js";
import { cellAt } from "../state/grid.js";
import { find, setAttributes, setText } from "../view/dom.js";
import { placeName } from "../view/words.js";

/** @import { Warning } from "../net/referee.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function drawFeedback(table) {
  const { chart, view, referee, board } = table;
  const { complete } = referee;
  // A hint's own flags must not be mixed up with these.
  const warnings = complete || table.hint ? [] : warningsToShow(table);
  const warned = new Set(warnings.flatMap(({ cells }) => cells.map((place) => cellAt(chart, place))));
  const tries = complete ? [] : table.session.position.tries;

  view.draw(board, (cell) => ({
    pencil:
      chart.givens[cell] === null
        ? tries.findLastIndex((before) => before[cell] !== board.marks[cell]) + 1
        : 0,
    warned: warned.has(cell),
    outline: cell === table.held ? "target" : undefined,
    ...table.hint?.get(cell),
  }));
  setAttributes(view.grid, {
    "data-state": complete ? "complete" : "playing",
    "data-attempt": table.attempt.state,
    "data-cursorless": (complete || table.hint !== null) && usingPointer(),
  });

  // The warning that is worded is the one at the cursor, so that each can be read in turn.
  const near = warnings.find(({ cells }) => cells.some((place) => cellAt(chart, place) === view.cursor));
  const worded = near ?? warnings[0];
  const sentence = near?.message ?? worded?.message.replace(/^(This|These) /, "The flagged ");
  const [place] = table.remark ? [] : (worded?.cells ?? []);
  setAttributes(find("#message"), { "data-warning": Boolean(worded && !table.remark) });
  setText(find("#message-text"), table.remark || (sentence ?? calmMessage(table)));
  setText(find("#message-place"), place ? ` From ${placeName(chart, cellAt(chart, place))}.` : "");
  setText(
    find("#unchecked"),
    referee.unreachable && !table.remark ? "No server: the board is not being checked. Retrying…" : "",
  );
  const speaking = complete || table.hint !== null || find(".messages").textContent?.trim() !== "";
  setAttributes(find(".console"), {
    "data-speaking": speaking,
    "data-begun": table.session.board.history.at > 0,
  });
}

/** @param {Table} table @returns {Warning[]} */
function warningsToShow({ chart, referee, settings, checking, session }) {
  const { verdict, marks } = referee;
  const current = verdict?.marks === marks;
  // Until the next answer comes the last one stands, so that warnings do not flicker.
  if (!verdict || (!current && (referee.unreachable || !settings.warnings))) return [];
  const looksDone = current && game.looksDone(chart, { marks, notes: session.position.notes });
  if (looksDone && verdict.warnings.length === 0) return verdict.faults ?? [];
  return settings.warnings || checking || looksDone ? verdict.warnings : [];
}

/** @param {Table} table */
function calmMessage({ chart, referee, checking }) {
  if (checking && referee.verdict?.marks === referee.marks) return "No rule is broken so far.";
  if (chart.solutions === null)
    return "This puzzle was too hard to prove quickly. It may have no solution, or several.";
  return ["This puzzle has no solution.", "", "This puzzle has several solutions. Any of them finishes it."][
    chart.solutions
  ];
}
