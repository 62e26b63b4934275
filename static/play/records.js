// A chart's records: the fastest time beside the board, the ten best, and putting a name to a time.

import { handle } from "../input/actions.js";
import { request } from "../net/api.js";
import { setSettings, settings } from "../site/settings.js";
import { canBeClaimed } from "../state/save.js";
import { showDialog } from "../view/dialogs.js";
import { announce, find, make, setAttributes, setText } from "../view/dom.js";
import { formatTime } from "../view/words.js";

/** @import { ApiError } from "../net/api.js" */
/** @import { Board } from "../state/board.js" */
/** @import { Chart } from "../state/puzzle.js" */

/** Returns the function that shows or hides the name form. @param {Board} board @param {Chart} chart */
export function wireRecords(board, chart) {
  const form = find("#claim");
  const field = /** @type {HTMLInputElement} */ (find("input", form));
  const problem = find("#claim-problem");

  async function refresh() {
    try {
      /** @type {{records: {name: string, ms: number}[]}} */
      const { records } = await request(`api/records/${chart.id}`);
      const [best] = records;
      setText(find("#holder"), best?.name ?? "No time yet");
      setText(find("#fastest-time"), best ? `★ ${formatTime(best.ms, true)}` : "");
      find("#records ol").replaceChildren(
        ...records.map(({ name, ms }) =>
          make("li", {}, make("bdi", {}, name), make("span", {}, formatTime(ms, true))),
        ),
      );
      setText(find("#records-state"), best ? "" : "Nobody has put a time on this chart yet.");
    } catch (error) {
      setText(find("#holder"), "Not available now");
      setText(find("#records-state"), /** @type {ApiError} */ (error).message);
    }
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const name = field.value.trim();
    try {
      const { rank } = await request("api/records", { receipt: board.result?.receipt, name });
      setSettings({ name });
      board.tell({ type: "ranked", rank });
      find("#next").focus();
      announce(`Your time is number ${rank} on the records.`);
      refresh();
    } catch (error) {
      setText(problem, /** @type {ApiError} */ (error).message);
    }
  });
  field.addEventListener("input", () => setText(problem, ""));

  handle({
    records() {
      refresh();
      showDialog("records");
    },
  });
  refresh();

  return () => {
    const open = canBeClaimed(board.result, Date.now());
    if (open && form.hidden) field.value = settings().name;
    setAttributes(form, { hidden: !open });
  };
}
