import assert from "node:assert/strict";
import test from "node:test";
import { statistics } from "../../../static/atlas/statistics.js";
import { streak, usualTime } from "../../../static/core/saves/progress.js";

const chart = (side, ms, state = "first") => ({
  key: `${side} ${ms}`,
  grade: "easy",
  width: side,
  height: side,
  result: ms ? { ms, state } : null,
});
const dailies = (...dates) => dates.map((date) => ({ id: `nanro-${date}`, result: {} }));

test("best and median leave out times with help", () => {
  const played = [
    chart(6),
    chart(5, 90),
    chart(5, 10, "assisted"),
    chart(5, 100, "local"),
    chart(5, 20),
    chart(5, 30),
  ];
  assert.deepEqual(statistics(played), [
    { size: "5×5", grade: "easy", opened: 5, finished: 5, assisted: 1, best: 20, median: 60 },
    { size: "6×6", grade: "easy", opened: 1, finished: 0, assisted: 0, best: null, median: null },
  ]);
});

test("a streak crosses the year's end, waits for today, and ends at a gap", () => {
  const played = dailies("2026-12-29", "2026-12-31", "2027-01-01");
  const days = ["2027-01-01", "2027-01-02", "2027-01-03"].map((today) => streak(played, today));
  assert.deepEqual(days, [2, 2, 0]);
});

test("the usual time is that of at least two other unaided charts of the same size and grade", () => {
  const own = chart(5, 1);
  const played = [own, chart(5, 40), chart(5, 9, "assisted"), chart(6, 9), { ...chart(5, 8), grade: "hard" }];
  assert.deepEqual([usualTime(played, own), usualTime([...played, chart(5, 60)], own)], [null, 50]);
});
