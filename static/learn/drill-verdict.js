// What a drill makes of the server's judgements on the marks of one stroke, and how it words that.

import { say, sayCount, sentences } from "../core/messages.js";

/** @import { Hint } from "../core/board/kept-path.js" */
/** @typedef {{verdict: "right" | "other" | "wrong", steps: Hint[]}} Judgement */

/**
 * One wrong mark makes a stroke wrong. Among true marks, one that the lesson proves makes it right.
 * @param {(Judgement & {cell: number})[]} judged
 * @returns {Judgement & {cell: number, cells: number[]}} The `cells` that have the verdict, and the `steps` of
 *   the one `cell` that is quickest to explain.
 */
export function strokeVerdict(judged) {
  const having = (/** @type {string} */ wanted) => judged.filter(({ verdict }) => verdict === wanted);
  const [deciding] = ["wrong", "right", "other"].map(having).filter(({ length }) => length > 0);
  const length = (/** @type {Judgement} */ { steps }) =>
    steps[0]?.kind === "step" ? steps.length : Infinity;
  const quickest = deciding.reduce((best, each) => (length(each) < length(best) ? each : best));
  return { ...quickest, cells: deciding.map(({ cell }) => cell) };
}

/**
 * Why a true mark is not the drill's move. Where it takes several steps, the first one's cells are outlined.
 * @param {{id: string, title: string}} lesson @param {Hint[]} steps @param {string} state The ringed cell's.
 */
export function otherReason({ id, title }, steps, state) {
  const [first, last] = [steps[0], steps[steps.length - 1]];
  const task = say("Find a move that “{title}” proves right now.", { title });
  if (last?.kind !== "step")
    return sentences(say("The ringed cell is {state}, but no short reason shows that yet.", { state }), task);
  if (steps.length === 1 && last.technique_id !== id)
    return sentences(
      say("The ringed cell is {state}, but the reason is “{other}”.", { state, other: last.technique }),
      task,
    );
  if (steps.length === 1)
    return sentences(say("The ringed cell is {state}, but other marks have to come first.", { state }), task);
  const values = { state, other: last.technique };
  return sentences(
    last.technique_id === id
      ? sayCount(
          "This rule makes the ringed cell {state} only after {n} other step.",
          "This rule makes the ringed cell {state} only after {n} other steps.",
          steps.length - 1,
          values,
        )
      : sayCount(
          "“{other}” makes the ringed cell {state}, after {n} other step.",
          "“{other}” makes the ringed cell {state}, after {n} other steps.",
          steps.length - 1,
          values,
        ),
    say("First comes “{first}”, where the board is outlined.", { first: first.technique }),
  );
}
