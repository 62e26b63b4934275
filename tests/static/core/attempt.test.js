import assert from "node:assert/strict";
import test from "node:test";
import {
  mergeSaves,
  mustBeWithdrawn,
  unclaimedOf,
  withRank,
  withResult,
} from "../../../static/core/saves/save.js";
import { nanro } from "../../../static/games/nanro.js";
import { CHART, FakeStorage, KEY, resultOf, SAVE, Tab, tabAt } from "../helpers.js";

const TICKET = { type: "ticket", ticket: "T" };
const RECEIPT = { type: "receipt", timed: { receipt: "R", ms: 2345 } };
const LINKED = { ...CHART, id: "", digest: "" };

const ticketed = (storage) => new Tab(storage, { ticketed: true }).answer(TICKET);

test("a First solve is Local until the server has timed it, and shows only then", () => {
  const tab = ticketed().solve();
  assert.deepEqual(
    [tab.summary, tab.board.complete, tab.board.result.state],
    ["timing first", false, "local"],
  );
  const { complete, result } = tab.answer(RECEIPT).board;
  assert.deepEqual([tab.summary, complete, result.ms, result.receipt], ["finished first", true, 2345, "R"]);
});

test("a slow receipt lets the finish show, and still counts when it comes", () => {
  const tab = ticketed().solve().answer({ type: "waited", for: "receipt" });
  assert.deepEqual([tab.summary, tab.board.complete], ["overdue first", true]);
  assert.equal(tab.answer(RECEIPT).summary, "finished first");
});

test("a finish may come before its ticket", () => {
  assert.equal(
    new Tab(undefined, { ticketed: true }).solve().answer(TICKET).answer(RECEIPT).summary,
    "finished first",
  );
});

test("no ticket, or no receipt, is Local", () => {
  assert.equal(
    new Tab(undefined, { ticketed: true }).answer({ ...TICKET, ticket: "" }).summary,
    "playing local start",
  );
  assert.equal(
    ticketed()
      .solve()
      .answer({ ...RECEIPT, timed: null }).summary,
    "finished local finish",
  );
});

test("only a First solve holds a ticket", () => {
  const tab = new Tab(undefined, { ticketed: true }).tell("pause").answer(TICKET);
  assert.equal(tab.board.attempt.clock.ticket, "");
});

test("a page left while it waited for the time is taken up within the minute, and not after", () => {
  const summaries = [30_000, 90_000].map((ms) => {
    const storage = new FakeStorage();
    ticketed(storage).solve().tell("leave");
    const tab = tabAt(ms, storage, { ticketed: true });
    return (tab.effects.length ? tab.answer(RECEIPT) : tab).summary;
  });
  assert.deepEqual(summaries, ["finished first", "finished local finish"]);
});

test("a daily that has not begun is Local", () => {
  assert.equal(
    new Tab(undefined, { chart: { ...CHART, early: true }, ticketed: true }).summary,
    "playing local early",
  );
});

test("the digest calls a finish that the server is slow to, and the server confirms it later", () => {
  const tab = new Tab().play("#0,1 .2").answer({ type: "waited", for: "verdict" });
  assert.deepEqual([tab.board.complete, tab.board.result.confirmed], [true, false]);
  assert.equal(tab.judge().board.result.confirmed, true);
});

test("the server's refusal beats the digest", () => {
  const tab = new Tab()
    .play("#0,1 .2")
    .judge(() => false)
    .answer({ type: "waited", for: "verdict" });
  assert.equal(tab.board.result, null);
});

test("a link finished without the server keeps its true time, even if edited and reloaded first", () => {
  const storage = new FakeStorage();
  new Tab(storage, { chart: LINKED }).judge().play("#0,1 .2").loseServer().play("?0 ?1");
  const tab = tabAt(9000, storage, { chart: LINKED, reloaded: true }).judge();
  const { result } = tab.answer({ type: "verdict", complete: true }).board;
  assert.deepEqual([result.ms, result.state, tab.summary], [2000, "local", "finished practice"]);
});

test("nothing after the finish changes the result", () => {
  const storage = new FakeStorage();
  const { result } = new Tab(storage).solve().board;
  const tab = tabAt(500_000, storage, { reloaded: true }).tell("hint").tell("pause");
  assert.equal(tab.summary, "finished first");
  assert.equal(tab.play("restart").tell("hint").solve().summary, "finished practice");
  assert.deepEqual([tab.board.save.results, tab.board.save.helped], [[result], false]);
});

test("help on another device counts against a finish that came after it, and no other", () => {
  const { save } = ticketed().solve().answer(RECEIPT).board;
  const afterHelpAt = (ms) => mergeSaves(save, tabAt(ms).tell("hint").board.save).results;
  assert.deepEqual([save.results[0].state, save.results[0].receipt], ["first", "R"]);
  assert.deepEqual(afterHelpAt(500), [{ ...save.results[0], state: "assisted" }]);
  assert.deepEqual(afterHelpAt(60_000), save.results);
});

test("a time that turns out to have had help cannot be claimed, and is withdrawn once", () => {
  const { save } = ticketed().solve().answer(RECEIPT).board;
  const [first] = save.results;
  const wall = first.finishedAt;
  const helped = mergeSaves(save, tabAt(500).tell("hint").board.save);
  assert.deepEqual([unclaimedOf(save, wall), unclaimedOf(helped, wall)], [first, null]);
  const claimed = withRank(save, first, 3, wall);
  const late = mergeSaves(helped, claimed);
  const withdrawn = withRank(late, late.results[0], 0, wall);
  assert.deepEqual(
    [claimed, helped, late, withdrawn, mergeSaves(claimed, withdrawn)].map(({ results }) =>
      results.some(mustBeWithdrawn),
    ),
    [false, true, true, false, false],
  );
});

test("a blank or a Try on a finished Nanro is not Practice, and a label is", () => {
  const chart = { ...CHART, givens: [2, null, null, null], regions: [0, 0, 0, 0], numbers: [2] };
  const tab = new Tab(undefined, { chart, game: nanro }).play("#1").judge().play(".2 try");
  assert.deepEqual([tab.summary, tab.board.complete], ["finished first", true]);
  assert.equal(tab.play("#3").summary, "finished practice");
});

test("a slip that is undone was no Practice, and solving afresh is", () => {
  const after = (moves) => new Tab().solve().play(moves).summary;
  assert.deepEqual(["?0 undo", "restart undo", "?0 .0 #0", "restart #0,1.2"].map(after), [
    ...Array(3).fill("finished first"),
    "finished practice",
  ]);
});

test("a server that stalls at the finish does not add its wait to the time", () => {
  const resultAfter = (wait) => {
    const tab = ticketed().solve();
    tab.time.ms += wait;
    const { state, reason, ms, receipt } = tab.answer({
      ...RECEIPT,
      timed: { receipt: "R", ms: 2000 + wait },
    }).board.result;
    return [state, reason, ms, receipt];
  };
  assert.deepEqual([800, 10_000].map(resultAfter), [
    ["first", "", 2800, "R"],
    ["local", "finish", 2000, ""],
  ]);
});

test("an answer that is merely slow to come back still counts", () => {
  const tab = ticketed().solve();
  tab.time.ms += 10_000;
  assert.equal(tab.answer(RECEIPT).summary, "finished first");
});

test("a ticket that comes late would leave out part of the solve, so the time is Local", () => {
  const tab = new Tab(undefined, { ticketed: true }).play("#0 ?0 #0 ?0 #0 ?0");
  assert.equal(tab.answer(TICKET).summary, "playing local start");
});

test("the clock counts from when the page's own picture showed the givens", () => {
  const opened = (shownMs) => new Tab(undefined, { ticketed: true, shownMs });
  assert.deepEqual(
    [2000, 20_000, 600_000].map(opened).map((tab) => [tab.summary, tab.board.attempt.clock.ms]),
    [
      ["playing first", 2000],
      ["playing local start", 20_000],
      ["playing local glimpse", 0],
    ],
  );
});

test("givens that were seen elsewhere with no clock end a First solve", () => {
  const storage = new FakeStorage({ [SAVE]: '{"version":2,"glimpsed":true}' });
  assert.equal(new Tab(storage).summary, "playing local glimpse");
});

test("the server's time goes to this attempt's result, though another ranks before it meanwhile", () => {
  const storage = new FakeStorage();
  const tab = ticketed(storage).solve();
  const earlier = resultOf({ state: "local", finishedAt: 1, ms: 9000 });
  tab.store.set("chart", KEY, withResult(tab.board.save, earlier));
  const [own, other] = tab.answer(RECEIPT).board.save.results;
  assert.deepEqual([own.state, own.ms, other], ["first", 2345, earlier]);
});

test("a tab that writes before it has seen the other's Pause does not undo it", () => {
  const storage = new FakeStorage();
  const time = { ms: 0 };
  const [one, other] = [new Tab(storage, { time }), new Tab(storage, { time })];
  const stale = storage[`atlas:v2:attempt:${KEY}`];
  one.tell("pause");
  storage.setItem(`atlas:v2:attempt:${KEY}`, stale);
  time.ms += 3000;
  assert.deepEqual([one.tell("tick").board.paused, other.tell("tick").board.paused], [true, true]);
  assert.equal(other.board.attempt.clock.ms, 0);
  other.tell("resume");
  assert.equal(one.tell("tick").board.paused, false);
});

test("help outlasts Undo, Restart and a reload", () => {
  const storage = new FakeStorage();
  new Tab(storage).play("#0").tell("hint").play("undo restart");
  storage.removeItem(`atlas:v2:attempt:${KEY}`);
  assert.equal(tabAt(9000, storage, { reloaded: true }).solve().board.result.state, "assisted");
});

test("the first result stands against a later finish in another tab", () => {
  const storage = new FakeStorage();
  const time = { ms: 0 };
  const [one, other] = [new Tab(storage, { time }), new Tab(storage, { time })];
  const { result } = one.solve().board;
  assert.deepEqual(other.play("restart").solve().board.save.results, [result]);
});

for (const name of [SAVE, `atlas:v2:attempt:${KEY}`]) {
  test(`losing ${name} does not bring a First solve back`, () => {
    const storage = new FakeStorage();
    const tab = new Tab(storage).play("#0");
    if (name === SAVE) tab.solve();
    storage[name] = "garbage";
    assert.equal(tabAt(9000, storage).summary, "playing local restored");
  });
}
