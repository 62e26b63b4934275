import assert from "node:assert/strict";
import test from "node:test";
import { nuribou } from "../../../static/games/nuribou.js";
import { SharedBoard } from "../../../static/rooms/shared-board.js";

const layout = {
  width: 2,
  height: 2,
  givens: [null, null, null, 1],
  regions: null,
  numbers: null,
  borders: [],
};

function hear(board, marks, owners, answered = "") {
  const room = { marks, owners, stamp: board.room.stamp + 1, people: [], ms: 0, finished: false };
  board.hear({ seat: 0, answered, problem: "", room });
  return board;
}

const joined = () => hear(new SharedBoard(nuribou, layout, {}, null), "????", "----");

test("a move shows at once, gives way where another's came first, and says where", () => {
  const board = joined();
  board.play("#0,2");
  const { name, acts } = board.outbox.next();
  assert.deepEqual([acts[0].saw, acts[0].changes.join(" ")], [1, "0,?,# 2,?,#"]);
  assert.equal(hear(board, "..??", "11--").marks, "..#.");
  const room = { ...board.room, marks: "..#?" };
  assert.deepEqual(board.hear({ seat: 0, answered: name, problem: "", room }), [0]);
});

test("another page takes over unsent acts under their own numbers, each once", () => {
  const board = joined();
  board.play("#0");
  const stale = JSON.parse(JSON.stringify(board.kept));
  board.play("#1");
  const { sender } = board.outbox.next();
  const kept = JSON.parse(JSON.stringify(board.kept));
  const heir = new SharedBoard(nuribou, layout, {}, { ...kept, runs: [...kept.runs, ...stale.runs] });
  heir.play("#2");
  const batch = heir.outbox.next();
  assert.deepEqual([batch.sender, batch.first, batch.acts.length, heir.marks], [sender, 0, 2, "###."]);
  hear(heir, "##??", "00--", batch.name);
  assert.deepEqual(heir.outbox.next().acts[0].changes, [[2, "?", "#"]]);
});

test("a mark that arrives under a pencil or a stroke has not been seen, and so stands", () => {
  const trying = joined();
  for (const move of ["try", "#0,1"]) trying.play(move);
  hear(trying, ".???", "1---").play("keep");
  const stroking = joined();
  stroking.press(1, "#");
  hear(stroking, ".???", "1---").extend([0]);
  stroking.release();
  assert.deepEqual([trying.marks, stroking.marks], [".#?.", ".#?."]);
  stroking.play("#0");
  assert.equal(stroking.marks, "##?.");
});

test("Undo of a kept Try is not overtaken, and Undo of a mark that another has changed is", () => {
  const board = joined();
  for (const move of ["try", "#0", "keep"]) board.play(move);
  assert.equal(hear(board, "#???", "0---", board.outbox.next().name).isOvertaken(-1), false);
  assert.equal(hear(board, ".???", "1---").isOvertaken(-1), true);
});

test("Undo shows at once, and leaves a cell that another has changed", () => {
  const board = joined();
  board.play("#0,1");
  hear(board, "#.??", "01--", board.outbox.next().name).travel(-1);
  assert.deepEqual([board.marks, board.canTravel(-1)], ["?.?.", false]);
  board.travel(1);
  assert.equal(board.marks, "#.?.");
});

test("a Try sends nothing until it is kept, and Discard leaves the others' marks", () => {
  const board = joined();
  for (const move of ["try", "#0", "try", "#1", "keep"]) board.play(move);
  hear(board, "??.?", "--1-").play("discard");
  assert.deepEqual([board.marks, board.outbox.acts], ["??..", []]);
  board.travel(-1);
  board.play("keep");
  const [{ changes }, ...others] = board.outbox.acts;
  assert.deepEqual([changes.join(), others, board.position.tries], ["0,?,#,0,1,?,#,0", [], []]);
});

test("Restart clears everybody's marks as one move, which Undo takes back", () => {
  const board = hear(joined(), "#.??", "01--");
  board.play("restart");
  assert.equal(board.marks, "???.");
  board.travel(-1);
  assert.equal(board.marks, "#.?.");
});

test("a Try is kept when one's own pencil finishes the board, and not when another's mark does", () => {
  for (const lastIsOwn of [true, false]) {
    let judge;
    const checker = (listener) => (question) => {
      judge = () => listener(question, { complete: true, warnings: [] }, null);
    };
    const board = hear(new SharedBoard(nuribou, layout, { checker }, null), "????", "----");
    const steps = [() => hear(board, "??.?", "--1-"), () => board.play("try") && board.play("#0,1")];
    for (const step of lastIsOwn ? steps : steps.reverse()) step();
    judge();
    assert.equal(board.outbox.acts.length, Number(lastIsOwn));
  }
});

test("notes stay on this page, until Restart clears them", () => {
  const board = joined();
  board.play("c0=1;t0x1=1");
  assert.deepEqual([board.outbox.acts, hear(board, "#???", "1---").position.notes], [[], { c0: 1, t0x1: 1 }]);
  board.play("restart");
  assert.deepEqual([board.marks, board.position.notes], ["???.", { c0: 0, t0x1: 0 }]);
  board.travel(-1);
  assert.deepEqual([board.marks, board.position.notes], ["#??.", { c0: 1, t0x1: 1 }]);
});
