import assert from "node:assert/strict";
import test from "node:test";
import { typed } from "../../../static/editor/numbering.js";

for (const [before, keys, most, expected] of [
  [1, "12", 36, 12],
  [1, "10", 36, 10],
  [null, "23", 36, 3],
  [null, "20", 36, 20],
  [null, "3>>", 36, 23],
  [null, "123", 900, 3],
  [null, "12", 6, 2],
  [null, "10", 6, 1],
  [5, "0", 36, null],
  [null, "?4", 36, 4],
]) {
  test(`typing ${keys} over ${before} with room for ${most} gives ${expected}`, () =>
    assert.equal(
      [...keys].reduce((given, key, index) => typed(given, key, index > 0, most), before),
      expected,
    ));
}
