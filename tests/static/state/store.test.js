import assert from "node:assert/strict";
import test from "node:test";
import { beginHistory, record } from "../../../static/state/history.js";
import { emptyPosition } from "../../../static/state/moves.js";
import { Store } from "../../../static/state/store.js";
import { CHART, FakeStorage, KEY, resultOf, sessionOn, sizeOf, storeOn } from "../helpers.js";

const NAME = `atlas:result:${KEY}`;
const stored = (fields) => JSON.stringify({ version: 1, ...resultOf(fields) });

for (const text of [
  "",
  "null",
  "[]",
  "{",
  stored({ ms: -1 }),
  stored({ marks: "#" }),
  stored({ state: "best" }),
]) {
  test(`${text.slice(0, 60)} is set aside before its place is used`, () => {
    const storage = new FakeStorage({ [NAME]: text, [`atlas:aside:1:${NAME}`]: "earlier" });
    const store = storeOn(storage);
    assert.ok(store.write("result", KEY, resultOf()));
    assert.equal(store.trouble, "damaged");
    assert.deepEqual(Object.values(storage).sort(), ["earlier", text, stored()].sort());
  });
}

test("what cannot be set aside for lack of room stays where it is", () => {
  const entries = { [NAME]: "x".repeat(500) };
  const storage = new FakeStorage(entries, 600);
  const store = storeOn(storage);
  assert.equal(store.write("result", KEY, resultOf()), false);
  assert.deepEqual(store.read("result", KEY), resultOf());
  assert.deepEqual({ ...storage }, entries);
});

test("blocked storage keeps entries in memory", () => {
  const store = new Store(() => assert.fail("blocked"));
  store.write("result", KEY, resultOf());
  assert.deepEqual([store.trouble, store.keys("result")], ["blocked", [KEY]]);
});

test("a board whose moves do not replay is damaged", () => {
  const storage = new FakeStorage();
  sessionOn(storage).play("#0");
  storage[`atlas:board:${KEY}`] = storage[`atlas:board:${KEY}`].replace("#0", "#9");
  const store = storeOn(storage);
  assert.deepEqual([store.read("board", KEY), store.trouble], [null, "damaged"]);
});

test("192 finished 8×8 charts with full histories take under half of a 5 million character quota", () => {
  let history = beginHistory(emptyPosition(64));
  for (let move = 0; move < 3000; move++) history = record(history, move < 9 ? "try" : "#40,41,42,43,44");
  const storage = new FakeStorage();
  const chart = { ...CHART, key: `nanro/8/8/${"x".repeat(70)}`, givens: Array(64).fill(null) };
  sessionOn(storage, 0, chart).finish(resultOf({ marks: "#".repeat(64), receipt: "r".repeat(400) }));
  storeOn(storage).write("board", chart.key, { history, ms: 1e7, movedAt: 2e12 });
  assert.equal(Object.keys(storage).length, 4);
  assert.ok(192 * sizeOf(storage) < 2_500_000, `${192 * sizeOf(storage)}`);
});
