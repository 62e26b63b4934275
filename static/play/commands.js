// The actions that work on the attempt as a whole: Undo, Try, Restart, Pause and Check.

import { UNKNOWN } from "../core/board/marks.js";
import { DEEPEST_TRY, DISCARD, KEEP, RESTART, suppositions, TRY } from "../core/board/moves.js";
import { say, sayCount, sentences } from "../core/messages.js";
import { act } from "../input/actions.js";
import { ask, showDialog } from "../view/dialogs.js";
import { announce, find, findAll, setText } from "../view/dom.js";
import { REASONS, rowAndColumn, STATE_NAMES } from "../view/words.js";
import { warningsOn } from "./render.js";

/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen */
export function commandActions(screen) {
  const { board, game, view, viewport } = screen;

  /** @param {number} steps */
  function travel(steps) {
    const before = board.shown.marks;
    if (!board.travel(steps))
      return announce(steps < 0 ? say("Nothing can be undone.") : say("Nothing can be redone."));
    const changed = [...board.marks].flatMap((mark, cell) => (mark === before[cell] ? [] : cell));
    viewport.reveal(changed);
    announce(
      sentences(
        steps < 0 ? say("Step undone.") : say("Step redone."),
        changed.length > 0 && describe(changed),
      ),
    );
  }

  /** @param {number[]} changed */
  function describe(changed) {
    if (changed.length > 1) return sayCount("{n} cell changed.", "{n} cells changed.", changed.length);
    const { row, column } = rowAndColumn(board.layout, changed[0]);
    return say("Row {row}, column {column} is {face}.", { row, column, face: view.faces[changed[0]].name });
  }

  /** @param {string} move @param {string} done */
  const play = (move, done) => board.play(move) && announce(done);

  function discard() {
    const cell = suppositions(board.history).at(-1) ?? -1;
    const supposed = game.markStates[board.marks[cell]];
    if (!board.play(DISCARD)) return;
    if (cell < 0) return announce(say("The try is discarded."));
    view.moveTo(cell);
    screen.say(
      say("Discarded. You had supposed that the ringed cell is {state}.", { state: supposed }),
      cell,
    );
  }

  /** Goes on to the next warning, or if none is showing to the first. @param {number} step */
  function check(step) {
    if (board.paused) return;
    const { index, worded } = warningsOn(screen);
    screen.check(worded ? index + 1 + step : 1);
    viewport.reveal(warningsOn(screen).worded?.cells ?? []);
  }

  function clear() {
    const { marks, tries, notes } = board.position;
    const untouched =
      marks === UNKNOWN.repeat(marks.length) && !tries.length && !Object.values(notes).some(Boolean);
    if (!untouched) play(RESTART, say("The board is cleared. Undo brings your marks back."));
    act("to-board");
  }

  /** @param {"pause" | "resume"} type */
  function setPaused(type) {
    board.release();
    board.tell({ type });
    act("to-board");
  }

  return {
    undo: () => travel(-1),
    redo: () => travel(board.history.leap),
    try() {
      if (board.position.tries.length >= DEEPEST_TRY)
        screen.say(say("Keep or discard a try before you start another."));
      else if (!board.complete)
        play(TRY, say("Trying. Your next marks are pencilled until you keep or discard them."));
    },
    keep: () => play(KEEP, say("The pencilled marks are kept.")),
    discard,
    replay: clear,
    check: () => check(Math.min(1, screen.moment.checks)),
    "next-warning": () => check(1),

    async restart() {
      find("#clock-goes-on").hidden = board.result !== null;
      if (!board.paused && (await ask("ask-restart"))) clear();
    },

    async pause() {
      if (board.result) return;
      if (board.paused) setPaused("resume");
      else if (board.standing.state !== "first" || (await ask("ask-pause"))) setPaused("pause");
    },

    explain() {
      const { state, reason } = board.standing;
      setText(find("#attempt h2"), STATE_NAMES[state]);
      setText(find("#attempt-reason"), state === "local" ? (REASONS[reason] ?? "") : "");
      for (const paragraph of findAll("#attempt [data-about]"))
        paragraph.hidden = paragraph.dataset.about !== state;
      showDialog("attempt");
    },
  };
}
