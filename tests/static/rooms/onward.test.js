import assert from "node:assert/strict";
import { test } from "node:test";
import { NO_RESULT, NO_SAVE } from "../../../static/core/saves/save.js";
import { suggestion } from "../../../static/rooms/suggesting.js";
import { BoardKeeper } from "../../../static/rooms/unsent.js";
import { FakeStorage } from "../helpers.js";

const helped = (id) => ({ ...NO_SAVE, id, helped: true });

test("a room is offered the next chart of its grade whose answer the player has not seen", () => {
  const saves = [helped("nanro-002"), { ...NO_SAVE, id: "nanro-004", results: [NO_RESULT] }];
  assert.deepEqual(suggestion("110111", saves, { id: "nanro-002", grade: "medium" }), {
    number: 5,
    grade: "medium",
  });
  assert.deepEqual(suggestion("110111", saves, { id: "", grade: "" }), { number: 3, grade: "easy" });
  assert.equal(suggestion("0", [helped("nanro-001")], { id: "nanro-001", grade: "easy" }), null);
});

test("unsent moves are taken up only in their own round, and are dropped after it", () => {
  for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(globalThis, name, { value: new FakeStorage(), configurable: true });
  const kept = (sender, room) => ({ room, runs: [{ sender, first: 0, acts: [{ do: "hint" }] }] });
  const senders = (room, round) => new BoardKeeper(room, round).load()?.runs.map(({ sender }) => sender);
  new BoardKeeper("b", 0).keep(kept("elsewhere", { round: 0 }), true);
  new BoardKeeper("a", 0).keep(kept("released", {}), true);
  new BoardKeeper("a", 2).keep(kept("ahead", { round: 2 }), true);
  assert.deepEqual(senders("a", 0), ["released"]);
  assert.equal(senders("a", 1), undefined);
  assert.equal(senders("a", 0), undefined);
  assert.deepEqual(new Set(senders("a", 2)), new Set(["ahead"]));
  assert.deepEqual(senders("b", 0), ["elsewhere", "elsewhere"], "the note, and the tab’s copy");
});
