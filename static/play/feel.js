// What a move feels and sounds like, and the finish as an event on the board. It loads at the first touch.

import { placeOf } from "../core/board/grid.js";
import { settings } from "../site/settings.js";
import { afterPaint, make, stir, wantsStillness } from "../view/dom.js";
import { warningsOn } from "./render.js";

/** @import { Screen } from "./screen.js" */

/** Each event's vibration, in milliseconds on and off, and its notes, in hertz. */
const CUES = {
  hold: { buzz: [12], notes: [392] },
  closed: { buzz: [8], notes: [587, 784] },
  warning: { buzz: [25, 50, 25], notes: [220, 196] },
  finish: { buzz: [15, 60, 15, 60, 45], notes: [523, 659, 784, 1047] },
};
const NOTE_SECONDS = 0.09;
const LOUDNESS = 0.06;
const FINISH_MS = 900;

export class Feel {
  #isDue = false;
  /** @type {AudioContext | undefined} */
  #audio;
  #screen;
  #before;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    // What made this load has yet to be felt.
    this.#before = { ...this.#sense(), isHeld: false, isComplete: false };
  }

  /** For after each draw. The mark is painted first. */
  notice() {
    if (this.#isDue) return;
    this.#isDue = true;
    afterPaint(() => {
      const [before, now] = [this.#before, this.#sense()];
      this.#isDue = false;
      this.#before = now;
      if (now.isComplete && !before.isComplete) this.#celebrate();
      else if (now.isHeld && !before.isHeld) this.#cue("hold");
      else if (now.warnings > before.warnings) this.#cue("warning");
      else if (now.settled > before.settled) this.#cue("closed");
    });
  }

  #sense() {
    const { board, game, held, hint } = this.#screen;
    const marked = { marks: board.marks, notes: board.position.notes };
    const faces = game.faces(board.layout, marked, { counts: true, cross: false });
    return {
      isHeld: held !== null,
      isComplete: board.complete,
      // A hint hides the warnings, and they are no news when they come back.
      warnings: hint ? Infinity : warningsOn(this.#screen).warnings.length,
      settled: faces.filter(({ aid }) => aid === "settled").length,
    };
  }

  /** @param {keyof typeof CUES} name */
  #cue(name) {
    const { buzz, notes } = CUES[name];
    if (settings().vibration) navigator.vibrate?.(buzz);
    if (settings().sounds) this.#play(notes);
  }

  /** @param {number[]} notes */
  #play(notes) {
    this.#audio ??= new AudioContext();
    const audio = this.#audio;
    audio.resume();
    notes.forEach((frequency, index) => {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const [tone, fade] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
      fade.gain.setTargetAtTime(LOUDNESS, start, 0.005);
      fade.gain.setTargetAtTime(0, start + 0.03, 0.06);
      tone.connect(fade).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.5);
    });
  }

  /** A wave of light crosses the board from the last mark. */
  #celebrate() {
    const { board, view, viewport } = this.#screen;
    const { layout } = board;
    this.#cue("finish");
    if (wantsStillness()) return;
    const [top, left] = placeOf(layout, board.lastMarked ?? 0);
    const reach = Math.hypot(layout.width, layout.height);
    view.cells.forEach((element, cell) => {
      const [row, column] = placeOf(layout, cell);
      const delay = (FINISH_MS / 2) * (Math.hypot(row - top, column - left) / reach);
      stir(element.children[0], { scale: [1, 1.35, 1] }, FINISH_MS / 2, delay);
    });
    const glow = viewport.frame.appendChild(make("div", { class: "glow" }, make("div")));
    const wave = /** @type {HTMLElement} */ (glow.firstChild);
    wave.style.left = `${(100 * (left + 0.5)) / layout.width}%`;
    wave.style.top = `${(100 * (top + 0.5)) / layout.height}%`;
    wave.animate({ scale: [0, 1], opacity: [1, 1, 0] }, FINISH_MS).onfinish = () => glow.remove();
  }
}
