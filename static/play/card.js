// The card that leads through stages one at a time, each drawn on the board. Hints, lessons and reviews all
// use it.

import { say } from "../core/messages.js";
import { handle } from "../input/actions.js";
import { address } from "../net/api.js";
import { isAway } from "../site/offline.js";
import { announce, find, findAll, make, setAttributes, setText } from "../view/dom.js";
import { OFFERS, spoken } from "./hint-stages.js";
import { leaveForLesson } from "./way-back.js";

/** @import { Stage } from "./hint-stages.js" */
/** @import { Screen } from "./screen.js" */
/** @typedef {Stage & {button?: string}} CardStage `button` is a label in place of its offer's. */

export class Card {
  element = find("#hint");
  onShow = () => {};
  /** @type {Stage[]} */
  #stages = [];
  #at = 0;
  /** The start of what it last told a screen reader. @type {Node | null} */
  #announced = null;
  #screen;
  #prompt;

  /** @param {Screen} screen @param {(button: string) => string} prompt Tells a screen reader how to go on. */
  constructor(screen, prompt) {
    this.#prompt = prompt;
    this.#screen = screen;
    handle({ "hint-back": () => this.#at > 0 && this.show(this.#stages, this.#at - 1) });
    find("h2", this.element).addEventListener("click", leaveForLesson);
  }

  get at() {
    return this.#at;
  }

  /** @returns {Stage | undefined} */
  get stage() {
    return this.#stages[this.#at];
  }

  /** Goes on to the next stage, and returns whether there was one. */
  next() {
    const more = this.#at + 1 < this.#stages.length;
    if (more) this.show(this.#stages, this.#at + 1);
    return more;
  }

  /** @param {CardStage[]} stages */
  show(stages, at = 0) {
    const { game, board } = this.#screen;
    const stage = stages[at];
    const {
      title,
      text,
      overlay,
      offer,
      lesson,
      button: label = OFFERS[offer],
      also = at > 0 ? ["back"] : [],
    } = stage;
    this.#stages = stages;
    this.#at = at;
    const href = address(`${game.name}/learn/${lesson}`);
    const linked = lesson && href !== location.pathname && !isAway();
    find("h2", this.element).replaceChildren(
      linked ? make("a", { href, title: say("Go to its lesson") }, title) : title,
    );
    setText(find("p", this.element), text);
    setText(find("#hint-next"), label);
    setAttributes(find("#hint-next"), { "aria-label": label });
    const buttons = findAll("[data-also]", this.element);
    const leaving = buttons.find(
      (button) => button === document.activeElement && !also.some((name) => name === button.dataset.also),
    );
    for (const button of buttons) button.hidden = !also.some((name) => name === button.dataset.also);
    setAttributes(find(".legend", this.element), { hidden: !lesson });
    this.element.hidden = false;
    find(".words", this.element).scrollTop = 0;
    if (leaving) find("#hint-next").focus();
    this.#screen.showHint(stage);
    // A heading has no full stop, so each part is announced as a paragraph.
    const onward = this.#prompt(label);
    announce(title, text, spoken(game, board.layout, overlay), onward);
    this.#announced = find("#announcer").firstChild;
    this.onShow();
  }

  hide() {
    this.#stages = [];
    this.#at = 0;
    this.element.hidden = true;
    // Whatever has been announced since, such as the finish, is still true.
    if (this.#announced?.isConnected) announce();
    this.#screen.showHint(null);
  }
}
