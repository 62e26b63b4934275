// The actions that work on the attempt as a whole: Undo, Try, Restart, Pause and Check.

import { act } from "../input/actions.js";
import { standing } from "../state/attempt.js";
import { UNKNOWN } from "../state/marks.js";
import { DEEPEST_TRY, DISCARD, KEEP, RESTART, TRY } from "../state/moves.js";
import { ask, showDialog } from "../view/dialogs.js";
import { announce, find, findAll, setText } from "../view/dom.js";
import { placeName, plural, REASONS, STATE_NAMES } from "../view/words.js";

/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen */
export function commandActions(screen) {
  const { board, view } = screen;

  /** @param {number} steps @param {string} word */
  function travel(steps, word) {
    const before = board.shown.marks;
    if (!board.travel(steps)) return announce(`Nothing can be ${word}.`);
    const changed = [...board.marks].flatMap((mark, cell) => (mark === before[cell] ? [] : cell));
    if (changed.length !== 1) return announce(`Step ${word}: ${plural(changed.length, "cell")} changed.`);
    announce(`Step ${word}: ${placeName(board.layout, changed[0])} is ${view.faces[changed[0]].name}.`);
  }

  /** @param {string} move @param {string} done */
  const play = (move, done) => board.play(move) && announce(done);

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
    try: () =>
      board.position.tries.length < DEEPEST_TRY
        ? play(TRY, "Trying. Your next marks are pencilled until you keep or discard them.")
        : screen.say("Keep or discard a try before you start another."),
    keep: () => play(KEEP, "The pencilled marks are kept."),
    discard: () => play(DISCARD, "The pencilled marks are discarded."),
    replay: clear,
    check: () => screen.check(),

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
