import { readFileSync } from "node:fs";
import { Board } from "../../static/core/board/board.js";
import { digest } from "../../static/core/board/marks.js";
import { parseKey } from "../../static/core/board/puzzle.js";
import { migrate } from "../../static/core/saves/migration.js";
import { NO_RESULT } from "../../static/core/saves/save.js";
import { Store } from "../../static/core/saves/store.js";
import { nuribou } from "../../static/games/nuribou.js";

export const KEY = "nuribou/2/2/i2";
export const SAVE = `atlas:v2:chart:${KEY}`;
export const SOLUTION = "##..";
export const CHART = {
  id: "nuribou-001",
  key: KEY,
  grade: "easy",
  digest: digest(SOLUTION),
  givens: [null, null, null, 2],
};

export const linked = (key) => {
  const { width, height } = parseKey(key);
  return { id: "", key, grade: "", digest: "", givens: Array(width * height).fill(null) };
};

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

/** Like localStorage, its entries are its own keys, and a write that frees room always succeeds. */
export class FakeStorage {
  #quota;
  #used;

  constructor(entries = {}, quota = Infinity) {
    Object.assign(this, entries);
    this.#quota = quota;
    this.#used = sizeOf(entries);
  }

  limitTo(quota) {
    this.#quota = quota;
  }

  getItem(name) {
    return this[name] ?? null;
  }

  setItem(name, text) {
    const growth = text.length - (this[name]?.length ?? -name.length);
    if (growth > 0 && this.#used + growth > this.#quota) throw new DOMException("", "QuotaExceededError");
    this.#used += growth;
    this[name] = text;
  }

  removeItem(name) {
    if (name in this) this.#used -= name.length + this[name].length;
    delete this[name];
  }
}

export const sizeOf = (storage) => Object.entries(storage).flat().join("").length;

export const storeOn = (storage = new FakeStorage()) => new Store(() => storage);

/** Storage as a page has it once it is through the door. */
export function migrated(entries, quota) {
  const storage = new FakeStorage(entries, quota);
  migrate(storeOn(storage));
  return storage;
}

export const at = (ms, page = "a") => ({ wall: 1_800_000_000_000 + ms, mono: ms, page });

export const resultOf = (fields = {}) => ({
  ...NO_RESULT,
  state: "first",
  ms: 5000,
  finishedAt: at(5000).wall,
  marks: SOLUTION,
  confirmed: true,
  ...fields,
});

let pages = 0;

/** A chart's page with no DOM. Its questions and effects wait until the test answers them. */
export class Tab {
  questions = [];
  effects = [];
  #hear;

  constructor(storage = new FakeStorage(), options = {}) {
    const { time = { ms: 0 }, chart = CHART, game = nuribou, ticketed = false, reloaded = false } = options;
    const page = `${pages++}`;
    this.time = time;
    this.store = storeOn(storage);
    this.board = new Board(game, chart, {
      saving: { store: this.store, key: chart.key },
      checker: (hear) => {
        this.#hear = hear;
        return (question) => this.questions.push(question);
      },
      attempt: {
        chart: { ...chart, ticketed },
        now: () => at(time.ms, page),
        // Not a real promise, so that an answer takes effect at once.
        // biome-ignore lint/suspicious/noThenProperty: it stands in for one.
        perform: (effect) => ({ then: (answer) => this.effects.push({ ...effect, answer }) }),
      },
    });
    this.board.open({ reloaded, shownMs: options.shownMs });
  }

  /** Such as "finished local reload". */
  get summary() {
    const { state, reason } = this.board.standing;
    return [this.board.attempt.phase, state, reason].filter(Boolean).join(" ");
  }

  /** Makes each move a second after the last. */
  play(moves) {
    for (const move of moves.split(" ")) {
      this.time.ms += 1000;
      if (move === "undo" || move === "redo") this.board.travel(move === "undo" ? -1 : 1);
      else this.board.play(move);
    }
    return this;
  }

  tell(type) {
    this.board.tell({ type });
    return this;
  }

  /** The server judges the latest board, as it would with only that one waiting. */
  judge(isComplete = (marks) => marks === SOLUTION, question = this.questions.at(-1)) {
    this.#hear(question, { complete: isComplete(question.board.marks), warnings: [] }, null);
    return this;
  }

  loseServer() {
    this.#hear(this.questions.at(-1), null, { message: "", passing: true });
    return this;
  }

  solve() {
    return this.play("#0,1 .2").judge();
  }

  /** Answers the oldest waiting effect of the event's type. */
  answer(event) {
    const fits = (effect) =>
      event.type === "waited" ? effect.for === event.for : effect.type === event.type;
    const [effect] = this.effects.splice(this.effects.findIndex(fits) >>> 0, 1);
    effect.answer({ board: effect.board, ...event });
    return this;
  }
}

export const tabAt = (ms, storage, options) => new Tab(storage, { time: { ms }, ...options });

/** The same numbers in [0, 1) for the same seed. */
export function seeded(seed) {
  let state = seed * 2_654_435_761;
  const next = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  return { next, pick: (items) => items[Math.floor(next() * items.length)] };
}
