// The form in which a set's maker titles it and orders its puzzles. What is not yet saved survives a reload.

import { say, sayCount, sentences } from "../core/messages.js";
import { address } from "../net/api.js";
import { announce, find, findAll, setAttributes, setText } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";
import { sameContents, withAdded, withMoved } from "./contents.js";

/** @import { Contents, Member } from "./contents.js" */

export class SetList {
  /** @type {Member[]} */
  #members = [];
  /** What Undo brings back from removals and a discard, until any other change. @type {Contents[]} */
  #earlier = [];
  #title = /** @type {HTMLInputElement} */ (find("#title"));
  #contest = /** @type {HTMLInputElement} */ (find("#contest"));
  #minutes = /** @type {HTMLInputElement} */ (find("#minutes"));
  #most = Number(find("#maker").dataset.most);
  #unsaved;
  #saved;
  /** What was saved when the present changes began. @type {Contents} */
  #from;

  /** @param {string} id "" for a set that is yet to be made. @param {Contents} saved */
  constructor(id, saved) {
    this.#unsaved = /** @type {TabMemory<{contents: Contents, from: Contents}>} */ (
      new TabMemory(`set-draft:${id}`)
    );
    this.#saved = saved;
    find("#contents").addEventListener("input", ({ target }) => {
      const { dataset, value } = /** @type {HTMLInputElement} */ (target);
      this.#members = this.#members.map((member) =>
        member.key === dataset.labels ? { ...member, label: value } : member,
      );
      this.#changed();
    });
    const draft = this.#unsaved.get();
    this.#from = draft?.from ?? saved;
    const isStale = !sameContents(this.#from, saved);
    const news = isStale
      ? say("These are your earlier changes. The set has since been saved elsewhere.")
      : "";
    this.#show(draft?.contents ?? saved, news);
  }

  /** @returns {Contents} */
  get contents() {
    const contest = this.#contest.checked;
    return {
      title: this.#title.value,
      members: this.#members,
      contest,
      minutes: (contest && this.#minutes.valueAsNumber) || null,
    };
  }

  get isSaved() {
    return sameContents(this.contents, this.#saved);
  }

  get room() {
    return this.#most - this.#members.length;
  }

  get actions() {
    return {
      earlier: (/** @type {string} */ key) => this.#move(key, -1),
      later: (/** @type {string} */ key) => this.#move(key, 1),
      "take-out": (/** @type {string} */ key) => this.#takeOut(key),
      "put-back": () => this.#putBack(),
      "discard-changes": () => this.#giveUpFor(this.#saved, say("Changes discarded.")),
    };
  }

  /** @param {Member[]} offered @param {number} before How many it held when the adding began. */
  add(offered, before) {
    const { members, repeats, surplus } = withAdded(this.#members, offered, this.#most);
    const news = [
      members.length > before && say("Added {count}.", { count: members.length - before }),
      repeats && sayCount("{n} repeat is left out.", "{n} repeats are left out.", repeats),
      surplus && say("There was no room for {count} more.", { count: surplus }),
    ];
    this.#replace(members, sentences(...news));
  }

  /**
   * Changes made while the request was out are kept, and stay unsaved.
   * @param {Contents} sent @param {Contents} saved What the server made of it.
   */
  markSaved(sent, saved) {
    this.#saved = this.#from = saved;
    this.#show(sameContents(sent, this.contents) ? saved : this.contents);
  }

  /**
   * Takes note of what the server holds, and returns whether saving would wipe a change made elsewhere.
   * @param {Contents} latest
   */
  isOvertakenBy(latest) {
    this.#saved = latest;
    // It may be this page's own save, whose answer was lost.
    if ([this.#from, this.contents].some((known) => sameContents(known, latest))) return false;
    // Discard must be on offer, even just after a removal.
    this.#changed();
    return true;
  }

  /** @param {Contents} contents @param {Contents[]} earlier */
  #show({ title, members, contest, minutes }, news = "", earlier = []) {
    this.#title.value = title;
    this.#contest.checked = contest;
    this.#minutes.value = `${minutes ?? ""}`;
    this.#replace(members, news, earlier);
  }

  /** @param {string} key @param {-1 | 1} step */
  #move(key, step) {
    this.#replace(withMoved(this.#members, key, step));
    const place = this.#members.findIndex((member) => member.key === key);
    findAll(`#members [data-action=${step < 0 ? "earlier" : "later"}]`)[place].focus();
    announce(say("Now number {number}.", { number: place + 1 }));
  }

  /** @param {string} key */
  #takeOut(key) {
    const { members } = this.contents;
    const place = members.findIndex((member) => member.key === key);
    const news = say("Removed number {number}, {title}.", { number: place + 1, title: members[place].title });
    this.#giveUpFor({ ...this.contents, members: members.filter((member) => member.key !== key) }, news);
  }

  /** @param {Contents} contents @param {string} news */
  #giveUpFor(contents, news) {
    this.#show(contents, news, [...this.#earlier, this.contents]);
    find("[data-action=put-back]").focus({ preventScroll: true });
  }

  #putBack() {
    const contents = this.#earlier.pop();
    if (contents) this.#show(contents, "", this.#earlier);
    if (this.#earlier.length === 0) find("#save").focus({ preventScroll: true });
  }

  /** @param {Member[]} members @param {Contents[]} earlier */
  #replace(members, news = "", earlier = []) {
    this.#members = members;
    find("#members").replaceChildren(...members.map(drawMember));
    setText(find("#count"), say("{count} of at most {most}", { count: members.length, most: this.#most }));
    for (const button of findAll("#sources button")) setAttributes(button, { disabled: this.room === 0 });
    this.#changed(news, earlier);
  }

  /** @param {Contents[]} earlier */
  #changed(news = "", earlier = []) {
    this.#earlier = earlier;
    find("#length").hidden = this.#minutes.disabled = !this.#contest.checked;
    const unsaved = !this.isSaved;
    const exists = this.#saved.members.length > 0;
    if (!unsaved) this.#from = this.#saved;
    this.#unsaved.set(unsaved ? { contents: this.contents, from: this.#from } : null);
    find("[data-action=put-back]").hidden = earlier.length === 0;
    find("[data-action=discard-changes]").hidden = !(exists && unsaved) || earlier.length > 0;
    setText(find("#problem"), "");
    setText(find("#state"), sentences(news, exists && (unsaved ? say("Not saved yet.") : say("All saved."))));
    setAttributes(find("#save"), { "aria-disabled": exists && !unsaved });
  }
}

/** @param {Member} member @param {number} place @param {Member[]} members */
function drawMember({ key, title, subtitle, label, notice = "" }, place, members) {
  const row = document.importNode(/** @type {HTMLTemplateElement} */ (find("#member")).content, true);
  setAttributes(find("img", row), { src: address(`internal/outline?key=${encodeURIComponent(key)}`) });
  setAttributes(find("input", row), {
    value: label,
    placeholder: title,
    "data-labels": key,
    "aria-label": say("Name of puzzle {number}", { number: place + 1 }),
  });
  setText(find("small", row), subtitle);
  setText(find(".problem", row), notice);
  const number = place + 1;
  const names = [
    say("Move up: {number}, {title}", { number, title }),
    say("Move down: {number}, {title}", { number, title }),
    say("Remove: {number}, {title}", { number, title }),
  ];
  const atEnd = [place === 0, place === members.length - 1];
  findAll("button", row).forEach((button, index) => {
    const name = names[index];
    setAttributes(button, { "data-value": key, "aria-label": name, "aria-disabled": atEnd[index] });
  });
  return row;
}
