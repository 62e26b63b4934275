// A slider over a series of pictures, which can also play them by itself.

import { say } from "../core/messages.js";
import { handle } from "../input/actions.js";
import { find, setAttributes, setText } from "../view/dom.js";

export class Scrubber {
  #row = find("#scrubber");
  #slider = /** @type {HTMLInputElement} */ (find("input", this.#row));
  #timer = 0;
  #series = { label: (/** @type {number} */ _) => "", show: (/** @type {number} */ _) => {}, paceMs: 0 };

  constructor() {
    this.#slider.addEventListener("input", () => {
      this.#setPlaying(false);
      this.moveTo(this.#slider.valueAsNumber, true);
    });
    handle({ "play-pause": () => this.#setPlaying(this.#timer === 0) });
  }

  /** @param {number} last @param {(at: number) => string} label @param {(at: number) => void} show */
  offer(last, label, show, paceMs = 400) {
    this.#setPlaying(false);
    this.#series = { label, show, paceMs };
    this.#slider.max = `${last}`;
    this.#row.dataset.offered = "";
  }

  /** @param {number} at @param {boolean} showing Whether its picture has yet to be shown. */
  moveTo(at, showing = false) {
    const { label, show } = this.#series;
    this.#slider.valueAsNumber = at;
    setAttributes(this.#slider, { "aria-valuetext": label(at) });
    setText(find("output", this.#row), label(at));
    if (showing) show(at);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    const atEnd = () => this.#slider.value === this.#slider.max;
    clearInterval(this.#timer);
    if (playing && atEnd()) this.moveTo(0, true);
    const step = () => {
      this.moveTo(this.#slider.valueAsNumber + 1, true);
      if (atEnd()) this.#setPlaying(false);
    };
    this.#timer = playing ? setInterval(step, this.#series.paceMs) : 0;
    setText(find("button", this.#row), playing ? say("Pause") : say("Play", { context: "playback" }));
  }
}
