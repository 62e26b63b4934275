import assert from "node:assert/strict";
import test from "node:test";
import { actionForKey, LETTERS } from "../../../static/input/keyboard.js";

const action = (key, code, modifiers = {}, situation = {}) =>
  actionForKey({ key, code, ...modifiers }, { letters: LETTERS, onBoard: true, ...situation })?.[0];

test("Caps Lock changes nothing", () => assert.equal(action("Z", "KeyZ"), "undo"));

test("a Latin layout goes by the letter", () => {
  assert.equal(action("z", "KeyY"), "undo");
  assert.equal(action(";", "KeyZ"), undefined);
});

test("any other layout goes by the key's place", () => {
  assert.equal(action("я", "KeyZ"), "undo");
  assert.equal(action("ζ", "KeyZ", { ctrlKey: true, shiftKey: true }), "redo");
  assert.equal(action("ㅌ", "KeyX"), "blank");
});

test("the browser keeps its own shortcuts", () => {
  assert.equal(action("r", "KeyR", { ctrlKey: true }), undefined);
  assert.equal(action("n", "KeyN", { metaKey: true }), undefined);
  assert.equal(action("ArrowLeft", "ArrowLeft", { altKey: true }), undefined);
});

test("Space is a button's own off the board", () =>
  assert.equal(action(" ", "Space", {}, { onBoard: false }), undefined));
