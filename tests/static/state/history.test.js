import assert from "node:assert/strict";
import test from "node:test";
import { beginHistory, MOST_MOVES, present, record, replay, travel } from "../../../static/state/history.js";
import { emptyPosition, marking, play } from "../../../static/state/moves.js";

const after = (moves) => moves.split(" ").reduce(record, beginHistory(emptyPosition(4)));

test("a move is written compactly and read back", () => {
  const move = marking(
    new Map([
      [0, "#"],
      [3, "#"],
      [1, "."],
    ]),
  );
  assert.equal(move, "#0,3.1");
  assert.equal(present(after(move)).marks, "#.?#");
});

test("Discard takes back only the innermost try, and Keep folds it into the outer", () => {
  assert.equal(present(after("#0 try #1 try #2 discard")).marks, "##??");
  assert.deepEqual(present(after("#0 try #1 try #2 keep discard")), present(after("#0")));
});

test("Restart clears marks, tries and notes as one step", () => {
  const history = after("#0 try .1 0=3 restart");
  assert.deepEqual(present(history), emptyPosition(4));
  assert.deepEqual(present(travel(history, 4)), { marks: "#.??", tries: ["#???"], notes: { 0: 3 } });
});

test("a move after Undo drops what could be redone", () => {
  const history = record(travel(after("#0 #1 #2"), 1), ".3");
  assert.deepEqual(history.moves, ["#0", ".3"]);
  assert.equal(travel(history, 3), null);
  assert.equal(travel(history, -1), null);
});

for (const move of ["", "#", "#4", "x1", "#1,", "keep", "discard", "#-1", "1=", "__proto__=1"]) {
  test(`“${move}” is no move on an empty 2×2`, () => assert.equal(play(emptyPosition(4), move), null));
}

test("past the limit the oldest moves become the base, and no mark is lost", () => {
  const history = after(`#0 try ${"#1 ?1 ".repeat(MOST_MOVES)}.2`);
  assert.equal(history.moves.length, MOST_MOVES);
  assert.deepEqual(present(history), { marks: "#?.?", tries: ["#???"], notes: {} });
  assert.deepEqual(replay(history.positions[0], history.moves, history.at), history);
});
