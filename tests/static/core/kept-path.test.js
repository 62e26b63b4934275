import assert from "node:assert/strict";
import { test } from "node:test";
import { KeptPath } from "../../../static/core/board/kept-path.js";
import { findingsOf, slowestOf } from "../../../static/learn/study.js";

const step = (technique_id, grade, marks, groundwork = []) => ({
  technique_id,
  grade,
  groundwork,
  marks: Object.entries(marks).map(([column, mark]) => ({ cell: [0, Number(column)], mark })),
});
const layout = { width: 5, height: 1, givens: [3, null, null, null, null] };
const skipped = step("full", "easy", { 3: "blank" });
const steps = [step("a", "easy", { 1: "filled", 3: "blank" }, [skipped]), step("b", "hard", { 2: "filled" })];
const path = new KeptPath({ layout, steps });

test("a wrong mark comes first, even on a cell that no step marks", () => {
  const { kind, because } = path.hint("#.??#");
  assert.deepEqual([kind, `${because}`], ["mistake", "0,1,0,4"]);
  assert.equal(path.lastSound(["#????", "##??.", "##??#", "#.???"]), 1);
});

test("the hint is the first step still to make, on the board that it was found on", () => {
  assert.deepEqual(path.hint("#????"), steps[0]);
  assert.deepEqual(path.hint("#?#??"), { ...steps[0], shownOn: "#????" });
  assert.deepEqual(path.hint("##???"), { ...steps[1], shownOn: "##?.?" });
});

test("a cell is explained by the step that marks it, or else is blank", () => {
  assert.equal(path.explanation("#????", 2).steps[0].technique_id, "b");
  assert.deepEqual(path.explanation("#????", 4).steps[0].marks, [{ cell: [0, 4], mark: "blank" }]);
});

test("a solve's pauses are put down to the steps that its moves made", () => {
  const frames = [[], [4], [1], [2], [3]].map((changed, index) => ({ changed, thought: 1000 * index }));
  const findings = findingsOf({ layout, steps }, frames);
  assert.deepEqual(findings, { effort: 5.5, pauses: { a: [2000, 1], b: [3000, 1] } });
  assert.equal(slowestOf([findings]), "");
  assert.equal(slowestOf(Array(4).fill(findings)), "b");
});
