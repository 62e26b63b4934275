import assert from "node:assert/strict";
import test from "node:test";
import { Stroke, withChanges } from "../../../static/core/board/marks.js";

function dragAcross(marks, mark, { given = -1, cycle = false } = {}) {
  const stroke = new Stroke(marks, (cell) => cell === given, 0, mark, cycle);
  for (let cell = 1; cell < marks.length; cell++) stroke.extend(cell);
  return withChanges(marks, stroke.changes);
}

test("the first cell decides between marking and erasing, and the other mark is left alone", () => {
  assert.equal(dragAcross("?.#?", "#"), "#.##");
  assert.equal(dragAcross("#.#?", "#"), "?.??");
});

test("a stroke from a given marks, and no stroke changes a given", () => {
  assert.equal(dragAcross("#??", "#", { given: 0 }), "###");
  assert.equal(dragAcross("###", "#", { given: 1 }), "?#?");
});

test("cycling starts from the selected mode", () => {
  assert.deepEqual(
    [..."?.#"].map((mark) => dragAcross(mark, ".", { cycle: true })),
    [".", "#", "?"],
  );
});
