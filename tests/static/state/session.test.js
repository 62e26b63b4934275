import assert from "node:assert/strict";
import test from "node:test";
import { FakeStorage, KEY, resultOf, sessionOn } from "../helpers.js";

test("a stale session plays on top of the other one's moves", () => {
  const storage = new FakeStorage();
  const [one, other] = [sessionOn(storage), sessionOn(storage)];
  one.play("#0");
  other.play("#1");
  one.play(".2");
  other.travel(-1);
  assert.equal(sessionOn(storage).position.marks, "##??");
});

test("the first result stands against a later finish in another tab", () => {
  const storage = new FakeStorage();
  const [one, other] = [sessionOn(storage), sessionOn(storage)];
  one.finish(resultOf({ ms: 9000 }));
  other.finish(resultOf({ ms: 1000 }));
  assert.deepEqual([other.result.ms, other.clock.ms, other.clock.run], [9000, 9000, "stopped"]);
});

for (const kind of ["clock", "result"]) {
  test(`losing the ${kind} entry does not bring a First solve back`, () => {
    const storage = new FakeStorage();
    const session = sessionOn(storage);
    session.play("#0");
    if (kind === "result") session.finish(resultOf());
    storage[`atlas:${kind}:${KEY}`] = "garbage";
    const { clock, position } = sessionOn(storage);
    assert.deepEqual([clock.state, clock.run, position.marks], ["local", "running", "#???"]);
  });
}

test("storage that is cleared in mid-play is filled again by the next move", () => {
  const storage = new FakeStorage();
  const session = sessionOn(storage);
  session.play("#0");
  for (const name of Object.keys(storage)) storage.removeItem(name);
  session.play("#1");
  assert.equal(sessionOn(storage).position.marks, "##??");
});
