import assert from "node:assert/strict";
import test from "node:test";
import { nameAt } from "../../../static/rooms/names.js";

test("namesakes are numbered, and the nameless are seabirds", () => {
  const room = { people: ["Ada", "", "Ada", "Brant", "Ada"].map((name) => ({ name })) };
  const names = room.people.map((_, seat) => nameAt(room, seat));
  assert.deepEqual(names, ["Ada", "Brant", "Ada 2", "Brant 2", "Ada 3"]);
});
