import { Session } from "../../static/state/session.js";
import { Store } from "../../static/state/store.js";

export const KEY = "nuribou/2/2/i2";
export const CHART = { id: "nuribou-001", key: KEY, grade: "easy", givens: [null, null, null, 2] };

/** Like localStorage, its entries are its own keys. */
export class FakeStorage {
  #quota;

  constructor(entries = {}, quota = Infinity) {
    Object.assign(this, entries);
    this.#quota = quota;
  }

  getItem(name) {
    return this[name] ?? null;
  }

  setItem(name, text) {
    if (sizeOf({ ...this, [name]: text }) > this.#quota) throw new DOMException("", "QuotaExceededError");
    this[name] = text;
  }

  removeItem(name) {
    delete this[name];
  }
}

export const sizeOf = (storage) => Object.entries(storage).flat().join("").length;

export const storeOn = (storage = new FakeStorage()) => new Store(() => storage);

export const at = (ms, page = "a") => ({ wall: 1_800_000_000_000 + ms, mono: ms, page });

export const sessionOn = (storage, ms = 0, chart = CHART) =>
  new Session(chart, storeOn(storage), () => at(ms));

export const resultOf = (fields = {}) => ({
  state: "first",
  reason: "",
  ms: 5000,
  finishedAt: at(5000).wall,
  marks: "##..",
  confirmed: true,
  receipt: "",
  rank: 0,
  ...fields,
});
