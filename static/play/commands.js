// The actions that work on the attempt as a whole: Undo, Try, Restart, Pause and Check.

import { plural } from "../games/counting.js";
import { act } from "../input/actions.js";
import { standing } from "../state/attempt.js";
import { UNKNOWN } from "../state/marks.js";
import { DEEPEST_TRY, DISCARD, KEEP, RESTART, TRY } from "../state/moves.js";
import { suppositions } from "../state/tries.js";
import { ask, showDialog } from "../view/dialogs.js";
import { announce, find, findAll, setText } from "../view/dom.js";
import { placeName, REASONS, STATE_NAMES } from "../view/words.js";

import { warningsOn } from "./warnings.js";

/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen */
export function commandActions(screen) {
  const { board, game, view, viewport } = screen;

  /** @param {number} steps @param {string} word */
  function travel(steps, word) {
    const before = board.shown.marks;
    if (!board.travel(steps)) return announce(`Nothing can be ${word}.`);
    const changed = [...board.marks].flatMap((mark, cell) => (mark === before[cell] ? [] : cell));
    viewport.reveal(changed);
    if (changed.length === 0) return announce(`Step ${word}.`);
    if (changed.length > 1) return announce(`Step ${word}: ${plural(changed.length, "cell")} changed.`);
    announce(`Step ${word}: ${placeName(board.layout, changed[0])} is ${view.faces[changed[0]].name}.`);
  }

  /** @param {string} move @param {string} done */
  const play = (move, done) => board.play(move) && announce(done);

  function discard() {
    const cell = suppositions(board.history).at(-1) ?? -1;
    const supposed = game.markStates[board.marks[cell]];
    if (!board.play(DISCARD)) return;
    if (cell < 0) return announce("The try is discarded.");
    view.moveTo(cell);
    screen.say(`Discarded. You had supposed that the ringed cell is ${supposed}.`, cell);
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
    if (!untouched) play(RESTART, "The board is cleared. Undo brings your marks back.");
    act("to-board");
  }

  /** @param {"pause" | "resume"} type */
  function setPaused(type) {
    board.release();
    board.tell({ type });
    act("to-board");
  }

  return {
    undo: () => travel(-1, "undone"),
    redo: () => travel(board.history.leap, "redone"),
    try() {
      if (board.position.tries.length >= DEEPEST_TRY)
        screen.say("Keep or discard a try before you start another.");
      else if (!board.complete)
        play(TRY, "Trying. Your next marks are pencilled until you keep or discard them.");
    },
    keep: () => play(KEEP, "The pencilled marks are kept."),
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
      else if (standing(board).state !== "first" || (await ask("ask-pause"))) setPaused("pause");
    },

    explain() {
      const { state, reason } = standing(board);
      setText(find("#attempt h2"), STATE_NAMES[state]);
      setText(find("#attempt-reason"), state === "local" ? (REASONS[reason] ?? "") : "");
      for (const paragraph of findAll("#attempt [data-about]"))
        paragraph.hidden = paragraph.dataset.about !== state;
      showDialog("attempt");
    },
  };
}
