import assert from "node:assert/strict";
import test from "node:test";
import { mergeSaves, NO_SAVE } from "../../../static/state/save.js";
import { FakeStorage, KEY, resultOf, storeOn, tabAt } from "../helpers.js";

const saveOf = (moves, ms = 0) => tabAt(ms).play(moves).board.save;
const withResults = (...results) => ({ ...NO_SAVE, results });

function opened(save, ms = 100_000) {
  const storage = new FakeStorage();
  const store = storeOn(storage);
  store.set("chart", KEY, save);
  store.flush();
  return tabAt(ms, storage);
}

const boardsOf = ({ board }) =>
  board.history.positions.slice(0, board.history.at + 1).map(({ marks }) => marks);

test("of two sides, one of which continues the other, the longer stands, whatever the clocks say", () => {
  const shorter = saveOf("#0", 900_000);
  assert.deepEqual(boardsOf(opened(mergeSaves(shorter, saveOf("#0 #1")))), ["????", "#???", "##??"]);
});

test("the same moves made at another pace, or with a hint among them, continue each other too", () => {
  const hurried = tabAt(900_000).tell("hint");
  hurried.board.play("#0");
  assert.deepEqual(mergeSaves(hurried.board.save, saveOf("#0 #1")).journal, saveOf("#0 #1").journal);
});

test("of two that differ, the later board stands and Undo leads back through the other", () => {
  const merged = mergeSaves(saveOf(".2", 9000), saveOf("#0 #1"));
  assert.deepEqual(boardsOf(opened(merged)), ["????", "#???", "##??", "??.?"]);
});

test("an emptied board does not wipe the other", () => {
  const tab = opened(mergeSaves(saveOf("#0 #1"), saveOf("#2 restart", 9000)));
  assert.equal(tab.play("undo").board.marks, "##?.");
});

test("a side that has been joined adds nothing when it comes again", () => {
  const sides = [saveOf("#0 #1"), saveOf(".2", 9000), saveOf("#0")];
  const { save } = opened(mergeSaves(sides[0], sides[1])).play("undo .0").board;
  for (const side of sides) assert.deepEqual(mergeSaves(save, side), save);
});

test("a move made on a device whose clock is behind still stands", () => {
  const ahead = saveOf(".2", 9e9);
  const { save } = opened(mergeSaves(saveOf("#0"), ahead)).play("#1").board;
  assert.equal(opened(mergeSaves(ahead, save)).board.marks, "?#..");
});

test("a result without help beats one with, and then the earlier wins", () => {
  const results = [
    resultOf({ state: "assisted", finishedAt: 1 }),
    resultOf({ finishedAt: 3 }),
    resultOf({ state: "local", finishedAt: 2 }),
  ];
  const merged = results.map((result) => withResults(result)).reduce(mergeSaves);
  assert.deepEqual(
    merged.results.map(({ finishedAt }) => finishedAt),
    [2, 3, 1],
  );
});

test("a result keeps whatever either side has learnt about it", () => {
  const copies = [
    resultOf({ state: "local", reason: "finish", ms: 4900, confirmed: false }),
    resultOf({ receipt: "R" }),
    resultOf({ rank: 1, rankedAt: 5 }),
    resultOf({ rank: 4, rankedAt: 9 }),
  ].map((result) => withResults(result));
  assert.deepEqual(mergeSaves(copies[0], copies[1]), copies[1]);
  assert.deepEqual(copies.reduce(mergeSaves), withResults(resultOf({ receipt: "R", rank: 4, rankedAt: 9 })));
});
