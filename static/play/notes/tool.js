// The Note tool. While it is open, whatever would have marked a cell uses the chosen pen on it.

import { FILLED } from "../../core/board/marks.js";
import { play } from "../../core/board/moves.js";
import { candidatesOf } from "../../core/board/notes.js";
import {
  areTied,
  clearing,
  colouring,
  jottingsOf,
  numbering,
  tying,
  unnumberedRegion,
} from "../../core/board/noting.js";
import { say, sayCount } from "../../core/messages.js";
import { act } from "../../input/actions.js";
import { usingPointer } from "../../input/devices.js";
import { staticAddress } from "../../net/api.js";
import { announce, drawing, findAll, make } from "../../view/dom.js";
import { rowAndColumn } from "../../view/words.js";
import { Palette } from "./palette.js";
import { notePicture } from "./picture.js";
import { COLOUR_NAMES, eitherOf, spokenNotes } from "./words.js";

/** @import { Notes } from "../../core/board/notes.js" */
/** @import { Gesture, Picking, Screen } from "../screen.js" */
/** @import { Pen } from "./palette.js" */

/** Draws the board's notes from now on, and gives the tool, closed. @param {Screen} screen */
export async function openNotes(screen) {
  const sheet = make("link", { rel: "stylesheet", href: staticAddress("play/notes/notes.css") });
  await new Promise((loaded, failed) => {
    sheet.onload = loaded;
    sheet.onerror = failed;
    document.head.append(sheet);
  });
  return new NoteTool(screen);
}

export class NoteTool {
  /** @type {Pen[]} */
  #pens = [1, 2, 3, 4, "tie"];
  /** @type {Pen} */
  #pen;
  /** The first cell of a tie that has no second yet. @type {number | null} */
  #loose = null;
  /** A press that has yet to be released. @type {Gesture | null} */
  #gesture = null;
  /** @type {{notes: Notes | null, words: Map<number, string>}} */
  #spoken = { notes: null, words: new Map() };
  #drawn = "";
  /** @type {Picking} */
  #picking = {
    action: "note",
    use: (_, gesture) => this.#use(gesture),
    follow: (gesture) => {
      this.#gesture = gesture;
      this.#screen.draw();
    },
    cycle: () => this.choose(this.#pens[(this.#pens.indexOf(this.#pen) + 1) % this.#pens.length]),
  };
  #screen;
  #board;
  #palette;
  #picture;

  /** @param {Screen} screen */
  constructor(screen) {
    const { layout } = screen.board;
    this.#screen = screen;
    this.#board = screen.board;
    if (layout.numbers?.includes(null)) this.#pens.unshift("numbers");
    this.#pen = this.#pens[0];
    this.#palette = new Palette(this.#pens, this);
    this.#picture = screen.viewport.frame.appendChild(drawing(`0 0 ${layout.width} ${layout.height}`, {}));
    this.#picture.classList.add("notes");
    screen.noteOn = (cell) => (this.#board.complete ? undefined : this.#words().get(cell));
    screen.onDraw(() => this.#draw());
    screen.draw();
  }

  toggle() {
    if (this.#isOpen()) this.close();
    else if (this.#isUsable()) {
      // Either of these would lie over the palette or its prompt.
      for (const way of findAll("#hint:not([hidden]) [data-back], #finish:not([hidden]) [data-back]"))
        way.click();
      this.choose(this.#pen);
    }
    act("to-board");
  }

  close() {
    this.#screen.pick(null);
    announce(this.#screen.game.modeNames[this.#board.mode]);
  }

  /** @param {Pen} pen */
  choose(pen) {
    this.#pen = pen;
    this.#loose = null;
    this.#screen.pick(this.#picking, promptFor(pen));
  }

  /** Adds or removes one of a region's candidates, or with 0 removes them all. @param {number} number */
  number(number, cell = this.#screen.view.cursor) {
    if (!this.#isUsable()) return;
    const region = unnumberedRegion(this.#board.layout, cell);
    if (!region) return this.#screen.say(say("This region already has its number."));
    const isNoted = candidatesOf(this.#notes(), region.index).includes(number);
    if (number > region.size && !isNoted)
      return this.#screen.say(
        sayCount("This region has only {n} cell.", "This region has only {n} cells.", region.size),
      );
    this.#play(numbering(this.#notes(), region.index, number));
    const numbers = candidatesOf(this.#notes(), region.index);
    announce(numbers.length > 0 ? say("Noted {note}.", { note: eitherOf(numbers) }) : say("Note removed."));
  }

  /** @param {Gesture} gesture */
  #use(gesture) {
    const { cells, erasing } = gesture;
    const [first, last] = [cells[0], cells[cells.length - 1]];
    const pen = this.#pen;
    if (pen === "numbers") return erasing ? this.number(0, last) : this.#chooseRegion(last);
    const from = this.#tiedFrom(gesture);
    const move = this.#moveOf(gesture);
    this.#loose = pen === "tie" && !erasing && !move && this.#loose === null ? first : null;
    if (!this.#play(move))
      return this.#screen.say(this.#loose === null ? promptFor(pen) : say("Now choose the other cell."));

    const notes = this.#notes();
    if (pen === "tie" && areTied(notes, from, last))
      announce(say("Tied to row {row}, column {column}.", rowAndColumn(this.#board.layout, from)));
    else if (pen !== "tie" && notes[`c${first}`])
      announce(say("Noted {note}.", { note: COLOUR_NAMES[pen - 1] }));
    else announce(say("Note removed."));
  }

  /** @param {number} cell */
  #chooseRegion(cell) {
    if (!unnumberedRegion(this.#board.layout, cell))
      return this.#screen.say(say("This region already has its number."));
    this.#screen.say(say("Which numbers might it have?"));
    if (!usingPointer()) this.#palette.focusNumbers();
  }

  /** A tie is two taps, or one drag. @param {Gesture} gesture */
  #tiedFrom({ cells }) {
    return cells.length > 1 ? cells[0] : (this.#loose ?? cells[0]);
  }

  /** @param {Gesture} gesture */
  #moveOf(gesture) {
    const { cells, erasing } = gesture;
    const [pen, notes] = [this.#pen, this.#notes()];
    if (pen === "numbers") return "";
    if (erasing) return clearing(notes, cells);
    return pen === "tie"
      ? tying(notes, this.#tiedFrom(gesture), cells[cells.length - 1])
      : colouring(notes, cells, pen);
  }

  #draw() {
    const screen = this.#screen;
    const { layout, position } = this.#board;
    // This draws again.
    if (this.#isOpen() && (!this.#isUsable() || screen.hint)) return screen.pick(null);
    if (!this.#isOpen()) this.#loose = this.#gesture = null;

    const pen = this.#isOpen() ? this.#pen : null;
    const region = pen === "numbers" && unnumberedRegion(layout, screen.view.cursor);
    this.#palette.draw(
      pen,
      region ? { ...region, numbers: candidatesOf(position.notes, region.index) } : null,
    );

    const { marks, notes } = (this.#gesture && play(position, this.#moveOf(this.#gesture))) || screen.shown;
    const jottings = jottingsOf(layout, notes);
    const loose = screen.printing ? null : this.#loose;
    this.#picture.classList.toggle("faint", Boolean(screen.hint && !screen.printing));
    // Most marks change no note, and must not pay for them.
    const labelled = jottings.regions.map(({ cells }) => cells.some((cell) => marks[cell] === FILLED));
    const look = JSON.stringify([notes, labelled, loose]);
    if (look !== this.#drawn) this.#picture.replaceChildren(...notePicture(layout, jottings, marks, loose));
    this.#drawn = look;
  }

  #words() {
    const [{ layout }, notes] = [this.#board, this.#notes()];
    if (notes !== this.#spoken.notes)
      this.#spoken = { notes, words: spokenNotes(layout, jottingsOf(layout, notes)) };
    return this.#spoken.words;
  }

  /** @param {string} move */
  #play(move) {
    return move !== "" && this.#board.play(move);
  }

  #notes() {
    return this.#board.position.notes;
  }

  #isOpen() {
    return this.#screen.picking === this.#picking;
  }

  #isUsable() {
    return !this.#board.paused && !this.#board.complete;
  }
}

/** @param {Pen} pen */
function promptFor(pen) {
  if (pen === "numbers") return say("Choose a region with no number.");
  if (pen === "tie")
    return say("Choose two cells to tie them, as “one of these two”. The same again unties them.");
  return say("{colour}: choose cells to colour them. The same again removes it.", {
    colour: COLOUR_NAMES[pen - 1],
  });
}
