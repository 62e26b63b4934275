import assert from "node:assert/strict";
import test from "node:test";
import { Draft } from "../../../static/state/draft.js";
import { borderAt } from "../../../static/state/grid.js";
import {
  editing,
  emptySketch,
  regionsOf,
  resized,
  SKETCH_MOVES,
  withBorder,
} from "../../../static/state/sketch.js";
import { FakeStorage, storeOn } from "../helpers.js";

const layout = { width: 3, height: 2, givens: [1, null, "?", null, 2, null], borders: [1, 2, 3, 8] };

test("borders make regions", () => assert.deepEqual(regionsOf(layout), [0, 0, 1, 2, 2, 1]));

test("a border that closes nothing makes no region", () => {
  const sketch = emptySketch(layout);
  assert.deepEqual(regionsOf(withBorder(sketch, borderAt(sketch, 0, "right"), true)), [0, 0, 0, 0, 0, 0]);
});

test("resizing keeps what fits", () => {
  const narrower = resized(layout, { width: 2, height: 3 });
  assert.deepEqual(narrower.givens, [1, null, null, 2, null, null]);
  assert.deepEqual(regionsOf(narrower), [0, 0, 1, 1, 1, 1]);
});

test("the move between any two sketches leads from the one to the other", () => {
  const sketches = [layout, emptySketch(layout), withBorder(layout, 2, false), SKETCH_MOVES.start];
  for (const before of sketches) {
    for (const after of sketches.filter((other) => other !== before))
      assert.deepEqual(SKETCH_MOVES.play(before, editing(before, after)), after);
  }
});

test("a draft can be undone however many edits later, in any tab", () => {
  const storage = new FakeStorage();
  const [one, other] = [0, 1].map(() => new Draft(storeOn(storage), "nanro"));
  one.edit(layout);
  other.edit(emptySketch({ width: 9, height: 9 }));
  for (let border = 0; border < 100; border++) one.edit(withBorder(one.sketch, border, true));
  other.travel(-101);
  assert.deepEqual(one.sketch, layout);
});
