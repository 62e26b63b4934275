// For the fuzzer: imports each line of standard input, in base64, as a file, and prints what became of it.

import { createInterface } from "node:readline";
import { statistics } from "../../static/atlas/statistics.js";
import { parseKey } from "../../static/core/board/puzzle.js";
import { playedIn } from "../../static/core/saves/progress.js";
import { importProgress, Refusal } from "../../static/core/saves/progress-file.js";
import { Draft } from "../../static/editor/draft.js";
import { FakeStorage, linked, storeOn, Tab } from "./helpers.js";

function outcome(bytes) {
  const storage = new FakeStorage();
  try {
    importProgress(storeOn(storage), bytes.toString());
  } catch (error) {
    return error instanceof Refusal && Object.keys(storage).length === 0 ? "refused" : `${error}`;
  }
  // Whatever was let in must be fit to play on, and still be sound afterwards.
  for (const [key] of storeOn(storage).all("chart")) {
    const { board } = new Tab(storage, { chart: linked(key) }).play("undo #0");
    const store = storeOn(storage);
    statistics(playedIn(store, parseKey(key).game));
    if (board.marks[0] !== "#" || !store.read("chart", key) || store.trouble)
      return `unsound after a move on ${key}`;
  }
  for (const [key] of storeOn(storage).all("draft")) {
    const { width, height, givens } = new Draft(storeOn(storage), key).sketch;
    if (givens.length !== width * height) return `an unsound draft of ${key}`;
  }
  return "imported";
}

for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(outcome(Buffer.from(line, "base64")));
  } catch (error) {
    console.log(`${error}`);
  }
}
