// Draws the board, and the warnings and notices under it.

import { usingPointer } from "../input/devices.js";
import { settings } from "../site/settings.js";
import { standing } from "../state/attempt.js";
import { cellAt } from "../state/grid.js";
import { find, setAttributes, setText } from "../view/dom.js";
import { placeName } from "../view/words.js";

/** @import { Warning } from "../state/board.js" */
/** @import { Chart } from "../state/puzzle.js" */
/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen @param {Chart} chart */
export function drawBoard(screen, chart) {
  const { board, view, hint, held, remark } = screen;
  const { complete, shown } = board;
  // A hint's own flags must not be mixed up with these.
  const warnings = complete || hint ? [] : warningsToShow(screen);
  const warned = new Set(warnings.flatMap(({ cells }) => cells.map((place) => cellAt(chart, place))));
  const tries = complete ? [] : board.position.tries;

  view.draw(shown, (cell) => ({
    pencil:
      chart.givens[cell] === null
        ? tries.findLastIndex((before) => before[cell] !== shown.marks[cell]) + 1
        : 0,
    warned: warned.has(cell),
    outline: cell === held ? "target" : undefined,
    ...hint?.get(cell),
  }));
  setAttributes(view.grid, {
    "data-state": complete ? "complete" : "playing",
    "data-attempt": standing(board).state,
    "data-cursorless": (complete || hint !== null) && usingPointer(),
  });

  // The warning that is worded is the one at the cursor, so that each can be read in turn.
  const near = warnings.find(({ cells }) => cells.some((place) => cellAt(chart, place) === view.cursor));
  const worded = remark ? undefined : (near ?? warnings[0]);
  const [place] = worded?.cells ?? [];
  setAttributes(find("#message"), { "data-warning": Boolean(worded) });
  setText(find("#message-text"), remark || (worded?.message ?? calmMessage(screen, chart)));
  setText(find("#message-place"), place ? ` From ${placeName(chart, cellAt(chart, place))}.` : "");
  setText(
    find("#unchecked"),
    board.failure && !remark ? "No server: the board is not being checked. Retrying…" : "",
  );
  const speaking = complete || hint !== null || find(".messages").textContent?.trim() !== "";
  setAttributes(find(".console"), { "data-speaking": speaking, "data-begun": board.history.at > 0 });
}

/** @param {Screen} screen @returns {Warning[]} */
function warningsToShow({ board, checking }) {
  const { verdict } = board;
  const { warnings: wanted } = settings();
  const current = verdict?.marks === board.marks;
  // Until the next answer comes the last one stands, so that warnings do not flicker.
  if (!verdict || (!current && (board.failure || !wanted))) return [];
  const looksDone = current && board.looksDone;
  if (looksDone && verdict.warnings.length === 0) return verdict.faults ?? [];
  return wanted || checking || looksDone ? verdict.warnings : [];
}

/** @param {Screen} screen @param {Chart} chart */
function calmMessage({ board, checking }, { solutions }) {
  if (checking && board.verdict?.marks === board.marks) return "No rule is broken so far.";
  if (solutions === null)
    return "This puzzle was too hard to prove quickly. It may have no solution, or several.";
  return ["This puzzle has no solution.", "", "This puzzle has several solutions. Any of them finishes it."][
    solutions
  ];
}
