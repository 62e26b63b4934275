import assert from "node:assert/strict";
import test from "node:test";
import { nuribou } from "../../../static/games/nuribou.js";
import { SharedBoard } from "../../../static/state/shared-board.js";

const layout = {
  width: 2,
  height: 2,
  givens: [null, null, null, 1],
  regions: null,
  numbers: null,
  borders: [],
};

function hear(board, marks, owners, answered = "") {
  board.hear({ seat: 0, answered, room: { marks, owners, people: [], ms: 0, finished: false } });
  return board;
}

const joined = () => hear(new SharedBoard(nuribou, layout, {}, null), "????", "----");

test("one's own mark shows at once, over whatever the others do until it is answered", () => {
  const board = joined();
  board.play("#0");
  const batch = board.outbox.next();
  assert.equal(hear(board, "..??", "11--").marks, "#.?.");
  assert.equal(hear(board, "..??", "11--", batch.name).marks, "..?.");
});

test("a batch stays the same until it is answered, across a reload too", () => {
  const board = joined();
  board.play("#0");
  const batch = board.outbox.next();
  board.play("#1");
  const reloaded = new SharedBoard(nuribou, layout, {}, JSON.parse(JSON.stringify(board.kept)));
  assert.deepEqual([reloaded.outbox.next(), reloaded.marks], [batch, "##?."]);
  hear(reloaded, "#???", "0---", batch.name);
  assert.deepEqual(reloaded.outbox.next().acts[0].changes, [[1, "#"]]);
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
  assert.deepEqual([changes.join(), others, board.position.tries], ["0,#,1,#", [], []]);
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
