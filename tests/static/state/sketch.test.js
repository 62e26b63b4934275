import assert from "node:assert/strict";
import test from "node:test";
import { Draft, draftsOf, newDraft } from "../../../static/state/draft.js";
import { merge } from "../../../static/state/formats.js";
import { borderAt } from "../../../static/state/grid.js";
import { grown, mirrored, resized, rotated } from "../../../static/state/reshaping.js";
import { editing, emptySketch, SKETCH_MOVES, withBorder } from "../../../static/state/sketch.js";
import { painted, regionsOf } from "../../../static/state/sketching.js";
import { FakeStorage, storeOn } from "../helpers.js";

const layout = {
  width: 3,
  height: 2,
  givens: [1, null, "?", null, 2, null],
  borders: [1, 2, 3, 8],
  answer: "#.??##",
};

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

test("a quarter turn and a mirror carry the givens, the borders and the answer", () => {
  const turned = rotated(layout);
  assert.deepEqual([turned.givens, turned.answer], [[null, 1, 2, null, null, "?"], "?##.#?"]);
  assert.deepEqual(regionsOf(turned), [0, 1, 0, 1, 2, 2]);
  assert.deepEqual(rotated(rotated(rotated(turned))), layout);
  assert.equal(mirrored(layout).answer, "?.###?");
  assert.deepEqual(mirrored(mirrored(layout)), layout);
});

test("a line added on any side stretches the regions, and taking it away restores the sketch", () => {
  for (const side of ["up", "right", "down", "left"]) {
    const larger = grown(layout, side, 1);
    assert.equal(new Set(regionsOf(larger)).size, 3);
    assert.deepEqual(grown(larger, side, -1), layout);
  }
  assert.equal(grown(layout, "left", 1).answer, "?#.???##");
  assert.equal(grown(layout, "up", -1).answer, "?##");
});

test("painting over a given takes it away, and leaves the others", () => {
  const { givens, answer } = painted(layout, "#.#?##", "?.####");
  assert.deepEqual([givens, answer], [[null, null, "?", null, 2, null], "?.?###"]);
});

test("drafts are listed from the first, and a removed one comes back only if it is edited", () => {
  const store = storeOn(new FakeStorage());
  const titles = () => draftsOf(store, "nanro").map(({ label }) => label.title);
  for (const title of ["One", "Two"]) newDraft(store, "nanro").relabel({ title });
  const [first] = draftsOf(store, "nanro");
  assert.deepEqual([first.key, titles(), draftsOf(store, "nuribou")], ["nanro", ["One", "Two"], []]);
  first.remove();
  assert.deepEqual(titles(), ["Two"]);
  first.edit(layout);
  assert.deepEqual(titles(), ["One", "Two"]);
});

test("a title given on one device and an edit made on another both stand", () => {
  const stores = [0, 1].map(() => storeOn(new FakeStorage()));
  new Draft(stores[0], "nanro").relabel({ title: "Reef" });
  new Draft(stores[1], "nanro").edit(layout);
  const sides = stores.map((store) => store.read("draft", "nanro"));
  assert.deepEqual(merge("draft", ...sides), merge("draft", ...sides.toReversed()));
  stores[0].set("draft", "nanro", merge("draft", ...sides));
  const draft = new Draft(stores[0], "nanro");
  assert.deepEqual([draft.label.title, draft.sketch], ["Reef", layout]);
});

test("first drafts that were begun apart are both listed once they meet, even if one was removed", () => {
  const stores = [0, 1].map(() => storeOn(new FakeStorage()));
  const drafts = stores.map((store) => newDraft(store, "nanro"));
  drafts[0].edit(layout);
  drafts[1].edit(mirrored(layout));
  drafts[1].remove();
  stores[1].set("draft", "nanro", merge("draft", ...stores.map((store) => store.read("draft", "nanro"))));
  assert.deepEqual([drafts[1].separate(), drafts[1].separate()], [true, false]);
  const answers = draftsOf(stores[1], "nanro").map(({ sketch }) => sketch.answer);
  assert.deepEqual(answers.sort(), [layout.answer, mirrored(layout).answer].sort());
});

for (const titles of [
  ["Alpha", "Beta"],
  ["Alpha", ""],
  ["", "Beta"],
])
  for (const isTitledFirst of [true, false])
    test(`first drafts called ${JSON.stringify(titles)} keep their own titles when they meet`, (t) => {
      t.mock.timers.enable({ apis: ["Date"], now: 1e12 });
      const stores = [0, 1].map(() => storeOn(new FakeStorage()));
      const sketches = [layout, mirrored(layout)];
      stores.forEach((store, side) => {
        const draft = newDraft(store, "nanro");
        const steps = [
          () => draft.edit(sketches[side]),
          () => titles[side] && draft.relabel({ title: titles[side] }),
        ];
        for (const step of isTitledFirst ? steps.toReversed() : steps) step();
        t.mock.timers.tick(1000);
      });
      const [store] = stores;
      store.set("draft", "nanro", merge("draft", ...stores.map((side) => side.read("draft", "nanro"))));
      const top = new Draft(store, "nanro");
      const listed = () => draftsOf(store, "nanro").map(({ label, sketch }) => [label.title, sketch]);
      assert.ok(top.forked && top.separate());
      assert.deepEqual(
        listed(),
        [1, 0].map((side) => [titles[side], sketches[side]]),
      );

      top.edit(rotated(layout));
      assert.deepEqual([top.forked, top.label.title], [false, titles[1]]);
      stores[1].set("draft", "nanro", store.read("draft", "nanro"));
      for (const side of [0, 1]) new Draft(stores[side], "nanro").edit(sketches[side]);
      store.set("draft", "nanro", merge("draft", ...stores.map((side) => side.read("draft", "nanro"))));
      assert.deepEqual([top.forked, top.separate(), top.label.title], [true, false, titles[1]]);
      top.relabel({ title: "Gamma" });
      assert.deepEqual(
        listed().map(([title]) => title),
        ["Gamma", titles[0]],
      );
    });
