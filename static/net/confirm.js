import { parseKey } from "../state/formats.js";
import { rowsOf } from "../state/marks.js";
import { request } from "./api.js";

/** @import { Store } from "../state/store.js" */

/** Shows the server each finish that was recognised without it. @param {Store} store */
export async function confirmResults(store) {
  for (const key of store.keys("result")) {
    const result = store.read("result", key);
    const puzzle = parseKey(key);
    if (!result || !puzzle || result.confirmed) continue;
    const board = { puzzle: key, marks: rowsOf(result.marks, puzzle.width) };
    const verdict = await request("api/check", board).catch(() => null);
    if (!verdict) return;
    if (verdict.complete)
      store.write("result", key, { ...(store.read("result", key) ?? result), confirmed: true });
  }
}
