// The actions that work on the attempt as a whole: Undo, Try, Restart, Pause and Check.

import { act } from "../input/actions.js";
import { UNKNOWN } from "../state/marks.js";
import { DEEPEST_TRY, DISCARD, KEEP, RESTART, TRY } from "../state/moves.js";
import { ask, showDialog } from "../view/dialogs.js";
import { announce, find, findAll, setText } from "../view/dom.js";
import { placeName, plural, REASONS, STATE_NAMES } from "../view/words.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function commandActions(table) {
  const { chart, session } = table;

  /** @param {number} moves @param {string} word */
  function travel(moves, word) {
    act("release");
    const before = table.board.marks;
    if (!table.travel(moves)) return announce(`Nothing can be ${word}.`);
    const { board } = table;
    const changed = [...board.marks].flatMap((mark, cell) => (mark === before[cell] ? [] : cell));
    if (changed.length !== 1) return announce(`Step ${word}: ${plural(changed.length, "cell")} changed.`);
    announce(`Step ${word}: ${placeName(chart, changed[0])} is ${table.view.faces[changed[0]].name}.`);
  }

  /** @param {string} move @param {string} done */
  function play(move, done) {
    act("release");
    if (table.play(move)) announce(done);
  }

  function clear() {
    const { marks, tries, notes } = session.position;
    const untouched =
      marks === UNKNOWN.repeat(marks.length) && !tries.length && !Object.values(notes).some(Boolean);
    if (!untouched) play(RESTART, "The board is cleared. Undo brings your marks back.");
    act("to-board");
  }

  /** @param {"pause" | "resume"} type */
  function setPaused(type) {
    act("release");
    session.tell({ type });
    table.redraw();
    if (table.paused) find("#paused button").focus();
    else act("to-board");
  }

  return {
    undo: () => travel(-1, "undone"),
    redo: () => travel(1, "redone"),
    try: () =>
      session.position.tries.length < DEEPEST_TRY
        ? play(TRY, "Trying. Your next marks are pencilled until you keep or discard them.")
        : table.say("Keep or discard a try before you start another."),
    keep: () => play(KEEP, "The pencilled marks are kept."),
    discard: () => play(DISCARD, "The pencilled marks are discarded."),
    replay: clear,

    async restart() {
      find("#clock-goes-on").hidden = session.clock.run === "stopped";
      if (!table.paused && (await ask("ask-restart"))) clear();
    },

    async pause() {
      if (session.clock.run === "stopped") return;
      if (table.paused) setPaused("resume");
      else if (session.clock.state !== "first" || (await ask("ask-pause"))) setPaused("pause");
    },

    check() {
      table.checking = true;
      table.say("");
    },

    explain() {
      const { state, reason } = table.attempt;
      setText(find("#attempt h2"), STATE_NAMES[state]);
      setText(find("#attempt-reason"), state === "local" ? (REASONS[reason] ?? "") : "");
      for (const paragraph of findAll("#attempt [data-about]"))
        paragraph.hidden = paragraph.dataset.about !== state;
      showDialog("attempt");
    },
  };
}
