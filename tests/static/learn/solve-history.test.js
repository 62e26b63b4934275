import assert from "node:assert/strict";
import test from "node:test";
import { fold } from "../../../static/core/board/journal.js";
import { boardMoves } from "../../../static/core/board/moves.js";
import { mergeSaves } from "../../../static/core/saves/save.js";
import { nuribou } from "../../../static/games/nuribou.js";
import { heatOf, momentsOf, solveOf } from "../../../static/learn/solve-history.js";
import { CHART, SOLUTION, Tab } from "../helpers.js";

/** Each move comes after so many seconds, as in "#0+3". */
function solved(script) {
  const tab = new Tab();
  for (const [move, seconds] of script.split(" ").map((step) => step.split("+"))) {
    tab.time.ms += (seconds - 1) * 1000;
    tab.play(move);
  }
  return tab.judge();
}

const framesOf = (save) => solveOf(nuribou, CHART, save).frames;
const framesAfter = (script) => framesOf(solved(script).board.save);
const momentsAfter = (script, solution = SOLUTION) =>
  momentsOf(framesAfter(script), solution).map(({ kind, at }) => `${kind} ${at}`);

test("the frames are the solve up to its finish, whatever came later", () => {
  const { save } = solved("#0+2 try+1 #1+3 .2+1").play("restart #2").board;
  const frames = framesOf(save).map(({ marks, thought }) => `${marks} ${thought}`);
  assert.deepEqual(frames, ["???. 0", "#??. 2000", "##?. 4000", "##.. 1000"]);
});

test("a folded journal has nothing to replay", () => {
  const { save } = solved("#0+1 ?0+1 #0+1 ?0+1 #0+1 #1+1 .2+1").board;
  assert.deepEqual(framesOf({ ...save, journal: fold(boardMoves(4), save.journal) }), []);
});

test("of two browsers' solves, the one that is named is the one that is replayed", () => {
  const slow = solved("#0+4 #1+4 .2+2").board.save;
  const quick = solved(".2+1 #1+1 #0+2").board.save;
  const local = { ...slow, results: [{ ...slow.results[0], state: "local", finishedAt: 1 }] };
  const timesOf = (save) => {
    const { result, frames } = solveOf(nuribou, CHART, save);
    return [result.ms, frames.at(-1).ms];
  };
  assert.deepEqual(timesOf(mergeSaves(local, quick)), [4000, 4000]);
  assert.deepEqual(timesOf(mergeSaves(local, { ...quick, journal: [] })), [10_000, 10_000]);
});

test("the moments are the three longest pauses and each mistake, in order", () => {
  assert.deepEqual(momentsAfter(".0+1 #2+5 undo+2 undo+1 #0+9 #1+1 .2+7"), [
    "mistake 1",
    "pause 2",
    "mistake 2",
    "pause 5",
    "pause 7",
  ]);
});

test("a mark in a Try, a cycling tap and a mark on a puzzle with several answers are no mistakes", () => {
  const mistakes = (...given) => momentsAfter(...given).filter((moment) => moment.startsWith("mistake"));
  assert.deepEqual(mistakes("try+1 .0+2 discard+2 #2+2 .2+1 #0,1+2"), []);
  assert.deepEqual(mistakes(".0+2 #0+5 #1+2 .2+2", null), []);
});

const mistakesAfter = (script) =>
  momentsOf(framesAfter(script), SOLUTION)
    .filter(({ kind }) => kind === "mistake")
    .map(({ cells, ms, kept }) => `${cells} at ${ms}${kept ? " kept" : ""}`);

test("the wrong marks of a Try are one mistake when they are kept in ink", () => {
  assert.deepEqual(mistakesAfter("try+1 .0+1 #1+1 #2+1 keep+2 #0+2 .2+2"), ["0,2 at 6000 kept"]);
  assert.deepEqual(mistakesAfter("try+1 try+1 .0+1 keep+1 discard+1 #0,1+2 .2+2"), []);
  assert.deepEqual(mistakesAfter(".0+1 try+2 #1+1 keep+1 #0+2 .2+2"), ["0 at 1000"]);
});

test("a mistake has every wrong cell of its drag, and no right one", () => {
  assert.deepEqual(mistakesAfter(".0,1,2+1 #0,1+2"), ["0,1 at 1000"]);
});

test("cycling a right mark away is no mistake", () => {
  assert.deepEqual(mistakesAfter("#0+1 .0+2 ?0+1 #0,1+2 .2+1"), []);
});

test("a quick solve has no pauses", () => {
  assert.deepEqual(momentsAfter("#0+1 #1+2 .2+1"), []);
});

test("time is laid on the cells that the next move changed", () => {
  assert.deepEqual(heatOf(framesAfter("#0,1+4 .2+8")), [1, 1, 4, 0]);
});
