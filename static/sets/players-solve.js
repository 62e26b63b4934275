// One player's solve of one puzzle: the set's clock on their board, and word of it to the table.

import { rowsOf } from "../core/board/marks.js";
import { say } from "../core/messages.js";
import { address } from "../net/api.js";
import { notify } from "../site/notices.js";
import { storeFor, watchSaves } from "../site/saves.js";
import { noteSeen } from "../site/spoilers.js";
import { findAll, setAttributes } from "../view/dom.js";
import { finishedIn, TROUBLES } from "../view/words.js";
import { keepUp } from "./following.js";
import { askAs, hadHelp, playerIn, vouchForEarlier } from "./joining.js";
import { scopeOf } from "./known-sets.js";
import { sendReport } from "./reports.js";

/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Screen } from "../play/screen.js" */
/** @import { Following } from "./following.js" */
/** @import { Solve, Standing } from "./joining.js" */
/** @import { Player } from "./known-sets.js" */

const MOST_BOARDS = 5;
const STANDING_MS = 4000;
const REMOVED = say("The set’s maker has taken you off the table.");

/** A venue's `Umpire`. */
export class PlayersSolve {
  costOfHelp = say(
    "This puzzle is then marked “with help” on the set’s table, and ranks below solves without help.",
  );
  /** @type {Standing | null} */
  #standing = null;
  /** Whether the server has answered a report of this board's finish. */
  #isHeard = false;
  #set;
  #tag;
  #chart;
  #player;
  #solve;

  /**
   * @param {Following} set @param {string} tag @param {Chart} chart @param {Player} player
   * @param {Solve | null} solve Null if times were closed before it was begun.
   */
  constructor(set, tag, chart, player, solve) {
    this.#set = set;
    this.#tag = tag;
    this.#chart = chart;
    this.#player = player;
    this.#solve = solve;
    this.store = storeFor(scopeOf(player));
    this.store.onTrouble = () => notify(this.store.trouble ? TROUBLES[this.store.trouble] : "");
  }

  ms() {
    const solve = this.#solve;
    return solve && Math.max(0, (solve.finished ?? this.#set.clock) - solve.started);
  }

  wording() {
    const solve = this.#solve;
    if (solve?.finished) {
      const result = { ms: solve.finished - solve.started, state: solve.helped ? "assisted" : "first" };
      const name = this.#standing?.name ?? this.#player.name;
      const where = this.#standing?.removed ? REMOVED : say("It is on the table, under {name}.", { name });
      return [finishedIn(result, true), where];
    }
    if (!solve || this.#isHeard)
      return [
        say("Finished"),
        say("Times were closed before this finish arrived, so it is not on the table."),
      ];
    return [
      say("Finished"),
      say("It goes to the table as soon as the server can be reached, and is timed until then."),
    ];
  }

  /** @param {string} tag */
  hasFinished(tag) {
    return Boolean(this.#standing?.solves[tag]?.finished);
  }

  /** @param {Screen} screen @param {() => void} revise */
  attend(screen, revise) {
    const { board } = screen;
    const { id: set } = this.#set;
    const player = { id: this.#player.id, secret: this.#player.secret };
    /** @param {Standing} standing */
    const hear = (standing) => {
      if (standing.id !== player.id) return;
      if (standing.removed !== Boolean(this.#standing?.removed)) screen.say(standing.removed ? REMOVED : "");
      this.#standing = standing;
      if (!this.#solve?.finished) this.#solve = standing.solves[this.#tag] ?? null;
      revise();
    };
    for (const button of findAll("[data-action=explain]"))
      setAttributes(button, { "data-action": "open", "data-value": "set-clock" });
    // The set's own page says so if the table has been cleared.
    const leave = () => location.replace(address(`sets/${set}`));
    // The server may have been restored while it was away, or before this page opened.
    let isInTouch = false;
    const ask = () =>
      askAs(set, player, "me").then(
        (standing) => {
          if (!isInTouch) vouchForEarlier(set);
          isInTouch = true;
          hear(standing);
        },
        ({ status }) => {
          isInTouch = false;
          if (status === 401) leave();
        },
      );
    keepUp(ask, () => STANDING_MS);
    // Another tab may hand the device on.
    watchSaves(() => playerIn(set)?.id === player.id || leave());

    noteSeen("givens", [this.#chart]);
    let told = "";
    board.onChange(() => {
      const hadHelpOutside = hadHelp(this.#player, this.#chart.key);
      if (board.save.helped && !hadHelpOutside) noteSeen("answer", [this.#chart]);
      if (hadHelpOutside && !board.save.helped && !board.result) return board.tell({ type: "hint" });
      const unjudged = board.failure ? (board.attempt?.unheard ?? []) : [];
      const boards = (board.result ? [board.result] : unjudged)
        .slice(-MOST_BOARDS)
        .map(({ marks }) => rowsOf(marks, this.#chart.width));
      const report = { set, player, tag: this.#tag, helped: board.save.helped, boards };
      const isNews = boards.length > 0 || report.helped;
      if (!isNews || !this.#solve || this.#solve.finished || told === JSON.stringify(report)) return;
      told = JSON.stringify(report);
      sendReport(report, (standing, answered) => {
        this.#isHeard ||= answered.tag === this.#tag && answered.boards.length > 0 && board.result !== null;
        hear(standing);
      });
    });
  }
}
