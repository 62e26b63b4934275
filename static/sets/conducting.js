// The maker's live view: who has joined and what they are on, and the running of a contest.

import { say, sayCount } from "../core/messages.js";
import { act } from "../input/actions.js";
import { showFailure } from "../site/notices.js";
import { ask, showDialog } from "../view/dialogs.js";
import { find, setText } from "../view/dom.js";
import { Following, keepUp } from "./following.js";
import { joinAddress } from "./joining.js";
import { TableView } from "./table.js";

/** @import { ApiError } from "../net/api.js" */
/** @import { Maker } from "./maker-secret.js" */
/** @import { Row } from "./table.js" */

const REFRESH_MS = 1500;

/** The steps that are asked about first, by their questions. @type {Record<string, string>} */
const QUESTIONS = { end: "ask-end", release: "ask-release", clear: "ask-clear" };

/** @param {string} id @param {Maker} maker @param {() => boolean} isSaved */
export function conductingActions(id, maker, isSaved) {
  const view = new TableView(true);
  const nameField = /** @type {HTMLInputElement} */ (find("#player-name"));
  /** @type {Following | undefined} */
  let set;
  /** The player whose dialog is open. @type {Row | undefined} */
  let chosen;

  async function refresh() {
    await view.load(async () => {
      const { table, ...news } = await maker.ask("watch");
      set ??= new Following(id, news);
      set.hear(news);
      return table;
    });
    draw();
  }

  function draw() {
    if (!set) return;
    const { phase, closed, help } = set.state;
    const joined = view.table.rows.filter(({ removed }) => !removed).length;
    setText(find("#joined"), sayCount("{n} has joined", "{n} have joined", joined));
    setText(find("#contest-clock"), set.progress);
    find("#conduct").hidden = phase === "open";
    find("#released").hidden = !help;
    const offered = {
      start: phase === "waiting",
      end: phase === "running",
      release: phase === "ended" && !help,
      close: !closed,
      open: closed,
    };
    for (const [step, isOffered] of Object.entries(offered))
      find(`[data-action=step][data-value=${step}]`).hidden = !isOffered;
    view.tick(set.clock);
  }

  /** @param {{name?: string, removed?: boolean}} changes */
  async function amend(changes) {
    try {
      await maker.ask("player", { player: chosen?.id, ...changes });
      nameField.closest("dialog")?.close();
      await refresh();
    } catch (error) {
      showFailure(find("#player-problem"), /** @type {ApiError} */ (error));
    }
  }

  find("#renaming").addEventListener("submit", (event) => {
    event.preventDefault();
    act("rename-player");
  });
  setText(find("#join-address"), joinAddress());
  keepUp(refresh, () => REFRESH_MS);
  setInterval(draw, 500);

  const actions = {
    /** @param {string} step */
    async step(step) {
      if (step in QUESTIONS && !(await ask(QUESTIONS[step]))) return;
      const problem = find(
        ["start", "end", "release"].includes(step) ? "#conduct-problem" : "#players-problem",
      );
      if (step === "start" && !isSaved())
        return setText(
          problem,
          say("The set has changes that are not saved. Save or discard them below, and then start."),
        );
      setText(problem, "");
      await maker.ask("step", { step }).then(refresh, (error) => showFailure(problem, error));
    },

    /** @param {string} player */
    player(player) {
      chosen = view.table.rows.find((row) => row.id === player);
      nameField.value = chosen?.name ?? "";
      setText(find("#player-problem"), "");
      setText(
        find("[data-action=remove-player]"),
        chosen?.removed ? say("Restore") : say("Remove", { context: "person" }),
      );
      showDialog("player");
    },
    "rename-player": () => amend({ name: nameField.value }),
    "remove-player": () => amend({ removed: !chosen?.removed }),
  };
  return { actions, refresh };
}
