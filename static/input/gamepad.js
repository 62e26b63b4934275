// Turns game controllers into presses and releases of named buttons.

/** @typedef {Pick<Gamepad, "index" | "mapping" | "axes" | "buttons">} Pad */
/** @typedef {(button: string, down: boolean) => void} Listener */

const STANDARD = "a b x y lb rb lt rt select start - - up down left right".split(" ");
// Unmapped pads have Select and Start at 6 and 7 if their D-pad is two axes, and at 8 and 9 if it is a hat.
const UNMAPPED = "a b x y lb rb select start select start - - up down left right".split(" ");
const HAT = ["up", "up", "right", "down", "down", "down", "left", "up"];
const REPEATING_BUTTONS = new Set(["up", "down", "left", "right", "y", "lb", "rb"]);
const REPEAT_AFTER_MS = 380;
const REPEAT_EVERY_MS = 110;
// A button that is still held shows itself this soon after a page opens.
const CARRIED_MS = 500;
// A stick must come back well inside before it counts as let go, so that a wobble is not a second push.
const STICK_PUSHED = 0.55;
const STICK_RELEASED = 0.35;

export class PadReader {
  /**
   * For each pad, when each held button next repeats; null if it has been down since the previous page.
   * @type {Map<number, Map<string, number | null>>}
   */
  #held = new Map();
  #listener;
  #carried;
  /** @type {number | undefined} */
  #began;

  /**
   * @param {Listener} listener
   * @param {string[]} carried The buttons that were down when the previous page was left.
   */
  constructor(listener, carried = []) {
    this.#listener = listener;
    this.#carried = carried;
  }

  /** @param {Pad[]} pads @param {number} now */
  read(pads, now) {
    for (const [index, held] of this.#held) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.#follow(held, [], now);
      this.#held.delete(index);
    }
    this.#began ??= now;
    const carried = now - this.#began < CARRIED_MS ? this.#carried : [];
    for (const pad of pads) {
      // A browser lists a pad only once a button is down, so the press that brings it to light counts too.
      const held = this.#held.get(pad.index) ?? new Map(carried.map((button) => [button, null]));
      this.#held.set(pad.index, held);
      this.#follow(held, buttonsDown(pad, held), now);
    }
  }

  /** Every button that is down. */
  get down() {
    return [...this.#held.values()].flatMap((held) => [...held.keys()]);
  }

  /** @param {Map<string, number | null>} held @param {string[]} down @param {number} now */
  #follow(held, down, now) {
    for (const [button, due] of held) {
      if (down.includes(button)) continue;
      held.delete(button);
      if (due !== null) this.#listener(button, false);
    }
    for (const button of down) {
      const due = held.get(button);
      if (due === null || (due !== undefined && (now < due || !REPEATING_BUTTONS.has(button)))) continue;
      held.set(button, now + (due === undefined ? REPEAT_AFTER_MS : REPEAT_EVERY_MS));
      this.#listener(button, true);
    }
  }
}

/** @param {Pad} pad @param {Map<string, unknown>} held */
function buttonsDown({ mapping, axes, buttons }, held) {
  const standard = mapping === "standard";
  const names = standard || axes.length > 9 ? STANDARD : UNMAPPED;
  const down = names.filter((name, index) => name !== "-" && buttons[index]?.pressed);
  down.push(leaning(axes[0], axes[1], held));
  if (!standard) down.push(axes.length > 9 ? hat(axes[9]) : leaning(axes[6], axes[7], held));
  return down.filter(Boolean);
}

/** @param {number} x @param {number} y @param {Map<string, unknown>} held */
function leaning(x = 0, y = 0, held) {
  const direction = Math.abs(x) > Math.abs(y) ? (x > 0 ? "right" : "left") : y > 0 ? "down" : "up";
  return Math.hypot(x, y) > (held.has(direction) ? STICK_RELEASED : STICK_PUSHED) ? direction : "";
}

/** A hat spreads eight directions from -1 to 1, and rests at any other value. @param {number} value */
function hat(value) {
  const step = (value + 1) * 3.5;
  return Math.abs(step - Math.round(step)) < 0.2 ? (HAT[Math.round(step)] ?? "") : "";
}
