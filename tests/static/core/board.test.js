import assert from "node:assert/strict";
import test from "node:test";
import { Board } from "../../../static/core/board/board.js";
import { suppositions } from "../../../static/core/board/moves.js";
import { nuribou } from "../../../static/games/nuribou.js";
import { CHART, FakeStorage, SAVE, Tab } from "../helpers.js";

test("a board needs no store, checker or attempt", () => {
  const board = new Board(nuribou, CHART);
  board.tap(0, "#");
  board.tap(1, ".");
  board.travel(-1);
  assert.deepEqual([board.marks, board.attempt, board.complete], ["#??.", null, false]);
});

test("a checker alone can call a board complete", () => {
  const checker = (hear) => (question) => hear(question, { complete: question.final, warnings: [] }, null);
  const board = new Board(nuribou, CHART, { checker });
  board.play("#0,1.2");
  assert.deepEqual([board.complete, board.result], [true, null]);
});

test("a stroke shows as it goes, and is one step if released and none if cancelled", () => {
  const board = new Board(nuribou, CHART);
  for (const [end, marks, steps] of [
    ["cancel", "???.", 0],
    ["release", "##?.", 1],
  ]) {
    board.press(0, "#");
    board.extend([1, 3]);
    assert.deepEqual([board.shown.marks, board.marks], ["##?.", "???."]);
    board[end]();
    assert.deepEqual([board.shown.marks, board.history.at], [marks, steps]);
  }
});

test("making a board starts no clock and stores nothing", () => {
  const storage = new FakeStorage();
  const board = new Board(nuribou, CHART, { saving: { store: storage, key: CHART.key }, attempt: {} });
  assert.deepEqual([board.attempt, { ...storage }], [null, {}]);
});

test("a tap reads its save once, and writes it before anything is drawn", () => {
  const storage = new FakeStorage();
  const { board } = new Tab(storage);
  const steps = [];
  for (const method of ["getItem", "setItem"]) {
    Object.defineProperty(storage, method, {
      value(name, text) {
        if (name === SAVE) steps.push(method);
        return FakeStorage.prototype[method].call(storage, name, text);
      },
    });
  }
  board.onChange(() => steps.push("draw"));
  board.tap(0, "#");
  assert.deepEqual(steps, ["getItem", "setItem", "draw"]);
});

test("a stale tab plays on top of the other one's moves", () => {
  const storage = new FakeStorage();
  const [one, other] = [new Tab(storage), new Tab(storage)];
  one.play("#0");
  other.play("#1");
  one.play(".2");
  other.play("undo");
  assert.equal(new Tab(storage).board.marks, "##?.");
});

test("a move that another tab's write has overtaken is put back", () => {
  const storage = new FakeStorage();
  const tab = new Tab(storage);
  const before = storage[SAVE];
  tab.play("#0");
  storage.setItem(SAVE, before);
  tab.tell("refresh");
  assert.equal(new Tab(storage).board.marks, "#??.");
});

test("storage that is cleared in mid-play is filled again by the next move", () => {
  const storage = new FakeStorage();
  const tab = new Tab(storage).play("#0");
  for (const name of Object.keys(storage)) storage.removeItem(name);
  tab.play("#1");
  assert.equal(new Tab(storage).board.marks, "##?.");
});

test("the journal keeps the solve, with its times, whatever is played afterwards", () => {
  const tab = new Tab().play("#2 undo").tell("hint").solve().play("undo .0 restart");
  assert.equal(
    tab.board.save.journal[0].entries,
    "#2@a_89oqgwa undo@a hint@0 #0,1@a .2@a finish@0 undo@0_89oqgxe .0@0_89oqgxo restart@0_89oqgxy ",
  );
});

test("a paused board takes no mark", () => {
  const tab = new Tab().play("#0").tell("pause").play("#1 undo");
  tab.board.tap(2, "#");
  assert.equal(tab.board.marks, "#??.");
});

test("a Try's supposition is its earliest mark that still stands", () => {
  const supposed = (moves) => suppositions(new Tab().play(moves).board.history);
  assert.deepEqual(["try", "try #2 #0", "try #2 ?2 .1 #0", "#0 try #2 try .1", "try try #1"].map(supposed), [
    [-1],
    [2],
    [1],
    [2, 1],
    [-1, 1],
  ]);
});

test("preset marks can be neither changed nor undone", () => {
  const board = new Board(nuribou, CHART, { preset: "#???" });
  board.tap(0, "#");
  assert.deepEqual([board.travel(-1), board.marks], [false, "#??."]);
});
