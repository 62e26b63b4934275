import assert from "node:assert/strict";
import test from "node:test";
import { present, replay, travelling } from "../../../static/core/board/history.js";
import { boardMoves, emptyPosition, marking, play } from "../../../static/core/board/moves.js";

const after = (moves) => replay(boardMoves(4), `${moves} `);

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
  assert.deepEqual(history.positions[4], { marks: "#.??", tries: ["#???"], notes: { 0: 3 } });
});

test("a move after Undo drops what could be redone", () => {
  const history = after("#0 #1 #2 undo2 .3");
  assert.deepEqual(
    history.positions.map(({ marks }) => marks),
    ["????", "#???", "#??."],
  );
  assert.deepEqual(
    [1, -3, -2, -1].map((steps) => travelling(history, steps)),
    [null, null, "undo2", "undo"],
  );
});

for (const move of ["", "#", "#4", "x1", "#1,", "keep", "discard", "#-1", "1=", "__proto__=1", "set:#"]) {
  test(`“${move}” is no move on an empty 2×2`, () => assert.equal(play(emptyPosition(4), move), null));
}

test("one Redo comes back from a rewind, and only from a rewind", () => {
  assert.deepEqual(
    ["#0 #1 #2 undo3", "#0 #1 undo undo", "#0 #1 #2 undo2 undo"].map((moves) => after(moves).leap),
    [3, 1, 1],
  );
});

test("any position is one move from any other", () => {
  const position = present(after("#0 try .1 0=3 try"));
  assert.deepEqual(play(emptyPosition(4), boardMoves(4).moveTo(position)), position);
});

test("times, hints and the finish change nothing, and an impossible entry costs only itself", () => {
  const { positions } = after("#0@a hint@1 #9@2 undo7@0 #1@z finish@0");
  assert.deepEqual(positions, after("#0 #1").positions);
});

test("replaying goes on from an earlier history, unless the entries have changed", () => {
  for (const earlier of ["#0 #1", "#0 .1"])
    assert.deepEqual(replay(boardMoves(4), "#0 #1 undo #2 ", after(earlier)), after("#0 #1 undo #2"));
});
