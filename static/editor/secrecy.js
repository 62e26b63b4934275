// Which charts a draft could spoil, and the way to their answers through site/spoilers.js.
//
// A draft's `sources` are the puzzles of others that it has been. They stay with it through every edit, since
// a chart with one given changed has much the same answer.

import { digest } from "../core/board/marks.js";
import { say } from "../core/messages.js";
import { store } from "../site/saves.js";
import { mayShow, noteSeen, spoiledBy } from "../site/spoilers.js";
import { newDraft } from "./draft.js";
import { hasAnswer, isEmpty } from "./sketch.js";

/** @import { Spoilable } from "../site/spoilers.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Workbench } from "./workbench.js" */

const ANSWER = {
  title: say("Show the answer?"),
  yes: say("Show it"),
  lead: say("This draft comes from a chart that you have not finished."),
};
const GIVENS = { title: say("Open this chart in the editor?"), yes: say("Open it") };
/** The drafts whose setter is being asked about the givens. @type {WeakSet<Draft>} */
const asking = new WeakSet();
/** The keys of the charts whose answers this page has been free to show. @type {Set<string>} */
const laidBare = new Set();

/** As a draft's notes hold it. @param {Spoilable} chart */
export const asSource = ({ key, id = "", grade = "" }) => `${key},${id},${grade} `;

/** @param {Draft} draft @returns {Spoilable[]} */
const sourcesOf = ({ notes }) =>
  [...notes.sources.matchAll(/(\S+),(\S*),(\S*) /g)].map(([, key, id, grade]) => ({ key, id, grade }));

/** Whether it is one of the site's own charts, or the player has begun it. @param {Spoilable} chart */
const isInPlay = ({ key, id }) => Boolean(id || store.read("chart", key)?.openedAt);

/** The charts that the draft's answer would make Assisted. @param {Workbench} bench */
export const atStake = ({ draft }) => spoiledBy("answer", sourcesOf(draft));

/**
 * Whether even the count of solutions is kept back, since it tells if a changed given fits the chart's answer.
 * @param {Workbench} bench @param {Spoilable | undefined} now
 */
export const isSealed = (bench, now = bench.identity) =>
  atStake(bench).some((chart) => isInPlay(chart) && chart.key !== now?.key);

/** @param {Spoilable} chart */
export const mayOpen = (chart) => mayShow("givens", [chart], GIVENS);

/** @param {Workbench} bench */
export async function mayShowAnswer(bench) {
  const agreed = await mayShow("answer", atStake(bench), ANSWER);
  bench.screen.draw();
  return agreed;
}

/**
 * Notes whose puzzle the draft has become, however it got there. It runs before each drawing.
 * @param {Workbench} bench @param {Spoilable | undefined} chart What the draft is now.
 */
export function recognise(bench, chart) {
  const { draft } = bench;
  if (!isEmpty(draft.sketch) && atStake(bench).length === 0) noteLaidBare(sourcesOf(draft));
  if (chart && isOwn(draft, chart)) handOut(draft, chart);
  if (!chart || !isInPlay(chart) || isEmpty(draft.sketch)) return;
  if (!isSource(draft, chart)) {
    const cameFirst =
      !draft.notes.sources && draft.editedAt < (store.read("chart", chart.key)?.openedAt ?? 0);
    if (!chart.id && (cameFirst || isOwn(draft, chart))) return claim(draft, chart);
    draft.note({ sources: draft.notes.sources + asSource(chart) });
  }
  if (asking.has(draft) || spoiledBy("givens", [chart]).length === 0) return;
  asking.add(draft);
  mayOpen(chart).then((agreed) => {
    asking.delete(draft);
    if (!agreed) bench.open(newDraft(store, bench.game.name));
  });
}

/** The browser's own boards have nothing more to lose, but a set's player may have. @param {Spoilable[]} charts */
function noteLaidBare(charts) {
  for (const chart of charts.filter(({ key }) => !laidBare.has(key))) {
    laidBare.add(chart.key);
    noteSeen("answer", [chart]);
  }
}

/**
 * Before the draft is played or shared. Returns whether it may be.
 * @param {Workbench} bench @param {Spoilable} chart What the draft is now.
 */
export async function mayTakeAway(bench, chart) {
  const { draft } = bench;
  recognise(bench, chart);
  if (isSealed(bench, chart) && !(await mayShowAnswer(bench))) return false;
  handOut(draft, chart);
  return true;
}

/** Once a setter's own puzzle can be played, an answer painted on it is help. @param {Draft} draft @param {Spoilable} chart */
export function handOut(draft, chart) {
  if (isSource(draft, chart)) return;
  claim(draft, chart);
  if (hasAnswer(draft.sketch)) noteSeen("answer", spoiledBy("answer", [chart]));
}

/** @param {Draft} draft @param {Spoilable} chart */
const isSource = (draft, chart) => sourcesOf(draft).some(({ key }) => key === chart.key);

/** @param {Draft} draft @param {Spoilable} chart */
const isOwn = ({ notes }, { key }) => notes.own.includes(digest(key));

/** A setter is never asked about this puzzle, even once they play it. @param {Draft} draft @param {Spoilable} chart */
function claim(draft, chart) {
  if (!isOwn(draft, chart)) draft.note({ own: `${draft.notes.own}${digest(chart.key)} ` });
}
