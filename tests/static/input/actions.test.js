import assert from "node:assert/strict";
import test from "node:test";
import { act, handle } from "../../../static/input/actions.js";

test("an action runs its one handler, and a second is an error", () => {
  const heard = [];
  handle({ undo: (value) => heard.push(value) });
  assert.throws(() => handle({ redo() {} }, { undo() {} }), /“undo” is registered twice/);
  assert.deepEqual([act("undo", 1), act("unknown"), heard], [true, false, [1]]);
});

test("an action that is still at work is not begun again", async () => {
  let begun = 0;
  handle({ slow: async () => begun++ });
  act("slow");
  act("slow");
  await null;
  act("slow");
  assert.equal(begun, 2);
});
