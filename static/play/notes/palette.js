// The Note tool's controls: its pens, in the place of the modes, and a region's numbers above them.

import { say } from "../../core/messages.js";
import { act } from "../../input/actions.js";
import { usingPointer } from "../../input/devices.js";
import { find, findAll, make, makeSvg, setAttributes, setText } from "../../view/dom.js";
import { badge } from "./picture.js";
import { COLOUR_NAMES } from "./words.js";

/** @typedef {number | "tie" | "numbers"} Pen A number is a colour. */
/** @typedef {{index: number, size: number, numbers: number[]}} Choice A region, with its candidates. */

// So many buttons fit across the narrowest phone.
const KEYS = 6;

export class Palette {
  #pens;
  #numbers;
  #keys;
  #more;
  /** The number on the first key. */
  #first = 1;
  /** @type {Choice | null} */
  #choice = null;

  /**
   * @param {Pen[]} pens
   * @param {{choose(pen: Pen): void, number(number: number): void, close(): void}} tool
   */
  constructor(pens, tool) {
    const done = button({ "aria-label": say("Done"), "data-back": "", "data-pad": "B" }, say("Done"), () => {
      // Escape and B come here, and from the numbers they go back only as far as the board.
      if (usingPointer() || !this.#numbers.contains(document.activeElement)) tool.close();
      act("to-board");
    });
    const penButtons = pens.map((pen) => {
      const [name, face] = lookOf(pen);
      return button({ "aria-label": name, title: name, "data-pen": pen }, face, () => tool.choose(pen));
    });
    this.#pens = group("modes palette", say("Notes"), ...penButtons, done);
    setAttributes(penButtons[0], { "data-pad": "Select" });

    this.#keys = Array.from({ length: KEYS }, (_, key) =>
      button({}, "", () => tool.number(this.#first + key)),
    );
    this.#more = button({ "aria-label": say("More numbers") }, "…", () => this.#turnPage());
    this.#numbers = group("note-keys", say("Numbers that this region might have"), ...this.#keys, this.#more);
    find(".modes").after(this.#numbers, this.#pens);
  }

  /** @param {Pen | null} pen Null while the tool is closed. @param {Choice | null} choice */
  draw(pen, choice) {
    const focused = document.activeElement;
    setAttributes(this.#pens, { hidden: pen === null });
    setAttributes(find(".console"), { "data-noting": pen !== null });
    for (const each of findAll("[data-pen]", this.#pens))
      setAttributes(each, { "aria-pressed": `${each.dataset.pen === String(pen)}` });
    setAttributes(find(".tools [data-action=note]"), { "aria-pressed": `${pen !== null}` });
    if (choice?.index !== this.#choice?.index) this.#first = 1;
    this.#choice = choice;
    this.#drawNumbers();
    if (focused?.matches(":is(.palette, .note-keys)[hidden] *")) act("to-board");
  }

  focusNumbers() {
    this.#keys[0].focus();
  }

  #drawNumbers() {
    const { size = 0, numbers } = this.#choice ?? {};
    const isPaged = size > KEYS;
    setAttributes(this.#numbers, { hidden: size === 0 });
    setAttributes(this.#more, { hidden: !isPaged });
    this.#keys.forEach((key, place) => {
      const number = this.#first + place;
      setText(key, `${number}`);
      setAttributes(key, {
        hidden: number > size || (isPaged && place === KEYS - 1),
        "aria-pressed": `${numbers?.includes(number) ?? false}`,
      });
    });
  }

  /** The last page overlaps the one before, so that it is full and no button moves. */
  #turnPage() {
    const last = (this.#choice?.size ?? 0) - KEYS + 2;
    this.#first = this.#first >= last ? 1 : Math.min(last, this.#first + KEYS - 1);
    this.#drawNumbers();
  }
}

/** A pen's name, and what its button shows. @param {Pen} pen @returns {[string, Node | string]} */
function lookOf(pen) {
  const icon = (/** @type {Node[]} */ ...parts) =>
    makeSvg("svg", { viewBox: "-1.5 -1.5 3 3", "aria-hidden": "true" }, ...parts);
  if (pen === "numbers") return [say("Numbers, such as 2 3"), "2 3"];
  if (pen !== "tie") return [COLOUR_NAMES[pen - 1], icon(badge(pen))];
  const parts = [
    makeSvg("path", { class: "note-pen", d: "M-1 .8Q-.6-.6 1-.8" }),
    makeSvg("path", { class: "note-pen knots", d: "M-1 .8h0M1-.8h0" }),
  ];
  return [say("Tie two cells"), icon(...parts)];
}

/** @param {string} name @param {string} label @param {...Node} buttons */
const group = (name, label, ...buttons) =>
  make("div", { class: name, role: "group", "aria-label": label, hidden: true }, ...buttons);

/** @param {Record<string, unknown>} attributes @param {Node | string} face @param {() => void} press */
function button(attributes, face, press) {
  const element = make("button", { type: "button", ...attributes }, face);
  element.addEventListener("click", ({ detail }) => {
    press();
    // Otherwise the next Space would press the button again.
    if (detail > 0) act("to-board");
  });
  return element;
}
