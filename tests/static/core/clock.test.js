import assert from "node:assert/strict";
import test from "node:test";
import { advance } from "../../../static/core/attempt/attempt.js";
import { mergeClocks, runClock, startClock } from "../../../static/core/attempt/clock.js";
import { NO_SAVE } from "../../../static/core/saves/save.js";
import { at } from "../helpers.js";

const chart = { id: "", grade: "", digest: "", cells: 4, ticketed: false };

/** Opens a chart, and runs steps such as "hide 2, tick 30", each at its second. */
function clockAfter(script) {
  let state = { attempt: null, save: NO_SAVE };
  for (const [type, second, page] of `open 0, ${script}`.split(", ").map((step) => step.split(" "))) {
    const event = type === "reload" ? { type: "open", reloaded: true } : { type };
    state = advance(state, event, { chart, board: null, now: at(second * 1000, page) });
  }
  return state.attempt.clock;
}

const summary = ({ state, reason, ms }) => [state, reason, `${ms / 1000}s`].filter(Boolean).join(" ");

const STORIES = {
  "tick 1, tick 2, tick 3": "first 3s",
  "tick 9, tick 18, tick 27": "first 27s",
  "tick 1, tick 12": "local suspended 1s",
  "tick 1, freeze 2": "local suspended 2s",
  "hide 1, freeze 2, tick 20": "first 20s",
  "hide 1, tick 61": "first 61s",
  "hide 1, tick 62": "local away 1s",
  "hide 1, freeze 50, tick 100": "local away 1s",
  "hide 1, tick 41, hide 42, tick 72": "local away 72s",
  "hide 1, leave 1, open 31 b": "first 31s",
  "leave 1, hide 1, open 31 b": "first 31s",
  "leave 1, open 500 b": "local away 1s",
  "leave 1, reload 2 b": "local reload 2s",
  "hide 1, open 3 b": "local reopened 3s",
  "tick 1, open 500 b": "local reopened 1s",
  "tick 9, leave 9, open 1 b": "local clock 9s",
  "pause 2, tick 100, resume 200, tick 201": "local pause 3s",
  "pause 2, leave 3, open 9 b, tick 10 b": "local pause 2s",
  "hint 2, reload 3 b, pause 4 b": "assisted 4s",
  "reload 1 b, hint 2 b": "assisted reload 2s",
};

for (const [script, expected] of Object.entries(STORIES)) {
  test(`${script} → ${expected}`, () => assert.equal(summary(clockAfter(script)), expected));
}

for (const shift of [3000, -3000]) {
  test(`a wall clock that jumps by ${shift} ms while showing breaks the attempt and adds no time`, () => {
    const now = { ...at(1000), wall: at(1000 + shift).wall };
    assert.equal(summary(runClock(startClock(at(0)), "tick", now, true)), "local clock 1s");
  });
}

test("a phone that sleeps in a pocket is only away", () => {
  const hidden = runClock(startClock(at(0)), "hide", at(1000), true);
  assert.equal(summary(runClock(hidden, "tick", { ...at(2000), wall: at(31_000).wall }, true)), "first 31s");
});

test("merging never brings a better state back", () => {
  const [first, assisted] = [clockAfter("tick 7"), clockAfter("hint 1")];
  assert.equal(summary(mergeClocks(assisted, first)), "assisted 7s");
  assert.equal(summary(mergeClocks(first, assisted)), "assisted 1s");
});
