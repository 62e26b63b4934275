// How a finished room goes on: to the next puzzle of its set, to a chart that suits it, or to any link.

import { say, sayCount } from "../core/messages.js";
import { handle } from "../input/actions.js";
import { request } from "../net/api.js";
import { showFailure } from "../site/notices.js";
import { wirePasteBox } from "../site/paste-box.js";
import { store } from "../site/saves.js";
import { showDialog } from "../view/dialogs.js";
import { find, findAll, setAttributes, setText } from "../view/dom.js";
import { GRADE_NAMES } from "../view/words.js";
import { follow, hello, ROOM } from "./doorway.js";
import { suggestion } from "./suggesting.js";

/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { ApiError } from "../net/api.js" */
/** @import { SharedBoard } from "./shared-board.js" */

/**
 * Returns the painter of the finish's buttons.
 * @param {SharedBoard} board @param {Chart} chart @param {string} game
 */
export function wireOnward(board, chart, game) {
  const [next, problem] = [find("#next"), find("#onward-problem")];
  /** What the buttons were last filled for, since that reads every save. */
  let filledFor = -1;

  /** @param {string} [puzzle] Without one, it is the next of the set. */
  async function goOn(puzzle) {
    setText(problem, "");
    try {
      await request(`internal/rooms/${ROOM}/onward`, { ...hello(), round: board.round, puzzle });
      await follow();
    } catch (error) {
      showFailure(problem, /** @type {ApiError} */ (error));
    }
  }

  /** Fills one game's button in the dialog, and returns what it offers. @param {HTMLElement} button */
  function offer(button) {
    const { game: name, grades = "" } = button.dataset;
    const saves = store.all("chart", `${name}/`).map(([, save]) => save);
    const found = suggestion(grades, saves, { id: name === game ? chart.id : "", grade: chart.grade });
    const path = found ? `${name}/${found.number}` : null;
    const detail = found ? `${found.number} · ${GRADE_NAMES[found.grade]}` : "";
    setAttributes(button, { hidden: !found, "data-value": path });
    setText(find("small", button), detail);
    return { name, path, detail };
  }

  /** @param {number} left How many more puzzles the set has. */
  function fill(left) {
    const own = findAll("#onward [data-game]")
      .map(offer)
      .find(({ name }) => name === game);
    const [action, path, label, detail] = left
      ? ["go-on", null, say("Next puzzle"), sayCount("{n} more in the set", "{n} more in the set", left)]
      : own?.path
        ? ["go-on", own.path, say("Next chart"), own.detail]
        : ["choose-next", null, say("Choose the next puzzle"), ""];
    setAttributes(next, { "data-action": action, "data-value": path });
    setText(find("span", next), label);
    setText(find("small", next), detail);
    setAttributes(find("#choose-next"), { hidden: action === "choose-next" });
  }

  handle({ "go-on": goOn, "choose-next": () => void showDialog("onward") });
  wirePasteBox(({ path }) => goOn(path));

  return () => {
    const { finished, following = 0 } = board.room;
    if (finished && following !== filledFor) {
      filledFor = following;
      fill(following);
    }
    for (const button of findAll("#finish button")) setAttributes(button, { "aria-disabled": board.shutOut });
    // The finish covers the line that says why.
    if (finished && board.shutOut) setText(problem, find("#connection").textContent ?? "");
  };
}
