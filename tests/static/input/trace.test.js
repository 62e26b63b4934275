import assert from "node:assert/strict";
import test from "node:test";
import { Trace } from "../../../static/input/trace.js";

function entered(...points) {
  const [start, ...rest] = points.map(([x, y]) => ({ x, y }));
  const trace = new Trace(start);
  return rest
    .flatMap((point) => trace.to(point))
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
}

test("a jump skips no square", () => assert.equal(entered([0.5, 0.5], [0.5, 3.5]), "0,1 0,2 0,3"));

test("a drift into the next row is forgiven", () => {
  assert.equal(entered([0.5, 0.9], [1.5, 1.25], [3.5, 1.3]), "1,0 2,0 3,0");
});

test("a real turn is followed", () => assert.equal(entered([0.5, 0.5], [1.5, 0.5], [1.5, 1.5]), "1,0 1,1"));
