import assert from "node:assert/strict";
import { test } from "node:test";
import {
  fragmentIn,
  fragmentOf,
  isShowing,
  marksIn,
  showSent,
} from "../../../static/core/board/position-link.js";
import { KEY, seeded, Tab } from "../helpers.js";

test("a position of any size comes back from a pasted address", () => {
  const random = seeded(1);
  for (const cells of [1, 2, 3, 4, 25, 900]) {
    const marks = Array.from({ length: cells - 1 }, () => random.pick("#.?")).join("");
    const text = `See https://example.org/nanro/7${fragmentOf(KEY, `${marks}#`)}.`;
    assert.equal(marksIn(fragmentIn(text), KEY, cells), `${marks}#`);
  }
  assert.equal(fragmentOf(KEY, "????"), "");
});

test("a position that is cut short, altered or another puzzle’s is refused", () => {
  const fragment = fragmentOf(KEY, "#.??");
  for (let at = "#marks=".length; at < fragment.length; at++) {
    assert.equal(marksIn(fragment.slice(0, at), KEY, 4), null);
    for (const sign of ["1", "z", "_"].filter((other) => other !== fragment[at]))
      assert.equal(marksIn(fragment.slice(0, at) + sign + fragment.slice(at + 1), KEY, 4), null);
  }
  assert.equal(marksIn(fragment, "nuribou/2/2/2i", 4), null);
});

test("showing a position is help, and one Undo brings back the player’s own with its Try", () => {
  const tab = new Tab().play(".0 try #2").tell("pause");
  const own = tab.board.position;
  showSent(tab.board, "?#??");
  assert.ok(isShowing(tab.board, "?#??"));
  assert.deepEqual(tab.play("undo").board.position, own);
  assert.match(tab.summary, /^playing assisted/);
});

test("a position that finishes the chart finishes it with help", () => {
  const tab = new Tab();
  showSent(tab.board, "##.?");
  assert.equal(tab.judge().board.result.state, "assisted");
});

test("a position changes no result", () => {
  const tab = new Tab().solve();
  const { result } = tab.board;
  showSent(tab.board, ".???");
  assert.deepEqual(
    [tab.summary, tab.board.result, tab.board.save.helped],
    ["finished practice", result, false],
  );
});
