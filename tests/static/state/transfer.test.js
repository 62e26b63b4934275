import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { exportProgress, importProgress, Refusal } from "../../../static/state/transfer.js";
import { FakeStorage, KEY, resultOf, sessionOn, storeOn } from "../helpers.js";

const SAMPLE = readFileSync(new URL("../fixtures/progress-v1.json", import.meta.url), "utf8");

async function imported(content, storage = new FakeStorage()) {
  await importProgress(storeOn(storage), new Blob([content]));
  return storage;
}

function exportOf(play, ms = 0) {
  const storage = new FakeStorage();
  play(sessionOn(storage, ms));
  return exportProgress(storeOn(storage));
}

test("a version 1 file comes back whole", async () => {
  assert.deepEqual(JSON.parse(exportProgress(storeOn(await imported(SAMPLE)))), JSON.parse(SAMPLE));
});

for (const [form, content] of Object.entries({
  "a byte-order mark": `\ufeff${SAMPLE}`,
  CRLF: SAMPLE.replaceAll("\n", "\r\n"),
  tabs: JSON.stringify(JSON.parse(SAMPLE), null, "\t"),
  "one line": JSON.stringify(JSON.parse(SAMPLE)),
  "UTF-16": Buffer.from(`\ufeff${SAMPLE}`, "utf16le"),
  "big-endian UTF-16": Buffer.from(`\ufeff${SAMPLE}`, "utf16le").swap16(),
})) {
  test(`a file with ${form} imports the same`, async () => {
    assert.deepEqual(await imported(content), await imported(SAMPLE));
  });
}

for (const [cause, content] of Object.entries({
  "is empty": " \n",
  "is not a Puzzle Atlas": '{"format": "other"}',
  "is not a progress file": new Uint8Array([0x89, 0x50, 0x4e, 0x47]),
  "cut short": SAMPLE.slice(0, 400),
  "newer version": SAMPLE.replace('"version": 1', '"version": 2'),
  "damaged at the entry “settings:”": SAMPLE.replace('"dark"', '"plaid"'),
})) {
  test(`a file that ${cause} is refused, and nothing is written`, async () => {
    const storage = new FakeStorage();
    await assert.rejects(
      imported(content, storage),
      (error) => error instanceof Refusal && error.message.includes(cause),
    );
    assert.deepEqual({ ...storage }, {});
  });
}

test("the board with the later move wins, either way round", async () => {
  const files = [
    exportOf((session) => session.play("#0"), 1000),
    exportOf((session) => session.play("#1"), 9000),
  ];
  for (const [first, second] of [files, files.toReversed()]) {
    assert.equal(sessionOn(await imported(second, await imported(first))).position.marks, "?#??");
  }
});

test("a result arrives beside newer marks, which become Practice", async () => {
  const storage = new FakeStorage();
  sessionOn(storage, 60_000).play("#1");
  const session = sessionOn(
    await imported(
      exportOf((other) => other.finish(resultOf())),
      storage,
    ),
    61_000,
  );
  assert.deepEqual(
    [session.result, session.position.marks, session.clock.state],
    [resultOf(), "?#??", "practice"],
  );
});

test("a result is not replaced by one that is no earlier", async () => {
  const storage = new FakeStorage();
  sessionOn(storage).finish(resultOf({ ms: 9000 }));
  await imported(
    exportOf((session) => session.finish(resultOf({ ms: 1000 }))),
    storage,
  );
  assert.equal(storeOn(storage).read("result", KEY).ms, 9000);
});

test("a First solve is Local in another browser, and untouched by its own file", async () => {
  const storage = new FakeStorage();
  sessionOn(storage).tell({ type: "ticket", ticket: "T" });
  const file = exportProgress(storeOn(storage));
  assert.equal(storeOn(await imported(file)).read("clock", KEY).state, "local");
  assert.equal(storeOn(await imported(file, storage)).read("clock", KEY).ticket, "T");
});

test("an earlier finish from a file is the first result, and the later one is set aside", async () => {
  const storage = new FakeStorage();
  sessionOn(storage).finish(resultOf({ ms: 9000 }));
  await imported(
    exportOf((session) => session.finish(resultOf({ ms: 1000, finishedAt: 1 }))),
    storage,
  );
  assert.equal(sessionOn(storage).result.ms, 1000);
  assert.equal(JSON.parse(storage[`atlas:aside:1:atlas:result:${KEY}`]).ms, 9000);
});
