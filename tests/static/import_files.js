// For the fuzzer: imports each line of standard input, in base64, as a file, and prints what became of it.

import { createInterface } from "node:readline";
import { parseKey } from "../../static/state/formats.js";
import { playedIn, statistics } from "../../static/state/progress.js";
import { importProgress, Refusal } from "../../static/state/transfer.js";
import { FakeStorage, sessionOn, storeOn } from "./helpers.js";

async function outcome(bytes) {
  const storage = new FakeStorage();
  try {
    await importProgress(storeOn(storage), new Blob([bytes]));
  } catch (error) {
    return error instanceof Refusal && Object.keys(storage).length === 0 ? "refused" : `${error}`;
  }
  // Whatever was let in must be fit to play on, and still be sound afterwards.
  for (const key of storeOn(storage).keys("board")) {
    const { game, width, height } = parseKey(key);
    const session = sessionOn(storage, 0, {
      id: "",
      key,
      grade: "",
      givens: Array(width * height).fill(null),
    });
    session.travel(-1);
    session.play("#0");
    const store = storeOn(storage);
    statistics(playedIn(store, game));
    if (!store.read("board", key) || store.trouble) return `unsound after a move on ${key}`;
  }
  return "imported";
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(await outcome(Buffer.from(line, "base64")).catch((error) => `${error}`));
}
