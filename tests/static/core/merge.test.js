import assert from "node:assert/strict";
import test from "node:test";
import { fold } from "../../../static/core/board/journal.js";
import { boardMoves } from "../../../static/core/board/moves.js";
import { mergeSaves, NO_SAVE, unclaimedOf } from "../../../static/core/saves/save.js";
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

const goOn = (save, moves, ms) => opened(save, ms).play(moves).board.save;
const marksAfter = (one, other) => opened(mergeSaves(one, other)).board.position.marks;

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

test("two that differ are combined, and Undo leads back through each side's own board", () => {
  const tab = opened(mergeSaves(saveOf(".1", 9000), saveOf("#0")));
  assert.deepEqual([boardsOf(tab), tab.board.joined.clashes], [["????", "#???", "?.??", "#.??"], []]);
});

test("a change made after they parted stands, even if it is an erasure", () => {
  const shared = saveOf("#0 #1");
  assert.equal(marksAfter(goOn(shared, "?0", 10_000), goOn(shared, "#2", 20_000)), "?##?");
});

test("Restart clears only the marks that it saw", () => {
  const shared = saveOf("#0");
  assert.equal(marksAfter(goOn(shared, "#1", 10_000), goOn(shared, "restart", 20_000)), "?#??");
});

test("a mark that was made and taken back changes nothing", () => {
  const tab = opened(mergeSaves(saveOf("#0"), saveOf(".0 ?0", 9000)));
  assert.deepEqual([tab.board.position.marks, tab.board.joined.clashes], ["#???", []]);
});

test("where both changed a cell the later change stands, whichever side moved last, and the cell is named", () => {
  const one = tabAt(0).play("#0");
  const other = saveOf(".0 .1", 5000);
  one.tell("pause").time.ms = 50_000;
  const tab = opened(mergeSaves(one.tell("resume").play("#1").board.save, other));
  assert.deepEqual([tab.board.position.marks, tab.board.joined.clashes], [".#??", [0, 1]]);
});

test("a clash is named even if a move is made the moment that it arrives", () => {
  const storage = new FakeStorage();
  const tab = tabAt(0, storage).play("#0");
  const store = storeOn(storage);
  store.set("chart", KEY, mergeSaves(tab.board.save, saveOf(".0", 9000)));
  store.flush();
  assert.deepEqual(tab.play("#1").board.joined.clashes, [0]);
});

test("after repeated joins, Undo leads first to the sides' latest boards", () => {
  const [one, other] = [saveOf("#0"), saveOf("#1", 5000)];
  const both = mergeSaves(one, other);
  const tab = opened(mergeSaves(goOn(both, "?0", 10_000), goOn(both, "#2", 20_000)));
  assert.deepEqual(boardsOf(tab).slice(-3), ["?#??", "###?", "?##?"]);
});

test("an open Try stays open, and Discard keeps the other side's ink", () => {
  const tab = opened(mergeSaves(saveOf("try #0"), saveOf("#1 0=3", 9000)));
  assert.deepEqual(tab.board.position, { marks: "##??", tries: ["?#??"], notes: { 0: 3 } });
  assert.equal(tab.play("discard").board.position.marks, "?#??");
});

test("notes combine one by one, and of two colours on a cell the later stands and is named", () => {
  const sides = [saveOf("c0=1;c1=1 r0x2=1 t0x1=1"), saveOf("c1=3 r0x3=1 0=4", 9000)];
  for (const [one, other] of [sides, sides.toReversed()]) {
    const { position, joined } = opened(mergeSaves(one, other)).board;
    assert.deepEqual(position.notes, { 0: 4, c0: 1, c1: 3, r0x2: 1, r0x3: 1, t0x1: 1 });
    assert.deepEqual(joined.clashes, [1]);
  }
});

test("a finished board stands against moves that never saw it, and gives way to those that did", () => {
  const finished = tabAt(0).solve().board.save;
  const tab = opened(mergeSaves(finished, saveOf(".0", 9000)));
  assert.deepEqual([tab.summary, tab.board.complete], ["finished first", true]);
  assert.equal(tab.play("undo").board.position.marks, ".???");
  assert.equal(marksAfter(goOn(finished, "0=1", 20_000), goOn(finished, "restart", 10_000)), "????");
});

test("a folded finish stands against a device that never saw it, and goes on with one that did", () => {
  const finished = tabAt(0).play("#2 ?2 #2 ?2 #2 ?2").solve().board.save;
  const folded = { ...finished, journal: fold(boardMoves(4), finished.journal) };
  assert.notDeepEqual(folded, finished);
  assert.equal(marksAfter(folded, saveOf(".0", 9000)), "##.?");
  assert.equal(marksAfter(folded, goOn(finished, "?0", 20_000)), "?#.?");
});

test("two halves that make the whole are a finish", () => {
  const { board } = opened(mergeSaves(saveOf("#0,1"), saveOf(".2", 9000))).judge();
  assert.deepEqual([board.complete, board.practising, board.result.state], [true, false, "local"]);
});

test("a side that has been joined adds nothing when it comes again", () => {
  const sides = [saveOf("#0 #1"), saveOf(".2", 9000), saveOf("#0")];
  const { save } = opened(mergeSaves(sides[0], sides[1])).play("undo .0").board;
  for (const side of sides) assert.deepEqual(mergeSaves(save, side), save);
});

test("a move made on a device whose clock is behind still stands", () => {
  const ahead = saveOf(".2", 9e9);
  const { save } = opened(mergeSaves(saveOf("#0"), ahead)).play("#1").board;
  assert.equal(opened(mergeSaves(ahead, save)).board.marks, "##..");
});

test("a First solve comes before a Local one before an Assisted one, and then the earlier", () => {
  const results = [
    resultOf({ state: "assisted", finishedAt: 1 }),
    resultOf({ finishedAt: 4, receipt: "R" }),
    resultOf({ finishedAt: 3, receipt: "Q", rank: 1, rankedAt: 5 }),
    resultOf({ state: "local", finishedAt: 2 }),
  ];
  const merged = results.map((result) => withResults(result)).reduce(mergeSaves);
  assert.deepEqual(
    merged.results.map(({ finishedAt }) => finishedAt),
    [3, 4, 2, 1],
  );
  assert.equal(unclaimedOf(merged, 9).receipt, "R");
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
