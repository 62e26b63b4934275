// The one door through which a page shows what could spoil a chart: any of its answer, which is help, or its
// givens while its clock is not running, which ends a First solve. See docs/playing.md.

import { say, sentences } from "../core/messages.js";
import { NO_SAVE, withHelp } from "../core/saves/save.js";
import { ask } from "../view/dialogs.js";
import { find, setText } from "../view/dom.js";
import { store } from "./saves.js";

/** @import { Store } from "../core/saves/store.js" */
/** @typedef {"givens" | "answer"} Sight */
/** @typedef {{key: string, id?: string, grade?: string, umpire?: {store: Store, costOfHelp: string}}} Spoilable */
/** @typedef {{title: string, yes: string, lead?: string}} Wording `lead` says what is about to be shown. */

/** For one chart, and for several. */
const COSTS = {
  givens: [
    say("Seeing this chart without its clock ends your First solve. Your time is still kept, as Local."),
    say(
      "Seeing charts without their clocks ends your First solve of each. Your times are still kept, as Local.",
    ),
  ],
  answer: [
    say("This attempt becomes Assisted. Its time is kept and marked “with help”, but never ranked."),
    say(
      "Each chart that you have not finished becomes Assisted. Its time is kept and marked “with help”, but never ranked.",
    ),
  ],
};

/** The charts that the sight would change. @param {Sight} sight @param {Spoilable[]} charts */
export const spoiledBy = (sight, charts) =>
  charts.filter(({ key, umpire }) => {
    const { results, helped, glimpsed } = (umpire?.store ?? store).read("chart", key) ?? NO_SAVE;
    return results.length === 0 && !helped && !(sight === "givens" && glimpsed);
  });

/**
 * Asks the player, unless there is nothing to lose.
 * @param {Sight} sight @param {Spoilable[]} charts @param {Wording} wording
 */
export async function agreesToSee(sight, charts, { title, yes, lead }) {
  const atStake = spoiledBy(sight, charts).filter((chart) => sight === "answer" || couldBeFirst(chart));
  if (atStake.length === 0) return true;
  setText(find("#ask-spoiler h2"), title);
  setText(
    find("#ask-spoiler p"),
    sentences(lead, charts[0].umpire?.costOfHelp ?? COSTS[sight][Number(charts.length > 1)]),
  );
  setText(find("#ask-spoiler .primary"), yes);
  return Boolean(await ask("ask-spoiler"));
}

/** To be called before any of it is drawn. @param {Sight} sight @param {Spoilable[]} charts */
export function noteSeen(sight, charts) {
  for (const { key, id, grade } of sight === "answer" ? charts : spoiledBy(sight, charts)) {
    const save = store.read("chart", key) ?? { ...NO_SAVE, id: id ?? "", grade: grade ?? "" };
    store.set("chart", key, sight === "answer" ? withHelp(save, Date.now()) : { ...save, glimpsed: true });
  }
  store.flush();
}

/** Asks, and notes the sight if the player agrees. @type {typeof agreesToSee} */
export async function mayShow(sight, charts, wording) {
  const agreed = await agreesToSee(sight, charts, wording);
  if (agreed) noteSeen(sight, charts);
  return agreed;
}

/** A linked puzzle that was never opened has no records to lose. @param {Spoilable} chart */
function couldBeFirst({ key, id }) {
  const attempt = store.read("attempt", key);
  return attempt ? attempt.clock.state === "first" : Boolean(id);
}
