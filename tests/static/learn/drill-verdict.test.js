import assert from "node:assert/strict";
import test from "node:test";
import { otherReason, strokeVerdict } from "../../../static/learn/drill-verdict.js";

const stepsBy = (...ids) =>
  ids.map((id) => ({ kind: "step", technique_id: id, technique: id.toUpperCase() }));

function judged(...verdicts) {
  const { verdict, cells } = strokeVerdict(
    verdicts.map((verdict, cell) => ({ verdict, cell, steps: stepsBy("a") })),
  );
  return `${verdict} ${cells}`;
}

test("one wrong mark makes a stroke wrong, wherever it comes", () => {
  assert.equal(judged("wrong", "other", "wrong", "right"), "wrong 0,2");
  assert.equal(judged("right", "other"), "right 0");
  assert.equal(judged("other", "other"), "other 0,1");
});

test("the mark that is explained is the one with the shortest reason", () => {
  const reasons = [[{ kind: "reveal" }], stepsBy("a", "b"), stepsBy("a")];
  assert.equal(strokeVerdict(reasons.map((steps, cell) => ({ verdict: "wrong", cell, steps }))).cell, 2);
});

test("a true mark with another reason is told what comes first", () => {
  const reason = (steps) => otherReason({ id: "a", title: "A" }, steps, "Dark");
  assert.match(reason(stepsBy("b")), /the reason is “B”.*“A” proves/);
  assert.match(reason(stepsBy("b", "c", "a")), /^This rule .* only after 2 other steps. First comes “B”/);
  assert.match(reason(stepsBy("b", "c")), /^“C” .* after 1 other step. First comes “B”/);
  assert.match(reason([{ kind: "reveal" }]), /no short reason/);
});
