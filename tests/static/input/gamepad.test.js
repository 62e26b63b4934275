import assert from "node:assert/strict";
import test from "node:test";
import { PadReader } from "../../../static/input/gamepad.js";

const pad = ({ down = [], axes = [0, 0, 0, 0], mapping = "standard" } = {}) => ({
  index: 0,
  mapping,
  axes,
  buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) })),
});

/** What is heard when each state lasts 100 ms; null is an unplugged pad. */
const heard = (...states) => heardAfter([], states);

function heardAfter(carried, states) {
  const events = [];
  const reader = new PadReader((button, down) => events.push(down ? button : `/${button}`), carried);
  for (const [turn, state] of states.entries()) reader.read(state ? [pad(state)] : [], turn * 100);
  return events.join(" ");
}

test("a button held from before counts only once pressed again", () => {
  assert.equal(heardAfter(["a"], [{ down: [0] }, { down: [0] }, {}, { down: [0] }, {}]), "a /a");
});

test("the press that makes a browser list the pad counts, even of the button that left the last page", () => {
  assert.equal(heard(null, { down: [0] }, {}), "a /a");
  assert.equal(heardAfter(["a"], [...Array(6).fill(null), { down: [0] }, {}]), "a /a");
});

test("a held direction repeats after a delay, and a held A does not", () => {
  assert.equal(heard({}, ...Array(7).fill({ down: [0, 15] })), "a right right right");
});

test("unplugging lets go of everything", () => assert.equal(heard({}, { down: [2] }, null), "x /x"));

test("a wobbling stick is one push", () => {
  assert.equal(heard({}, ...[0.4, 0.6, 0.5, 0.6, 0.2].map((x) => ({ axes: [-x, 0] }))), "left /left");
});

test("an unmapped pad has its D-pad on axes 6 and 7, and Start on 7", () => {
  const state = (x, y, down = []) => ({ mapping: "", axes: [0, 0, -1, 0, 0, -1, x, y], down });
  assert.equal(heard(state(0, 0), state(1, 0), state(0, -1), state(0, 0, [7])), "right /right up /up start");
});

test("an unmapped pad may have a hat, which rests at 0 or beyond 1", () => {
  const states = [0, -1, 1.286, -0.429, 3.286, 0.143, 0.714].map((hat) => ({
    mapping: "",
    axes: [...Array(9).fill(0), hat],
  }));
  assert.equal(heard(...states), "up /up right /right down /down left");
});
