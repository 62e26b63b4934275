import assert from "node:assert/strict";
import { test } from "node:test";
import { fold } from "../../../static/core/board/journal.js";
import { boardMoves } from "../../../static/core/board/moves.js";
import { doneIn, noteDone } from "../../../static/core/saves/lessons.js";
import { deviceName, syncedAgo, toldApart } from "../../../static/sync/device.js";
import { Ledger } from "../../../static/sync/ledger.js";
import { Sync } from "../../../static/sync/sync.js";
import { FakeStorage, KEY, linked, SAVE, SOLUTION, seeded, storeOn, Tab } from "../helpers.js";

const NAME = `chart:${KEY}`;

/** The server's side of the exchange, with pages of two entries. */
class Server {
  entries = new Map();
  written = [];
  sent = 0;
  #revision = 0;

  put(name, text) {
    this.entries.set(name, { name, text, revision: ++this.#revision });
    return this.#revision;
  }

  exchange({ since, writes }) {
    const fresh = writes.filter(({ name, base }) => (this.entries.get(name)?.revision ?? 0) === base);
    const whole = ({ name, text, reuse }) =>
      reuse
        ? text.slice(0, reuse.at) +
          this.entries.get(name).text.slice(reuse.start, reuse.end) +
          text.slice(reuse.at)
        : text;
    const accepted = Object.fromEntries(
      fresh.map((write) => [write.name, this.put(write.name, whole(write))]),
    );
    if (writes.length) this.lastWrite = writes.at(-1);
    this.written.push(...Object.keys(accepted));
    const all = [...this.entries.values()].sort((a, b) => a.revision - b.revision);
    const later = all.filter(({ revision }) => revision > since);
    const page = later.slice(0, 2);
    const entries = page.filter(({ name }) => !(name in accepted));
    this.sent += entries.length;
    const checksum = all.reduce((sum, { revision }) => sum + revision, 0);
    return { accepted, entries, cursor: page.at(-1)?.revision ?? since, more: later.length > 2, checksum };
  }
}

class Device {
  storage = new FakeStorage();
  line = "up";

  constructor(server, ms = 0) {
    this.server = server;
    this.time = { ms };
    this.newPage();
  }

  newPage() {
    this.store = storeOn(this.storage);
    this.engine = new Sync(this.store, new Ledger(this.store), async (request) => {
      if (this.line === "down") throw new Error("away");
      if (this.line === "full" && request.writes.length)
        throw Object.assign(new Error("full"), { status: 503 });
      if (this.line === "slow" && JSON.stringify(request).length > 30_000) throw new Error("away");
      const reply = this.server.exchange(request);
      if (this.line === "deaf" && request.writes.length) throw new Error("away");
      return reply;
    });
    return this;
  }

  open(options) {
    return new Tab(this.storage, { time: this.time, ...options });
  }

  sync() {
    this.engine.touch();
    return this.engine.run();
  }
}

async function settle(...devices) {
  for (const device of [...devices, ...devices]) await device.sync();
}

function pair() {
  const server = new Server();
  return [server, new Device(server), new Device(server)];
}

test("half a chart arrives with its Undo, and goes on as Local", async () => {
  const [, phone, laptop] = pair();
  phone.open().play("#0 #1");
  await settle(phone, laptop);
  const tab = laptop.open();
  assert.equal(tab.board.marks, "##?.");
  assert.equal(tab.summary, "playing local restored");
  assert.equal(tab.play("undo").board.marks, "#??.");
});

test("lessons travel, and settings and clocks do not", async () => {
  const [server, phone, laptop] = pair();
  phone.open().play("#0");
  noteDone(phone.store, "nanro", "first-lesson");
  phone.store.set("settings", "", {
    theme: "dark",
    warnings: true,
    cycle: false,
    clock: true,
    letters: true,
    name: "",
  });
  await settle(phone, laptop);
  assert.deepEqual([...doneIn(laptop.store, "nanro")], ["first-lesson"]);
  assert.deepEqual([...server.entries.keys()], [NAME, "course:nanro"]);
});

test("only changes travel, on a new page too, and making room is no change", async () => {
  const [server, phone, laptop] = pair();
  phone.open().play("#2 undo #2 undo #2 undo").solve();
  await settle(phone, laptop);
  const save = phone.store.read("chart", KEY);
  const journal = fold(boardMoves(4), save.journal);
  assert.notEqual(journal, save.journal);
  phone.store.set("chart", KEY, { ...save, journal });
  phone.store.flush();
  await settle(phone.newPage(), laptop.newPage());
  assert.deepEqual([server.written, server.sent], [[NAME], 1]);
});

test("a move late in a long solve travels without the moves before it", async () => {
  const [server, phone, laptop] = pair();
  phone.open().play(`#0${" undo redo".repeat(150)}`);
  await settle(phone, laptop);
  laptop.open().play("#1");
  await settle(laptop, phone);
  assert.ok(server.lastWrite.text.length < 200);
  assert.deepEqual(phone.store.read("chart", KEY), laptop.store.read("chart", KEY));
});

test("two open boards that only hear of each other fall silent", async () => {
  const [server, phone, laptop] = pair();
  const tabs = [phone.open().play("#0"), laptop.open()];
  const counts = [];
  for (let round = 0; round < 5; round++) {
    await settle(phone, laptop);
    for (const tab of tabs) {
      tab.time.ms += 1000;
      tab.tell("tick").tell("refresh");
    }
    counts.push(server.written.length);
  }
  assert.equal(counts.at(-1), counts[1]);
});

test("a browser gets back what was wiped, removed or damaged, and overwrites none of it", async () => {
  const losses = [
    (storage) => Object.keys(storage).map((name) => storage.removeItem(name)),
    (storage) => storage.removeItem(SAVE),
    (storage) => storage.setItem(SAVE, "{"),
    (storage) => storage.setItem("atlas:sync:ledger", '{"version":2,"cursor":9,"rows":{"a":1}}'),
  ];
  for (const lose of losses) {
    const [server, phone] = pair();
    phone.open().solve();
    await phone.sync();
    lose(phone.storage);
    await phone.newPage().sync();
    assert.equal(phone.open().board.result.marks, SOLUTION);
    assert.equal(JSON.parse(server.entries.get(NAME).text).results.length, 1);
  }
});

test("two tabs of one browser may sync at the same moment", async () => {
  const [server, phone, laptop] = pair();
  const other = Object.assign(new Device(server), { storage: phone.storage }).newPage();
  for (const [device, move] of [
    [phone, "#0"],
    [laptop, "#1"],
    [other, ".2"],
  ]) {
    device.open().play(move);
    await Promise.all([phone.sync(), other.sync(), laptop.sync()]);
    await settle(phone, other, laptop);
  }
  assert.deepEqual([phone.open().board.marks, laptop.open().board.marks], [SOLUTION, SOLUTION]);
  assert.equal(server.written.length, 3);
});

test("Undo reaches a board that was joined twice over", async () => {
  const server = new Server();
  const [a, b, c] = [0, 1e5, 1.5e5].map((ms) => new Device(server, ms));
  const chart = linked("nuribou/3/3/n2");
  a.open({ chart }).play("#0");
  b.open({ chart }).play("#1");
  c.open({ chart }).play("#2");
  await settle(b, c);
  b.open({ chart }).play("#3");
  await settle(a, b, c);
  const { board } = a.open({ chart });
  const reached = [board.marks];
  while (board.travel(-1)) reached.push(board.marks);
  assert.ok(reached.some((marks) => marks[1] === "#"));
});

test("a newer release's entries are left as they are", async () => {
  const [server, phone] = pair();
  server.put(NAME, '{"version":3}');
  server.put("medal:gold", '{"version":2}');
  phone.open().play("#0");
  await settle(phone, phone.newPage());
  assert.deepEqual([server.written, server.sent, phone.engine.shortfall], [[], 2, "newer"]);
  assert.equal(phone.open().board.marks, "#??.");
});

test("a refused write does not keep the others' work from arriving", async () => {
  const [, phone, laptop] = pair();
  phone.open().play("#0");
  await settle(phone, laptop);
  phone.open().play("#1");
  await phone.sync();
  noteDone(laptop.store, "nanro", "first-lesson");
  laptop.line = "full";
  await laptop.sync();
  assert.equal(laptop.open().board.marks, "##?.");
  assert.equal(laptop.engine.refusal.message, "full");
  for (const game of ["a", "b", "c", "d", "e"]) noteDone(phone.store, game, "offered");
  await phone.sync();
  await laptop.engine.run();
  assert.deepEqual(laptop.store.read("course", "e").done, ["offered"]);
  laptop.line = "up";
  await laptop.engine.run(true);
  assert.equal(laptop.engine.refusal, null);
});

test("batches shrink until they get through a slow line", async () => {
  const [server, phone] = pair();
  for (let game = 0; game < 200; game++) noteDone(phone.store, `game${game}`, "x".repeat(1000));
  phone.line = "slow";
  for (let tries = 0; tries < 12 && server.entries.size < 200; tries++) await phone.sync().catch(() => {});
  assert.equal(server.entries.size, 200);
});

test("a set's secret travels, and the latest that the server vouched for stands", async () => {
  const [, phone, laptop] = pair();
  const keep = ({ store }, secret, at) => store.set("maker", "f00d", { title: "Club", secret, at });
  for (const [onPhone, onLaptop, at] of [
    ["old", "new", 10],
    ["new", "", 20],
  ]) {
    keep(laptop, onLaptop, at + 1);
    keep(phone, onPhone, at);
    await settle(phone, laptop);
    assert.equal(phone.newPage().store.read("maker", "f00d").secret, onLaptop);
  }
});

test("devices of one name are told apart", () => {
  const devices = ["Mac", "Mac", "iPad"].map((name, place) => ({ name, id: `a${place}c4ffff` }));
  assert.deepEqual(
    toldApart(devices).map(({ name }) => name),
    ["Mac · A0C4", "Mac · A1C4", "iPad"],
  );
});

test("what a full browser could not keep is fetched again by its next page", async () => {
  const [, phone, laptop] = pair();
  phone.open().play("#0 #1 undo redo undo redo undo redo undo redo undo redo");
  laptop.storage.limitTo(150);
  await settle(phone, laptop);
  laptop.storage.limitTo(Infinity);
  await laptop.newPage().sync();
  assert.equal(laptop.open().board.marks, "##?.");
});

test("three devices converge and lose nothing, through outages, lost replies, wrong clocks and restores", async () => {
  const charts = ["nuribou/8/8/zzzi2", "nuribou/8/8/zzzi3"].map(linked);
  for (let seed = 1; seed <= 150; seed++) {
    const { pick } = seeded(seed);
    const server = new Server();
    const devices = [0, -9e9, 9e9].map((ms) => new Device(server, ms + 1e10));
    const made = [];
    const finishes = [];
    let backup = new Map();
    const play = (device) => {
      const chart = pick(charts);
      const [mark, cell] = [pick(["#", "."]), made.length];
      device.open({ chart }).play(`${mark}${cell}`);
      made.push({ chart, mark, cell });
    };
    const steps = [
      play,
      play,
      play,
      (device) => device.sync().catch(({ message }) => assert.equal(message, "away")),
      (device) => device.sync().catch(({ message }) => assert.equal(message, "away")),
      (device) => Object.assign(device, { line: pick(["up", "up", "down", "deaf"]) }),
      (device) => device.newPage(),
      (device) =>
        device.store.read("chart", KEY) || finishes.push(device.open().solve().board.result.finishedAt),
      () => {
        if (pick([true, false])) backup = new Map(server.entries);
        else server.entries = new Map(backup);
      },
    ];
    for (let step = 0; step < 60; step++) await pick(steps)(pick(devices));
    for (const device of devices) device.line = "up";
    await settle(...devices);

    const [first, ...others] = devices.map(({ storage }) =>
      Object.fromEntries(storeOn(storage).all("chart")),
    );
    for (const other of others) assert.deepEqual(other, first, `seed ${seed}`);
    const kept = first[KEY]?.results.map(({ finishedAt }) => finishedAt) ?? [];
    assert.deepEqual(kept.sort(), finishes.sort(), `seed ${seed}`);
    for (const chart of charts) {
      const { board } = devices[0].open({ chart });
      const reached = [board.marks];
      while (board.travel(-1)) reached.push(board.marks);
      const lost = made.filter(
        (move) => move.chart === chart && !reached.some((marks) => marks[move.cell] === move.mark),
      );
      assert.deepEqual(lost, [], `seed ${seed}`);
    }
  }
});

test("devices and their last sync are named in plain words", () => {
  assert.equal(deviceName("(iPhone; like Mac OS X) CriOS/130 Safari/604"), "Chrome · iPhone");
  assert.equal(deviceName("(Linux; Android 14) Chrome/130 Safari/537 EdgA/130"), "Edge · Android");
  assert.equal(deviceName(""), "Device");
  const spans = [-5e6, 3e5, 1e7, 9e7].map(syncedAgo);
  assert.deepEqual(spans, [
    "Synced just now",
    "Synced 5 minutes ago",
    "Synced 2 hours ago",
    "Synced 1 day ago",
  ]);
});
