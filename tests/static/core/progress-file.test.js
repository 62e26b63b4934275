import assert from "node:assert/strict";
import test from "node:test";
import { doneIn, noteDone } from "../../../static/core/saves/lessons.js";
import { exportProgress, importProgress, Refusal } from "../../../static/core/saves/progress-file.js";
import { Draft, draftsOf } from "../../../static/editor/draft.js";
import { withGiven } from "../../../static/editor/sketch.js";
import { FakeStorage, fixture, KEY, migrated, storeOn, Tab, tabAt } from "../helpers.js";

const SAMPLE = fixture("progress-v1.json");

function imported(content, storage = new FakeStorage()) {
  importProgress(storeOn(storage), content);
  return storage;
}

function exportOf(play, ms = 0) {
  const storage = new FakeStorage();
  play(tabAt(ms, storage));
  return exportProgress(storeOn(storage));
}

for (const [sample, entries] of Object.entries({ v1: 4, v2: 4, "2.0": 8 })) {
  test(`a ${sample} file brings all that its browser had`, () => {
    const source = migrated(JSON.parse(fixture(`storage-${sample}.json`)));
    const copy = imported(fixture(`progress-${sample}.json`));
    assert.equal(Object.keys(copy).length, entries);
    assert.equal(exportProgress(storeOn(copy)), exportProgress(storeOn(source)));
  });
}

for (const [form, content] of Object.entries({
  "a byte-order mark": `\ufeff${SAMPLE}`,
  CRLF: SAMPLE.replaceAll("\n", "\r\n"),
  tabs: JSON.stringify(JSON.parse(SAMPLE), null, "\t"),
  "one line": JSON.stringify(JSON.parse(SAMPLE)),
})) {
  test(`a file with ${form} imports the same`, () => {
    assert.deepEqual(imported(content), imported(SAMPLE));
  });
}

for (const [cause, content] of Object.entries({
  empty: " \n",
  foreign: '{"format": "other"}',
  encoding: SAMPLE.replace("nuribou-001", "\ufffd"),
  cut: SAMPLE.slice(0, 400),
  newer: SAMPLE.replace('"version": 1', '"version": 3'),
  entry: SAMPLE.replace('"dark"', '"plaid"'),
})) {
  test(`a file is refused as “${cause}”, and nothing is written`, () => {
    const storage = new FakeStorage();
    assert.throws(
      () => imported(content, storage),
      (error) => error instanceof Refusal && error.reason === cause,
    );
    assert.deepEqual({ ...storage }, {});
  });
}

test("two boards are combined, either way round, and the import says that they differed", () => {
  const files = [exportOf((tab) => tab.play("#0"), 1000), exportOf((tab) => tab.play("#1"), 9000)];
  for (const [first, second] of [files, files.toReversed()]) {
    const storage = imported(first);
    const changes = importProgress(storeOn(storage), second);
    assert.deepEqual(changes, {
      charts: 1,
      boards: 1,
      results: 0,
      drafts: 0,
      courses: 0,
      sets: 0,
      saved: true,
    });
    assert.equal(new Tab(storage).board.marks, "##?.");
  }
});

test("a finish from a file stands against newer marks that never saw it", () => {
  const storage = new FakeStorage();
  tabAt(60_000, storage).play("#1");
  const tab = tabAt(
    62_000,
    imported(
      exportOf((other) => other.solve()),
      storage,
    ),
  );
  assert.deepEqual([tab.board.result.ms, tab.board.marks, tab.summary], [2000, "##..", "finished first"]);
});

test("an earlier finish from a file is the result, the later one is kept, and the import says so", () => {
  const storage = new FakeStorage();
  tabAt(60_000, storage).play("#2 ?2").solve();
  const { results } = importProgress(
    storeOn(storage),
    exportOf((tab) => tab.solve()),
  );
  assert.deepEqual(
    [
      results,
      ...storeOn(storage)
        .read("chart", KEY)
        .results.map(({ ms }) => ms),
    ],
    [1, 2000, 4000],
  );
});

test("a First solve is Local in another browser, and untouched by its own file", () => {
  const storage = new FakeStorage();
  const tab = new Tab(storage).play("#0");
  const file = exportProgress(storeOn(storage));
  assert.equal(new Tab(imported(file)).summary, "playing local restored");
  imported(file, storage);
  assert.equal(tab.tell("refresh").summary, "playing first");
});

test("marks imported into an open First solve make it Local, even older ones", () => {
  const storage = new FakeStorage();
  const tab = tabAt(60_000, storage).play("#0 #1 ?1");
  imported(
    exportOf((other) => other.play("#2")),
    storage,
  );
  assert.equal(tab.tell("refresh").summary, "playing local restored");
});

test("a later visit by link does not take a daily's id away", () => {
  const storage = new FakeStorage();
  const chart = { ...new Tab(storage).board.layout, id: "" };
  const elsewhere = new FakeStorage();
  tabAt(9000, elsewhere, { chart });
  imported(exportProgress(storeOn(elsewhere)), storage);
  assert.equal(storeOn(storage).read("chart", KEY).id, "nuribou-001");
});

test("a draft from a file is listed beside the browser's own", () => {
  const storage = new FakeStorage();
  const draft = new Draft(storeOn(storage), "nanro");
  draft.edit(withGiven(draft.sketch, 0, 7));
  imported(SAMPLE, storage);
  assert.deepEqual(
    draftsOf(storeOn(storage), "nanro")
      .map(({ sketch }) => sketch.givens[0])
      .toSorted(),
    [3, 7],
  );
});

test("lessons done in either browser stay done", () => {
  const [here, there] = [new FakeStorage(), new FakeStorage()];
  noteDone(storeOn(here), "nanro", "what-if/1");
  noteDone(storeOn(there), "nanro", "what-if/2");
  imported(exportProgress(storeOn(there)), here);
  assert.deepEqual([...doneIn(storeOn(here), "nanro")], ["what-if/1", "what-if/2"]);
});
