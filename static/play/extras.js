// The parts of a board's screen that load only once they are wanted: its feel, pointing and notes.

import { say } from "../core/messages.js";
import { lazily } from "../site/notices.js";
import { findAll } from "../view/dom.js";
import { isUntouched } from "./render.js";

/** @import { NoteTool } from "./notes/tool.js" */
/** @import { Screen } from "./screen.js" */

const AWAITING_PENS = { action: "wait", use() {} };

/** Play goes on without it, if it cannot be had. @param {() => Promise<unknown>} load */
function startOnce(load) {
  let isBegun = false;
  return () => {
    if (!isBegun) load().catch(() => {});
    isBegun = true;
  };
}

/** Returns the Note tool's actions. @param {Screen} screen */
export function wireExtras(screen) {
  const { board } = screen;
  /** @type {Promise<NoteTool> | undefined} */
  let notes;
  let hasPens = false;
  async function loadNotes() {
    const { openNotes } = await import("./notes/tool.js");
    notes ??= openNotes(screen);
    const tool = await notes;
    hasPens = true;
    return tool;
  }
  const showNotes = startOnce(loadNotes);
  const point = startOnce(async () => (await import("./pointing.js")).wirePointing(screen));
  const feel = startOnce(async () => {
    const loaded = new (await import("./feel.js")).Feel(screen);
    screen.onDraw(() => loaded.notice());
    loaded.notice();
  });

  let marksAtFirst = "";
  screen.viewport.element.addEventListener("pointermove", point);
  screen.onDraw(() => {
    marksAtFirst ||= board.marks;
    if (screen.held !== null || board.marks !== marksAtFirst) feel();
    if (screen.picking || !isUntouched(screen)) point();
    if (Object.values(board.position.notes).some(Boolean)) showNotes();
  });

  /** Returns whether the player was still waiting. */
  function stopWaiting() {
    const wasWaiting = screen.picking === AWAITING_PENS;
    if (wasWaiting) screen.pick(null);
    return wasWaiting;
  }
  // It returns no promise, or a key that is pressed while the code loads would be dropped.
  const withNotes = (/** @type {(tool: NoteTool) => unknown} */ use) =>
    void lazily(
      () => loadNotes().then(use),
      (error) => {
        stopWaiting();
        screen.complain(error);
      },
    );
  return {
    note() {
      // It would lie over the pens, and over what is said while they load.
      for (const skip of findAll("#offer:not([hidden]) button")) skip.click();
      if (hasPens) return withNotes((tool) => tool.toggle());
      // A tap that is meant for a pen must not mark a cell while the pens are on their way.
      screen.pick(AWAITING_PENS, say("Waiting for the server…"));
      withNotes((tool) => stopWaiting() && tool.toggle());
    },
    "note-number"(/** @type {number} */ number) {
      const { cursor } = screen.view;
      if (board.layout.numbers?.includes(null)) withNotes((tool) => tool.number(number, cursor));
    },
  };
}
