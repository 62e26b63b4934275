import assert from "node:assert/strict";
import test from "node:test";
import {
  borderAt,
  emptySketch,
  regionsOf,
  resized,
  sketchOf,
  withBorder,
} from "../../../static/state/sketch.js";

const layout = { width: 3, height: 2, givens: [1, null, "?", null, 2, null], regions: [0, 0, 1, 2, 2, 1] };

test("regions become borders and come back", () =>
  assert.deepEqual(regionsOf(sketchOf(layout)), layout.regions));

test("a border that closes nothing makes no region", () => {
  const sketch = emptySketch(layout);
  assert.deepEqual(regionsOf(withBorder(sketch, borderAt(sketch, 0, "right"), true)), [0, 0, 0, 0, 0, 0]);
});

test("resizing keeps what fits", () => {
  const narrower = resized(sketchOf(layout), { width: 2, height: 3 });
  assert.deepEqual(narrower.givens, [1, null, null, 2, null, null]);
  assert.deepEqual(regionsOf(narrower), [0, 0, 1, 1, 1, 1]);
});
