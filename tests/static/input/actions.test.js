import assert from "node:assert/strict";
import test from "node:test";
import { act, handle } from "../../../static/input/actions.js";

test("an action runs its one handler, and a second is an error", () => {
  const heard = [];
  handle({ undo: (value) => heard.push(value) });
  assert.throws(() => handle({ redo() {} }, { undo() {} }), /“undo” is registered twice/);
  assert.deepEqual([act("undo", 1), act("unknown"), heard], [true, false, [1]]);
});
