import assert from "node:assert/strict";
import test from "node:test";
import { migrate } from "../../../static/core/saves/migration.js";
import { NO_SAVE } from "../../../static/core/saves/save.js";
import { Store } from "../../../static/core/saves/store.js";
import { Draft, draftsOf } from "../../../static/editor/draft.js";
import {
  FakeStorage,
  fixture,
  KEY,
  linked,
  migrated,
  resultOf,
  SAVE,
  sizeOf,
  storeOn,
  Tab,
  tabAt,
} from "../helpers.js";

const QUOTA = 5_000_000;
const FINISHED = { ...NO_SAVE, results: [resultOf()] };
const stored = (fields) => JSON.stringify({ version: 2, results: [resultOf(fields)] });

function write(store, key, save) {
  store.read("chart", key);
  store.set("chart", key, save);
  return store.flush();
}

for (const text of [
  "",
  "null",
  "[]",
  "{",
  stored({ ms: -1 }),
  stored({ marks: "#" }),
  stored({ state: "best" }),
  '{"version":2,"journal":[{"entries":"#0@","ms":0,"movedAt":0}]}',
]) {
  test(`${text.slice(0, 60)} is set aside before its place is used`, () => {
    const storage = new FakeStorage({ [SAVE]: text, [`atlas:aside:1:${SAVE}`]: "earlier" });
    const store = storeOn(storage);
    assert.ok(write(store, KEY, FINISHED));
    assert.equal(store.trouble, "damaged");
    assert.deepEqual([storage[`atlas:aside:1:${SAVE}`], storage[`atlas:aside:2:${SAVE}`]], ["earlier", text]);
    assert.deepEqual(storeOn(storage).read("chart", KEY), FINISHED);
  });
}

test("what cannot be set aside for lack of room stays where it is, until there is room", () => {
  const entries = { [SAVE]: "x".repeat(500) };
  const storage = new FakeStorage(entries, sizeOf(entries));
  const store = storeOn(storage);
  assert.equal(write(store, KEY, FINISHED), false);
  assert.deepEqual([store.trouble, store.read("chart", KEY), { ...storage }], ["full", FINISHED, entries]);
  storage.limitTo(QUOTA);
  assert.deepEqual([store.flush(), store.trouble, Object.keys(storage).length], [true, "damaged", 2]);
});

test("blocked storage keeps entries in memory", () => {
  const store = new Store(() => assert.fail("blocked"));
  write(store, KEY, FINISHED);
  assert.deepEqual([store.trouble, store.all("chart")], ["blocked", [[KEY, FINISHED]]]);
});

test("a save from a newer version is played on in memory and left untouched", () => {
  const storage = new FakeStorage({ [SAVE]: '{"version":3}' });
  const { board, store } = new Tab(storage).solve();
  assert.deepEqual([board.complete, store.trouble, storage[SAVE]], [true, "newer", '{"version":3}']);
});

test("a result reached while storage was full is written as soon as there is room", () => {
  const storage = new FakeStorage({}, 0);
  const tab = new Tab(storage).solve();
  assert.equal(tab.store.trouble, "full");
  storage.limitTo(QUOTA);
  assert.equal(tab.tell("tick").store.trouble, null);
  assert.deepEqual(storeOn(storage).read("chart", KEY), tab.board.save);
});

/** An 8×8 that took 70 moves and five minutes, under a key as long as a Nanro's. */
function longSolve() {
  const tab = new Tab(undefined, {
    chart: { ...linked("nuribou/8/8/z"), id: "nuribou-2027-01-31", grade: "medium" },
  });
  for (const move of [
    "#10",
    "undo",
    "#20",
    "?20",
    "#30",
    "undo",
    ...Array.from({ length: 64 }, (_, cell) => `.${cell}`),
  ]) {
    tab.time.ms += 3300;
    tab.play(move);
  }
  return tab.judge(() => true).board.save;
}

const keyOf = (chart) => `nuribou/8/8/${`${chart}`.padStart(60, "x")}`;

function filledWith(charts, receipt) {
  const solve = longSolve();
  const storage = new FakeStorage({}, QUOTA);
  const store = storeOn(storage);
  for (let chart = 0; chart < charts; chart++) {
    assert.ok(
      write(store, keyOf(chart), {
        ...solve,
        results: [{ ...solve.results[0], receipt, finishedAt: 1e12 + chart }],
      }),
    );
  }
  return { solve, storage, saves: new Map(storeOn(storage).all("chart")) };
}

test("5,000 finished 8×8 charts fit with every journal whole, if need be at the cost of expired receipts", () => {
  const { solve, saves } = filledWith(5000, "r".repeat(300));
  assert.equal(saves.size, 5000);
  for (const { journal } of saves.values()) assert.deepEqual(journal, solve.journal);
});

test("beyond that the oldest journals are folded, and keep their marks and results", () => {
  const { solve, storage, saves } = filledWith(6500, "");
  const whole = Array.from({ length: 6500 }, (_, chart) =>
    saves.get(keyOf(chart)).journal[0].entries.includes("finish"),
  );
  assert.deepEqual(whole, whole.toSorted());
  assert.ok(whole.indexOf(true) > 0);
  const { board } = tabAt(0, storage, { chart: linked(keyOf(0)) });
  assert.deepEqual(
    [board.marks, board.complete, board.result.ms],
    [".".repeat(64), true, solve.results[0].ms],
  );
});

for (const version of [1, 2]) {
  test(`storage of version ${version} opens whole`, () => {
    const storage = migrated(JSON.parse(fixture(`storage-v${version}.json`)));
    const { board: begun, store } = new Tab(storage, { chart: linked("nanro/5/5/2vao4am9k22l234m4g") });
    const { marks, tries } = begun.position;
    assert.deepEqual(
      [marks.slice(0, 12), tries.length, begun.attempt.clock.state],
      [".???#????#??", 1, "assisted"],
    );
    assert.ok(begun.attempt.clock.ms >= 2000);
    assert.ok(begun.travel(1) && begun.marks[11] === "#");
    const { id, results } = store.read("chart", "nuribou/4/4/h1p4g3");
    assert.deepEqual(
      [id, results[0].state, results[0].rank, results[0].marks],
      ["nuribou-001", "first", 1, "##.#..#.#.#.#.#."],
    );
    const { positions, at } = new Draft(store, "nanro").history;
    assert.deepEqual([at, positions[2].givens[0], positions[2].borders], [2, 3, [0]]);
    assert.deepEqual([store.read("settings").theme, store.trouble], ["dark", null]);
  });
}

test("storage with notes, a titled draft and a set's maker and player opens whole", () => {
  const storage = migrated(JSON.parse(fixture("storage-2.0.json")));
  const { board, store } = new Tab(storage, { chart: linked("nanro/3/3/a03g3g1l") });
  const { marks, tries, notes } = board.position;
  assert.deepEqual([marks, tries.length], ["????#??#?", 1]);
  assert.deepEqual(notes, { r2x2: 1, r2x3: 1, c0: 2, t1x5: 1 });
  assert.equal(store.read("chart", "nuribou/4/4/h1p4g3").results[0].rank, 1);
  const [{ notes: credit }] = draftsOf(store, "nanro");
  assert.deepEqual([credit.title, credit.author], ["Reef", "Zoë"]);
  assert.deepEqual(
    [store.read("maker", "7ff7dfb3a3f7aca3").title, store.read("settings").sounds],
    ["Club", true],
  );
  const players = new Store(() => storage, "atlas:player:d81b2dfeea1ad8e4:");
  assert.deepEqual([players.all("chart").length, players.trouble, store.trouble], [1, null, null]);
});

const version1Board = (moves, movedAt) =>
  JSON.stringify({
    version: 1,
    base: { marks: "????", tries: [], notes: {} },
    moves,
    at: moves.split(" ").length,
    ms: 0,
    movedAt,
  });

test("version 1 is migrated once, and adds its moves to whatever is there", () => {
  const storage = migrated({ [`atlas:board:${KEY}`]: version1Board("#0", 1) });
  assert.deepEqual(Object.keys(storage), [SAVE]);
  new Tab(storage).play("#1");
  const again = migrated({ ...storage, [`atlas:board:${KEY}`]: version1Board("#0 .2", 9e12) });
  assert.equal(new Tab(again).board.marks, "##..");
});

test("however full storage is, migrating loses nothing", () => {
  const entries = JSON.parse(fixture("storage-v1.json"));
  const progressIn = (store) => ["chart", "attempt", "draft"].map((kind) => store.all(kind).sort());
  const whole = progressIn(storeOn(migrated(entries)));
  for (let quota = 0; quota < 2 * sizeOf(entries); quota += 50) {
    const storage = new FakeStorage(entries, Math.max(quota, sizeOf(entries)));
    const store = storeOn(storage);
    migrate(store);
    assert.deepEqual(progressIn(store), whole);
    assert.deepEqual(progressIn(storeOn(migrated({ ...storage }))), whole);
  }
});

test("what takes more room once migrated stays as it was until there is room", () => {
  const entries = { [`atlas:visit:${KEY}`]: '{"version":1,"id":"a","grade":"b","openedAt":1}' };
  const storage = new FakeStorage(entries, sizeOf(entries));
  const store = storeOn(storage);
  migrate(store);
  assert.deepEqual([{ ...storage }, store.read("chart", KEY).id, store.trouble], [entries, "a", "full"]);
});

test("a version 1 board whose moves do not replay is set aside", () => {
  const [name, text] = [`atlas:board:${KEY}`, version1Board("#9", 1)];
  const storage = new FakeStorage({ [name]: text });
  const store = storeOn(storage);
  migrate(store);
  assert.deepEqual([{ ...storage }, store.trouble], [{ [`atlas:aside:1:${name}`]: text }, "damaged"]);
});
