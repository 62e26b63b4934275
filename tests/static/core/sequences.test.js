// Seeded random sequences of everything that can happen to one chart in three browsers.

import assert from "node:assert/strict";
import test from "node:test";
import { exportProgress, importProgress } from "../../../static/core/saves/progress-file.js";
import { mergeSaves, NO_SAVE } from "../../../static/core/saves/save.js";
import { CHART, FakeStorage, KEY, linked, SOLUTION, seeded, sizeOf, storeOn, Tab } from "../helpers.js";

const MOVES = [
  "#0",
  "#1",
  ".2",
  "#0,1",
  "#0,1.2",
  ".0",
  "?1",
  "#2",
  "try",
  "keep",
  "discard",
  "undo",
  "redo",
  "restart",
  "0=2",
  "c0=1;c1=1",
  "c0=2",
  "t0x2=1",
  "r0x3=1",
];
const DAY_MS = 86_400_000;

class Browser {
  storage = new FakeStorage();
  tabs = [];
  /** Everything that any tab has had safely stored. */
  kept = NO_SAVE;
  /** The tabs that have seen something which must end a First solve. */
  broken = new Set();

  constructor(chance) {
    this.chance = chance;
    this.time = { ms: Math.floor(chance.next() * 3) * DAY_MS };
    const id = chance.pick(["nuribou-2027-01-15", ""]);
    this.options = {
      time: this.time,
      ticketed: id !== "",
      chart: { ...CHART, id, digest: id && CHART.digest },
    };
    this.open();
  }

  open(reloaded = false) {
    this.tabs.push(new Tab(this.storage, { ...this.options, reloaded }));
  }

  get saved() {
    return storeOn(this.storage).read("chart", KEY) ?? NO_SAVE;
  }

  answerTo(effect) {
    const lost = this.chance.next() < 0.3;
    if (effect.type === "wait") return { type: "waited", for: effect.for };
    if (effect.type === "ticket") return { type: "ticket", ticket: lost ? "" : "T" };
    if (effect.type === "receipt")
      return { type: "receipt", timed: lost ? null : { receipt: "R", ms: 1234 } };
    return lost
      ? { type: "unreachable", ever: true }
      : { ...effect, complete: effect.board.marks === SOLUTION };
  }
}

const EVENTS = {
  move: ({ chance }, tab) => tab.play(chance.pick(MOVES)),
  verdict: (_, tab) => tab.judge(),
  lateVerdict: ({ chance }, tab) => tab.judge(undefined, chance.pick(tab.questions)),
  lostVerdict: (_, tab) => tab.loseServer(),
  reply(browser, tab) {
    const [effect] = tab.effects.splice(Math.floor(browser.chance.next() * tab.effects.length), 1);
    effect?.answer(browser.answerTo(effect));
  },
  hint: (_, tab) => tab.tell("hint"),
  catchUp: (_, tab) => tab.tell("refresh"),
  reload(browser, tab) {
    browser.tabs.splice(browser.tabs.indexOf(tab.tell("leave")), 1);
    browser.open(true);
    browser.broken.add(browser.tabs.at(-1));
  },
  secondTab: (browser) => browser.tabs.length < 3 && browser.open(),
  fill: ({ storage }) => storage.limitTo(sizeOf(storage)),
  free: ({ storage }) => storage.limitTo(Infinity),
  midnight(browser, tab) {
    browser.broken.add(tab);
    tab.tell("hide");
    browser.time.ms += DAY_MS;
    tab.tell("tick");
  },
  carryFile: (browser, _, other) =>
    importProgress(storeOn(browser.storage), exportProgress(storeOn(other.storage))),
};
const COMMON = ["move", "move", "move", "verdict", "reply"];
const DECK = [...Object.keys(EVENTS), ...COMMON, ...COMMON, ...COMMON];

const movesIn = (entries) => entries.replace(/@\w+/g, "").replace(/(hint|finish) /g, "");

/** `later` holds every move, result and use of help that `earlier` did. A folded line keeps its marks. */
function assertKeeps(later, earlier) {
  for (const { entries } of earlier.journal) {
    const continued = later.journal.some((line) => movesIn(line.entries).startsWith(movesIn(entries)));
    const folded = later.results.length > 0 && later.journal.some((line) => /^set:\S+~/.test(line.entries));
    assert.ok(continued || folded, `lost: ${entries}`);
  }
  for (const { finishedAt, state } of earlier.results) {
    const copies = later.results.filter((result) => result.finishedAt === finishedAt);
    const wasHelped = later.helpedAt > 0 && later.helpedAt < finishedAt;
    const states = wasHelped ? ["assisted"] : state === "local" ? [state, "first"] : [state];
    assert.ok(
      copies.some((copy) => states.includes(copy.state)),
      "a result is lost",
    );
  }
  assert.ok(later.helped || !earlier.helped, "help is forgotten");
  assert.ok(later.id || !earlier.id, "a daily has lost its date");
}

function step(browser, other) {
  const tab = browser.chance.pick(browser.tabs);
  const before = tab.board.save;
  const event = browser.chance.pick(DECK);
  EVENTS[event](browser, tab, other);
  const { save, result, attempt } = tab.board;

  assertKeeps(save, before);
  assertKeeps(browser.saved, browser.kept);
  browser.kept = browser.saved;
  if (event === "move" && !tab.store.trouble) assert.deepEqual(browser.saved, save);
  if (!result && save.helped) assert.equal(attempt.clock.state, "assisted");
  if (!result && browser.broken.has(tab)) assert.notEqual(attempt.clock.state, "first");
  assert.ok(!result || result.marks === SOLUTION);
  assert.ok(attempt.clock.ms < DAY_MS, "a long absence is counted");
}

test("no mark or result is lost, help is never forgotten, and merges agree in any order", () => {
  const seen = new Set();
  for (let seed = 1; seed <= 300; seed++) {
    const chance = seeded(seed);
    const browsers = [0, 1, 2].map(() => new Browser(chance));
    for (let turn = 0; turn < 120; turn++) {
      try {
        step(chance.pick(browsers), chance.pick(browsers));
      } catch (error) {
        throw new Error(`Seed ${seed}, turn ${turn}`, { cause: error });
      }
    }

    const [a, b, c] = browsers.map(({ tabs }) => tabs[0].board.save);
    const all = mergeSaves(mergeSaves(a, b), c);
    for (const order of [
      [a, c, b],
      [b, a, c],
      [c, b, a],
      [b, c, all, a, a],
    ]) {
      assert.deepEqual(order.reduce(mergeSaves), all, `Seed ${seed}`);
      assert.deepEqual(order.reduceRight(mergeSaves), all, `Seed ${seed}`);
    }
    for (const side of [a, b, c]) assertKeeps(all, side);
    for (const { state } of all.results) seen.add(state);
    if (all.journal.length > 2) seen.add("three lines");
  }
  assert.deepEqual([...seen].sort(), ["assisted", "first", "local", "three lines"]);
});

const WIDE = linked("nuribou/4/3/r");

/** A device that remembers which changes it has heard of. They are kept apart from the saves, as a witness. */
class Witnessed {
  storage = new FakeStorage();
  heard = new Set();

  constructor(time, changes, shown) {
    Object.assign(this, { changes, shown, tab: new Tab(this.storage, { time, chart: WIDE }) });
  }

  play(move) {
    const before = this.tab.board.marks;
    [...this.tab.play(move).board.marks].forEach((mark, cell) => {
      if (mark === before[cell]) return;
      for (const earlier of this.heard) earlier.changed ||= earlier.cell === cell;
      const change = { cell, mark, replaced: before[cell], by: this, changed: false };
      this.changes.push(change);
      this.heard.add(change);
    });
  }

  takeFrom(other) {
    importProgress(storeOn(this.storage), exportProgress(storeOn(other.storage)));
    for (const change of other.heard) this.heard.add(change);
    for (const cell of this.tab.tell("refresh").board.joined?.clashes ?? []) this.shown.add(cell);
  }
}

test("every mark that nobody has knowingly changed is on the final board, or its clash was shown", () => {
  const tally = { kept: 0, erased: 0, clashed: 0 };
  for (let seed = 1; seed <= 300; seed++) {
    const { next, pick } = seeded(seed);
    const [time, changes, shown] = [{ ms: 0 }, [], new Set()];
    const devices = [0, 1, 2].map(() => new Witnessed(time, changes, shown));
    const mark = () => `${pick("##..?")}${Math.floor(next() * 12)}`;
    for (let turn = 0; turn < 10 + (seed % 40); turn++) {
      const luck = next();
      if (luck < 0.25) pick(devices).takeFrom(pick(devices));
      else pick(devices).play(luck < 0.35 ? pick(["undo", "undo", "redo", "restart"]) : mark());
    }
    for (const device of devices) for (const other of devices) device.takeFrom(other);

    const final = devices[0].tab.board.marks;
    for (const { tab } of devices) assert.equal(tab.board.marks, final, `Seed ${seed}`);
    [...final].forEach((mark, cell) => {
      const made = changes.filter((change) => change.cell === cell);
      const standing = made.filter(({ changed }) => !changed);
      const where = `Seed ${seed}, cell ${cell}`;
      assert.ok(standing.length ? standing.some((change) => change.mark === mark) : mark === "?", where);
      for (const change of standing) {
        if (change.mark === mark) tally[mark === "?" ? "erased" : "kept"]++;
        else if (shown.has(cell)) tally.clashed++;
        // Another device may have had that very mark before it, and changed it.
        else if (change.mark !== "?")
          assert.ok(
            made.some(({ by, replaced }) => by !== change.by && replaced === change.mark),
            where,
          );
      }
    });
  }
  assert.ok(Math.min(...Object.values(tally)) > 100, JSON.stringify(tally));
});

test("notes made apart all reach every device, whichever way they travel, and Restart takes only those it saw", () => {
  const standing = ({ tab }) => Object.entries(tab.board.position.notes).filter(([, value]) => value);
  for (let seed = 1; seed <= 150; seed++) {
    const { next, pick } = seeded(seed);
    const time = { ms: 0 };
    const devices = [0, 1, 2].map(() => new Witnessed(time, [], new Set()));
    // No note is made twice, so what must stand at the end is known without any merging.
    const unused = [...Array(11).keys()].flatMap((n) => [
      `c${n}=${1 + (n % 4)}`,
      `t${n}x11=1`,
      `r0x${n + 1}=1`,
    ]);
    const wanted = new Set();
    for (let turn = 0; turn < 30; turn++) {
      const [luck, device] = [next(), pick(devices)];
      const seen = standing(device);
      if (luck < 0.25) device.takeFrom(pick(devices));
      else if (luck < 0.35) device.play(`#${Math.floor(next() * 12)}`);
      else if (luck < 0.5 && seen.length > 0) {
        const gone = luck < 0.38 ? seen : [pick(seen)];
        device.play(luck < 0.38 ? "restart" : `${gone[0][0]}=0`);
        for (const note of gone) wanted.delete(note.join("="));
      } else {
        const [note] = unused.splice(Math.floor(next() * unused.length), 1);
        device.play(note);
        wanted.add(note);
      }
    }
    for (const device of devices) for (const other of devices) device.takeFrom(other);
    for (const device of devices)
      assert.deepEqual(new Set(standing(device).map((note) => note.join("="))), wanted, `Seed ${seed}`);
  }
});
