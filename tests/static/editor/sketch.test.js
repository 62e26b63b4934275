import assert from "node:assert/strict";
import test from "node:test";
import { borderAt } from "../../../static/core/board/grid.js";
import { merge } from "../../../static/core/saves/formats.js";
import { Draft, draftsOf, newDraft } from "../../../static/editor/draft.js";
import { grown, mirrored, resized, rotated } from "../../../static/editor/sizing.js";
import {
  editing,
  emptySketch,
  painted,
  regionsOf,
  SKETCH_MOVES,
  withBorder,
  withGiven,
} from "../../../static/editor/sketch.js";
import { FakeStorage, fixture, storeOn } from "../helpers.js";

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

const listedIn = (store) => draftsOf(store, "nanro").map(({ notes, sketch }) => [notes.title, sketch.answer]);

function meet(stores) {
  for (const [key] of stores.flatMap((store) => store.all("draft"))) {
    const merged = merge("draft", ...stores.map((store) => store.read("draft", key)));
    for (const store of stores) store.set("draft", key, merged);
  }
}

test("a removed draft comes back only if it is edited, and one that never held anything is not listed", () => {
  const store = storeOn(new FakeStorage());
  const draft = newDraft(store, "nanro");
  draft.begin(emptySketch(layout), { author: "Ada" });
  assert.deepEqual(listedIn(store), []);
  for (const title of ["R", "Rex", "Reef 海🌊"]) draft.note({ title });
  assert.deepEqual([listedIn(store), draftsOf(store, "nuribou")], [[["Reef 海🌊", "??????"]], []]);
  draft.remove();
  assert.deepEqual(listedIn(store), []);
  draft.edit(layout);
  assert.deepEqual(listedIn(store), [["Reef 海🌊", layout.answer]]);
});

test("a draft that was opened over another has nothing of it to undo to, and a title is no Undo step", () => {
  const draft = newDraft(storeOn(new FakeStorage()), "nanro");
  draft.begin(layout, { author: "Bo", earlier: "nanro" });
  draft.edit(mirrored(layout));
  draft.note({ title: "Reef" });
  for (const _ of [1, 2]) draft.travel(-1);
  assert.deepEqual([draft.sketch, draft.notes.title, draft.justOpened], [layout, "Reef", true]);
});

for (let seed = 1; seed <= 20; seed++)
  test(`whatever each device last made of a draft is listed on all once they meet (seed ${seed})`, () => {
    let state = seed;
    const below = (count) => {
      state = (state * 48271) % 2147483647;
      return state % count;
    };
    const stores = [0, 1, 2].map(() => storeOn(new FakeStorage()));
    new Draft(stores[0], "nanro").begin(layout, { title: "Reef" });
    meet(stores.slice(0, 2));
    meet(stores.slice(1));
    const drafts = stores.map((store) => new Draft(store, "nanro"));
    const look = ({ notes, sketch }) => JSON.stringify([notes.title, sketch]);
    for (let round = 0; round < 4; round++) {
      drafts.forEach((draft, device) => {
        const steps = [
          () => draft.edit(withGiven(draft.sketch, below(6), 10 * round + device + 3)),
          () => draft.note({ title: `Reef ${round}${device}` }),
        ];
        steps[below(2)]();
        if (below(3) === 0) draft.travel(-1);
      });
      const made = drafts.map(look);
      for (const left of [below(3), 0, 1, 0]) meet(stores.filter((_, device) => device !== left));
      meet([stores[0], stores[2]]);
      assert.deepEqual(drafts.map(look), made);
      for (const store of stores)
        assert.deepEqual(draftsOf(store, "nanro").map(look).sort(), made.toSorted());
    }
    const { id } = drafts[1];
    drafts[1].remove();
    assert.deepEqual([new Draft(stores[1], id).removed, draftsOf(stores[1], "nanro").length], [true, 2]);
  });

test("release 2's drafts keep their titles, whether joined, copied, removed or still apart", () => {
  const store = storeOn(new FakeStorage(JSON.parse(fixture("drafts-v2.json"))));
  const givens = (game) =>
    draftsOf(store, game).map(({ notes, sketch }) => [notes.title, notes.author, sketch.givens.join("")]);
  assert.deepEqual(givens("nanro"), [
    ["Beta", "Bo", "23"],
    ["Alpha", "Ada", "1"],
    ["Only a title", "", ""],
  ]);
  assert.deepEqual(givens("nuribou").sort(), [
    ["Alpha", "Ada", "1"],
    ["Beta", "Bo", "2"],
  ]);
  draftsOf(store, "nanro")[0].travel(-1);
  assert.deepEqual(givens("nanro")[0], ["Beta", "Bo", "2"]);
});
