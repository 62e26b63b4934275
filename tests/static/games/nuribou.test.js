import assert from "node:assert/strict";
import test from "node:test";
import { nuribou } from "../../../static/games/nuribou.js";

function read(picture) {
  const rows = picture.split(" ");
  const signs = [...rows.join("")];
  const layout = {
    width: rows[0].length,
    height: rows.length,
    givens: signs.map((sign) => Number(sign) || null),
  };
  return [layout, { marks: rows.join("").replace(/\d/g, "."), notes: {} }];
}

const faces = (picture) => nuribou.faces(...read(picture), { counts: true });

test("an island is tinted only when it is closed and at its one number", () => {
  const tinted = (picture) => faces(picture).flatMap(({ aid }, cell) => (aid ? cell : []));
  assert.deepEqual(["2.# ##?", "2.? ##?", "3.# ##?", "11# ##?"].map(tinted), [[0, 1], [], [], []]);
});

test("a strip shows its length only when it is straight and both its ends are closed", () => {
  const lengths = (picture) => faces(picture).flatMap(({ length }) => length ?? []);
  assert.deepEqual(["##. ???", "##? ...", "##. .#.", ".#? .#?"].map(lengths), [
    [{ x: 1, y: 0.5, cells: 2, across: true }],
    [],
    [],
    [{ x: 1.5, y: 1, cells: 2, across: false }],
  ]);
});

test("the unmarked cells are counted once the Dark ones leave each island at its number", () => {
  const said = ["2?# ##1", "2?? ##1", "4? ??"].map((picture) => nuribou.restToFill(...read(picture)));
  assert.deepEqual(said, ["1 cell unmarked.", "", ""]);
});
