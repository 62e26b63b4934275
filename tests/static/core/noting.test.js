import assert from "node:assert/strict";
import test from "node:test";
import { boardMoves, emptyPosition, play } from "../../../static/core/board/moves.js";
import { candidatesOf } from "../../../static/core/board/notes.js";
import { clearing, colouring, jottingsOf, numbering, tying } from "../../../static/core/board/noting.js";
import { nanro } from "../../../static/games/nanro.js";
import { FakeStorage, tabAt } from "../helpers.js";

const LAYOUT = {
  width: 2,
  height: 2,
  givens: [null, null, null, 1],
  regions: [0, 0, 0, 1],
  numbers: [null, 1],
};
const after = (...moves) => moves.reduce(play, emptyPosition(4));

test("a stroke's first cell decides whether it colours, and it removes only its own colour", () => {
  assert.equal(colouring({ c1: 2 }, [0, 1, 0], 1), "c0=1;c1=1");
  assert.equal(colouring({ c0: 1, c1: 2, c2: 1 }, [0, 1, 2], 1), "c0=0;c2=0");
});

test("a tie is the same from either end, and goes with either end's notes", () => {
  assert.deepEqual([tying({}, 2, 0), tying({ t0x2: 1 }, 2, 0), tying({}, 1, 1)], ["t0x2=1", "t0x2=0", ""]);
  assert.equal(clearing({ c2: 1, c0: 1, t0x2: 1, t0x1: 1, r0x2: 1, 2: 1 }, [2]), "c2=0;t0x2=0");
});

test("a released note is one more candidate, and can be removed like any", () => {
  const { notes } = after("0=1", "0=3", "r0x2=1", "r0x12=1", "r10x1=1");
  assert.deepEqual(candidatesOf(notes, 0), [2, 3, 12]);
  assert.deepEqual(
    [1, 3, 0].map((number) => numbering(notes, 0, number)),
    ["r0x1=1", "0=0", "r0x2=0;0=0;r0x12=0"],
  );
});

test("equal notes give one move, and released ones give the move that they always did", () => {
  const { moveTo } = boardMoves(4);
  assert.equal(moveTo(after("10=1", "2=0")), "set:????;2=0;10=1");
  assert.equal(moveTo(after("t0x1=1", "c2=1", "c0=0")), moveTo(after("c2=1;t0x1=1")));
  assert.deepEqual(after("set:#???;0=3;c1=2").notes, { 0: 3, c1: 2 });
});

test("a malformed note is no move, and one that is off the board is not shown", () => {
  for (const move of ["c=1", "t1=1", "c1x2=1", "c1=1;", "__proto__=1", "set:????;q1=1", "set:abcd"])
    assert.equal(after(move), null, move);
  const { notes } = after("c9=1;c0=7;t0x9=1;t1x1=1;r5x1=1;r1x1=1");
  assert.deepEqual(jottingsOf(LAYOUT, notes), { colours: new Map(), ties: [], regions: [] });
});

test("labels show a single candidate, and of several their count only if it is one of them", () => {
  const label = (notes) => nanro.faces(LAYOUT, { marks: "#??#", notes }, {})[0];
  const faces = [{}, { 0: 3 }, { r0x2: 1 }, { r0x2: 1, r0x3: 1 }, { r0x1: 1, r0x3: 1 }].map(label);
  assert.equal(faces.map(({ text }) => text).join(""), "132?1");
  assert.ok(faces.every(({ provisional }) => provisional));
});

test("notes are saved, cleared by Restart and brought back by Undo", () => {
  const storage = new FakeStorage();
  assert.deepEqual(tabAt(0, storage).play("c0=1;c1=1 t0x2=1 restart").board.position.notes, {});
  assert.deepEqual(tabAt(9000, storage).play("undo").board.position.notes, { c0: 1, c1: 1, t0x2: 1 });
});

test("notes are neither help nor Practice", () => {
  const tab = tabAt(0).play("c0=1").solve().play("t0x1=1");
  assert.deepEqual([tab.summary, tab.board.complete, tab.board.practising], ["finished first", true, false]);
});
