import assert from "node:assert/strict";
import test from "node:test";
import { suitableChart } from "../../../static/core/saves/next-chart.js";

// Two shelves, each rising in grade.
const SHELF = [...Array(6).fill("easy"), "medium", "medium", "hard", "expert"];
const GRADES = [...SHELF, ...SHELF];

function after(numbers, state = "first") {
  const played = numbers.map((number) => ({
    id: `nanro-${`${number}`.padStart(3, "0")}`,
    grade: GRADES[number - 1],
    result: { state },
  }));
  return suitableChart(GRADES, played, played.at(-1));
}

test("the next chart is the next unfinished one of the same grade, unless that is back among the smaller ones", () => {
  assert.deepEqual([after([1]), after([2, 1]), after([7, 8]), after([20]), after([10])], [2, 3, 17, 19, 20]);
});

test("a good run goes up one grade, and help comes down one", () => {
  assert.deepEqual(
    [after([1, 2, 3, 4, 5, 6]), after([1, 2, 3, 4, 5, 6], "assisted"), after([9], "assisted")],
    [7, 11, 17],
  );
});

test("when a grade runs out the easier neighbour follows, and a finished atlas has no next chart", () => {
  assert.deepEqual([after([9, 19]), after(GRADES.map((_, index) => index + 1))], [18, null]);
});
