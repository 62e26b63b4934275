// Where a player might go next: the chart to continue, and the one to play after a finish.

import { present, replay } from "../board/history.js";
import { joinedLine } from "../board/merge.js";
import { boardMoves } from "../board/moves.js";
import { dateOf, numberOf } from "../dates.js";

/** @import { Played } from "./progress.js" */

export const GRADES = ["easy", "medium", "hard", "expert"];
// How many charts of a grade a player finishes without help before the next grade is suggested.
const ENOUGH = [6, 12, 18, Infinity];

/** The player's own marks as they stand on a chart that has no result. @param {Played} chart */
export function marksOn({ width, height, journal }) {
  const moves = boardMoves(width * height);
  const { entries } = joinedLine({ moves, isFinish: () => false, regions: null }, journal);
  return present(replay(moves, entries)).marks;
}

/**
 * The last chart left with marks on it. One that was only glanced at is not in progress.
 * @param {Played[]} played
 */
export const toContinue = (played) =>
  played.find((chart) => !chart.result && !chart.unsolvable && !chart.removed && /[#.]/.test(marksOn(chart)));

/**
 * The number of an unfinished atlas chart that suits the player, or null if there is none.
 * @param {string[]} grades Each atlas chart's.
 * @param {Played[]} played @param {Played} last The one just finished.
 */
export function suitableChart(grades, played, last) {
  const level = Math.max(0, GRADES.indexOf(last.grade));
  const unaided = played.filter(
    ({ grade, result }) => grade === last.grade && result && result.state !== "assisted",
  );
  const wanted =
    last.result?.state === "assisted" ? level - 1 : level + Number(unaided.length >= ENOUGH[level]);
  const finished = new Set(played.flatMap(({ id, result }) => (result ? numberOf(id) : [])));
  // The nearest grade, the easier of two as near, and then the first that follows in the atlas. Earlier
  // shelves have smaller charts, so going back a whole one costs more than a grade.
  const cost = (/** @type {number} */ number) => {
    const onward = (number - numberOf(last.id) + grades.length) % grades.length;
    const back = Math.max(0, numberOf(last.id) - number);
    return Math.abs(GRADES.indexOf(grades[number - 1]) - wanted + 0.25) * 1000 + onward + back * 60;
  };
  const open = grades.map((_, index) => index + 1).filter((number) => !finished.has(number));
  return open.sort((a, b) => cost(a) - cost(b))[0] ?? null;
}

/** @param {Played[]} played @param {string} date */
export const dailyOf = (played, date) => played.find(({ id }) => dateOf(id) === date);
