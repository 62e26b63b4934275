// Export, Import and Erase. Each returns a sentence for the player.

import { today } from "../core/dates.js";
import { say, sayCount, sentences } from "../core/messages.js";
import { exportProgress, importProgress, Refusal } from "../core/saves/progress-file.js";
import { ask } from "../view/dialogs.js";
import { make, setText, textOf } from "../view/dom.js";
import { ERASED, eraseProgress, isSynced, store } from "./saves.js";
import { saveAsFile } from "./share.js";
import { withdrawHelpedTimes } from "./withdrawals.js";

/** @import { Changes } from "../core/saves/progress-file.js" */

export function download() {
  const name = `puzzle-atlas-${today()}.json`;
  saveAsFile(name, "application/json", exportProgress(store));
  const hasSecrets = store.all("maker").some(([, { secret }]) => secret);
  return hasSecrets
    ? say("Exported as {name}. It holds the secret links of your sets, so keep it to yourself.", { name })
    : say("Exported as {name}.", { name });
}

/** Its dialog is made here, since every page would otherwise carry it. */
export async function askToErase() {
  if (isSynced())
    return say("This browser syncs, so its progress would come back. Stop syncing on this device first.");
  const report = make("p", { role: "status", class: "quiet" });
  const exporter = make("button", { type: "button" }, say("Export first"));
  exporter.onclick = () => setText(report, download());
  const text = say(
    "Every board, time, lesson and draft in this browser goes for good, with its sets’ secret links. Your settings stay.",
  );
  const form = make(
    "form",
    { method: "dialog" },
    make("h2", { id: "ask-erase-all-title" }, say("Erase your progress?")),
    make("p", {}, text),
    exporter,
    report,
    make(
      "div",
      { class: "actions" },
      make("button", { autofocus: "", "data-pad": "B", "aria-label": say("Cancel") }, say("Cancel")),
      make("button", { class: "problem", value: "yes" }, say("Erase")),
    ),
  );
  const dialog = make("dialog", { id: "ask-erase-all", "aria-labelledby": "ask-erase-all-title" }, form);
  document.querySelector("#ask-erase-all")?.remove();
  document.body.append(dialog);
  if (!(await ask("ask-erase-all"))) return "";
  // Other tabs hear of this, and so do not save their boards again.
  store.setNote(ERASED, `${Date.now()}`);
  eraseProgress();
  return "";
}

// Room for a full quota of entries, indented and saved as UTF-16.
const MOST_MEGABYTES = 25;

/** @param {File} file */
export async function restore(file) {
  const { name } = file;
  const refused = (/** @type {string} */ why) => sentences(why, say("Nothing was changed."));
  if (file.size > MOST_MEGABYTES * 1e6)
    return refused(say("“{name}” is too large: the limit is {most} MB.", { name, most: MOST_MEGABYTES }));
  try {
    const changes = importProgress(store, await textOf(file));
    withdrawHelpedTimes();
    if (!changes.saved)
      return say("“{name}” was read, but this browser could not save all of it. Keep the file.", { name });
    return describe(changes) || say("“{name}” holds nothing that this browser lacks.", { name });
  } catch (error) {
    return refused(
      error instanceof Refusal ? whyRefused(name, error) : say("“{name}” could not be read.", { name }),
    );
  }
}

/** @param {string} name @param {Refusal} refusal */
const whyRefused = (name, { reason, entry }) =>
  ({
    empty: say("“{name}” is empty.", { name }),
    foreign: say("“{name}” is not a Puzzle Atlas progress file.", { name }),
    encoding: say("“{name}” was saved again in an encoding other than Unicode.", { name }),
    cut: say("“{name}” is cut short or damaged.", { name }),
    newer: say("“{name}” comes from a newer version of Puzzle Atlas.", { name }),
    header: say("“{name}” is damaged: its header is wrong.", { name }),
    entry: say("“{name}” is damaged at the entry “{entry}”.", { name, entry }),
  })[reason];

/** @param {Changes} changes */
const describe = ({ charts, boards, results, drafts, courses, sets }) =>
  sentences(
    charts && sayCount("Imported progress on {n} chart.", "Imported progress on {n} charts.", charts),
    boards &&
      sayCount(
        "On {n} chart both sides had played, so the boards are combined. Open it to see any cells that differed.",
        "On {n} charts both sides had played, so the boards are combined. Open one to see any cells that differed.",
        boards,
      ),
    results &&
      sayCount(
        "On {n} chart both sides had finished, and both results are kept.",
        "On {n} charts both sides had finished, and both results are kept.",
        results,
      ),
    drafts &&
      sayCount(
        "Imported {n} draft; see Drafts in the editor. Where two differ, both stay.",
        "Imported {n} drafts; see Drafts in the editor. Where two differ, both stay.",
        drafts,
      ),
    sets && sayCount("Imported the secret link of {n} set.", "Imported the secret links of {n} sets.", sets),
    courses && say("Imported progress on the lessons."),
  );
