import assert from "node:assert/strict";
import test from "node:test";
import { isoWeek } from "../../../static/core/dates.js";

test("a week runs from Monday, and belongs to the year of its Thursday", () => {
  const dates = ["2026-12-27", "2026-12-28", "2027-01-03", "2027-01-04", "2029-12-31"];
  assert.deepEqual(dates.map(isoWeek), ["2026-W52", "2026-W53", "2026-W53", "2027-W01", "2030-W01"]);
});
