// Draws the board with all that lies over it, the broken rules among that, and the words under it.

import { cellAt } from "../core/board/grid.js";
import { pencilDepth, suppositions } from "../core/board/moves.js";
import { withGivens } from "../core/board/puzzle.js";
import { say, sentences } from "../core/messages.js";
import { usingPointer } from "../input/devices.js";
import { settings } from "../site/settings.js";
import { find, setAttributes, setText } from "../view/dom.js";
import { outOf, rowAndColumn } from "../view/words.js";

/** @import { Failure } from "../core/board/board.js" */
/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Screen } from "./screen.js" */
/** @typedef {ReturnType<typeof warningsOn>} Warnings */

/** @param {Screen} screen @param {Chart} chart */
export function drawScreen(screen, chart) {
  const warnings = warningsOn(screen);
  if (screen.printing) drawForPrint(screen);
  else drawBoard(screen, warnings);
  setAttributes(screen.view.grid, { "data-attempt": screen.board.standing.state });
  drawWords(screen, chart, warnings);
}

/** @param {Screen} screen */
function drawForPrint({ board, game, view, printing, shown }) {
  const { layout, position } = board;
  if (printing === "blank") view.draw({ marks: withGivens(game, layout), notes: {} });
  else view.draw(shown, (cell) => ({ pencil: pencilDepth(position.tries, position.marks, cell) }));
}

/** A finger or a mouse needs no cursor until it has touched the board. @param {Screen} screen */
export const isUntouched = ({ board, view }) =>
  board.lastMarked === null && view.cursor === 0 && usingPointer();

/** @param {Screen} screen */
export function drawBoard(screen, { warnings, worded } = warningsOn(screen)) {
  const { board, view, hint, held, moment } = screen;
  const { complete, layout } = board;
  const { shown: own } = screen;
  const shown = { ...own, marks: hint?.marks ?? own.marks };
  const [warned, foremost] = [warnings.flatMap(({ cells }) => cells), worded?.cells].map(
    (cells) => new Set(cells),
  );
  const tries = complete || hint?.marks ? [] : board.position.tries;
  const supposed = tries.length === 0 ? [] : suppositions(board.history);
  const ringed = new Set([held, moment.ringed, ...((!hint && screen.clashes?.cells) || [])]);
  const { counts, cross } = settings();

  view.draw(
    shown,
    (cell) => ({
      pencil: layout.givens[cell] === null ? pencilDepth(tries, shown.marks, cell) : 0,
      supposed: supposed.includes(cell),
      warned: foremost.has(cell) || (warned.has(cell) && "faint"),
      outline: ringed.has(cell) ? "target" : undefined,
      note: screen.noteOn(cell),
      ...hint?.overlay.get(cell),
    }),
    { counts, cross },
  );
  setAttributes(screen.viewport.frame, { "data-finished": complete });
  setAttributes(view.grid, {
    "data-state": complete ? "complete" : "playing",
    "data-cursorless": ((complete || hint !== null) && usingPointer()) || isUntouched(screen),
  });
}

/** @param {Screen} screen @param {Chart} chart @param {Warnings} shown */
function drawWords(screen, chart, { warnings, index, ifDone, worded }) {
  const { board, game, hint, moment } = screen;
  const { shown, failure, paused } = board;
  const begun = board.history.at > 0;
  const { clashes } = screen;
  const remark = moment.remark || clashes?.sentence;
  const warning = remark ? undefined : worded;
  const rest = warnings.length || board.solved || clashes ? "" : game.restToFill(chart, shown);
  const message = warning
    ? [
        chart.solutions === 0 && chart.notice,
        ifDone && say("If you are done, this stands in the way:"),
        warning.message,
      ]
    : [remark || calmMessage(screen) || rest || (begun && chart.solutions !== 0 ? "" : chart.notice)];
  setText(find("#message-text"), sentences(...message));
  const from =
    warning?.cells.length && say("From row {row}, column {column}.", rowAndColumn(chart, warning.cells[0]));
  setText(find("#message-place"), from ? ` ${from}` : "");
  setAttributes(find("#message"), { "data-warning": Boolean(warning) });
  setAttributes(find("#next-warning"), {
    hidden: !warning || paused || (warnings.length < 2 && !screen.viewport.clipped),
  });
  setText(find("#next-warning span"), warnings.length > 1 ? outOf(index + 1, warnings.length) : say("Show"));
  setAttributes(find("#clashes-seen"), { hidden: !clashes || paused });
  if (game.tool) setAttributes(find("#fill-rest"), { hidden: !rest || paused });

  const unchecked = failure && !remark ? whyUnchecked(failure) : "";
  setText(find("#unchecked"), unchecked);

  drawCounts(screen);
  const speaking =
    board.complete || hint !== null || message.some(Boolean) || unchecked || find("#notice").textContent;
  setAttributes(find(".console"), {
    "data-speaking": Boolean(speaking),
    "data-begun": begun,
  });
}

/** @param {Screen} screen */
export function drawCounts(screen) {
  const { board, game, view, pointed, shown } = screen;
  const silent = board.paused || !settings().counts || (pointed === null && isUntouched(screen));
  const cells = [pointed ?? view.cursor, board.lastMarked ?? view.cursor];
  const counts = silent ? [] : game.counts(board.layout, shown, cells);
  setText(find("#counts"), counts.join("\n"));
  setAttributes(find(".console"), { "data-counting": counts.length > 0 });
}

/** @param {Screen} screen */
function calmMessage({ board, game, moment }) {
  if (!moment.checks || board.solved || board.verdict?.marks !== board.marks) return "";
  return sentences(say("No rule is broken so far."), game.stillToDo(board.layout, board.shown));
}

/** @param {Failure} failure */
const whyUnchecked = ({ status, message, passing }) =>
  status
    ? sentences(message, say("The board is not being checked."), passing && say("Retrying…"))
    : say("Offline, so the board is not being checked.");

/** `worded` is the one reached by Check, or else the one at the cursor. @param {Screen} screen */
export function warningsOn(screen) {
  const { board, view, moment } = screen;
  const { found, ifDone } = findings(screen);
  const warnings = found.map(({ cells, message }) => ({
    message,
    cells: cells.map((place) => cellAt(board.layout, place)),
  }));
  const near = Math.max(
    0,
    warnings.findIndex(({ cells }) => cells.includes(view.cursor)),
  );
  const index = moment.checks ? (moment.checks - 1) % warnings.length : near;
  return { warnings, index, ifDone, worded: warnings.at(index) };
}

/** @param {Screen} screen */
function findings({ board, hint, moment }) {
  const { verdict } = board;
  const wanted = settings().warnings;
  const current = verdict?.marks === board.marks;
  // Until the next answer comes the last one stands, so that warnings do not flicker.
  const stale = !current && (board.failure || !wanted);
  // A hint's own flags must not be mixed up with these.
  if (!verdict || stale || hint || board.solved) return { found: [], ifDone: false };
  const looksDone = current && board.looksDone;
  if (!wanted && !looksDone && !moment.checks) return { found: [], ifDone: false };
  const faulted = verdict.warnings.length === 0 && current && (looksDone || moment.checks > 0);
  return { found: faulted ? (verdict.faults ?? []) : verdict.warnings, ifDone: faulted && !looksDone };
}
