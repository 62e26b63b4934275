import assert from "node:assert/strict";
import { test } from "node:test";
import { nextOpen, puzzlesIn, sameContents, withAdded, withMoved } from "../../../static/sets/contents.js";

/** @param {string} keys */
const members = (keys) => [...keys].map((key) => ({ key, path: key, title: key, subtitle: "" }));

test("adding keeps each puzzle once, and stops at the limit", () => {
  assert.deepEqual(withAdded(members("ab"), members("bccde"), 4), {
    members: members("abcd"),
    repeats: 2,
    surplus: 1,
  });
});

test("a puzzle changes places with its neighbour, and stays put at the ends", () => {
  assert.deepEqual(withMoved(members("abc"), "b", -1), members("bac"));
  assert.deepEqual(withMoved(members("abc"), "b", 1), members("acb"));
  assert.deepEqual(withMoved(members("abc"), "a", -1), members("abc"));
  assert.deepEqual(withMoved(members("abc"), "c", 1), members("abc"));
});

test("a new title or a new order is a change", () => {
  const saved = { title: "Club", members: members("ab") };
  assert.ok(sameContents(saved, { title: "Club", members: members("ab") }));
  assert.ok(!sameContents(saved, { ...saved, title: "Class" }));
  assert.ok(!sameContents(saved, { ...saved, members: members("ba") }));
});

test("the way on skips what is finished, and goes round to what was passed over", () => {
  assert.equal(nextOpen([false, true, true, false], 1), 3);
  assert.equal(nextOpen([false, true, true], 1), 0);
  assert.equal(nextOpen([true, false]), 1);
  assert.equal(nextOpen([true, true], 0), -1);
});

test("pasted prose gives up its links and ids, and a file stays whole", () => {
  const links = ["https://puzz.link/p?nuribou/3/1/1g.", "nanro-002", "nuribou/3/1/1g1"];
  assert.deepEqual(
    puzzlesIn(`Some nanro/nuribou for Friday:\r\n1. ${links[0]},${links[1]},\n\n${links[2]}`),
    links,
  );
  for (const whole of ["pzprv3\nnuribou\n1\n3\n1 . 1", "no link here"])
    assert.deepEqual(puzzlesIn(whole), [whole]);
});
