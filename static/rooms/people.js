// The people in a room: their badges on the board and in the header, and the dialog that invites more.

import { placeOf } from "../core/board/grid.js";
import { UNKNOWN } from "../core/board/marks.js";
import { say, sayCount } from "../core/messages.js";
import { setSettings, settings } from "../site/settings.js";
import { copyFrom, showQr, wholeAddress } from "../site/share.js";
import { showDialog } from "../view/dialogs.js";
import { find, make, setAttributes, setText } from "../view/dom.js";
import { initialAt, nameAt, ownerOf, shares } from "./names.js";

/** @import { Screen } from "../play/screen.js" */
/** @import { Room, SharedBoard } from "./shared-board.js" */

const MOST_IN_THE_HEADER = 4;
const POINTING_MS = 4000;

/** @param {Room} room @param {number} seat */
const badge = (room, seat) =>
  make("span", { class: "badge", "data-seat": seat, "aria-hidden": "true" }, initialAt(room, seat));

/**
 * Drawing the same again would restart its motion.
 * @param {HTMLElement} holder @param {HTMLElement[]} children
 */
function fill(holder, children) {
  if (holder.innerHTML !== children.map(({ outerHTML }) => outerHTML).join(""))
    holder.replaceChildren(...children);
}

export class People {
  #cursors = make("div", { class: "company" });
  #pointers = make("div", { class: "company" });
  #screen;
  #board;
  /** As last drawn. @type {Room | null} */
  #room = null;

  /** @param {Screen} screen @param {SharedBoard} board */
  constructor(screen, board) {
    this.#screen = screen;
    this.#board = board;
    screen.viewport.frame.append(this.#cursors, this.#pointers);
    const field = /** @type {HTMLInputElement} */ (find("#own-name"));
    /** @param {Event} event */
    const rename = (event) => {
      event.preventDefault();
      setText(find("#name-problem"), "");
      if (field.value.trim()) board.send({ do: "rename", name: field.value });
    };
    field.addEventListener("change", rename);
    find("#naming").addEventListener("submit", rename);
  }

  draw() {
    const { room, seat: me } = this.#board;
    if (room === this.#room) return;
    const [was, name] = [this.#room, room].map((either) => either?.people[me]?.name);
    this.#room = room;
    // A new name is remembered once the server has taken it.
    if (was !== undefined && name && name !== was) setSettings({ name });
    const seats = [...room.people.keys()];
    const present = seats.filter((seat) => room.people[seat].here);
    const more = present.length - MOST_IN_THE_HEADER;
    fill(find("#present"), [
      ...present.slice(0, MOST_IN_THE_HEADER).map((seat) => badge(room, seat)),
      ...(more > 0 ? [make("small", {}, `+${more}`)] : []),
    ]);
    setAttributes(find("#clock"), {
      "aria-label": sayCount("People: {n} here", "People: {n} here", present.length),
    });

    const counts = shares(room);
    /** @param {number} seat @param {string} detail */
    const row = (seat, detail) =>
      make("li", {}, badge(room, seat), make("bdi", {}, nameAt(room, seat)), " ", make("small", {}, detail));
    fill(
      find("#people ul"),
      seats.map((seat) => row(seat, seat === me ? say("you") : room.people[seat].here ? "" : say("away"))),
    );
    const markers = seats.filter((seat) => counts[seat] > 0).sort((a, b) => counts[b] - counts[a]);
    fill(
      find("#finish ul"),
      room.finished ? markers.map((seat) => row(seat, sayCount("{n} mark", "{n} marks", counts[seat]))) : [],
    );

    const spots = room.finished
      ? [...room.marks].flatMap((mark, cell) =>
          mark === UNKNOWN || !(ownerOf(room, cell) in room.people)
            ? []
            : this.#spot(ownerOf(room, cell), cell, "signed"),
        )
      : present.flatMap((seat) => {
          const { cursor } = room.people[seat];
          return seat === me || cursor === null ? [] : this.#spot(seat, cursor, "cursor");
        });
    fill(this.#cursors, spots);
  }

  /** @param {number} seat @param {number} cell */
  point(seat, cell) {
    const spot = this.#spot(seat, cell, "pointer");
    this.#pointers.append(spot);
    setTimeout(() => spot.remove(), POINTING_MS);
  }

  async invite() {
    const field = /** @type {HTMLInputElement} */ (find("#room-link"));
    const { room, seat } = this.#board;
    field.value = wholeAddress(location.pathname + location.search + location.hash);
    setText(find("#people [role=status]"), "");
    find("#copy-link").onclick = async () => setText(find("#people [role=status]"), await copyFrom(field));
    Object.assign(find("#own-name"), {
      // The name from the records is only offered. Set sends it.
      value: room.people[seat]?.name || settings().name,
      placeholder: nameAt(room, seat),
    });
    showDialog("people");
    // The link serves without it. A title would make it too fine to scan.
    await showQr(find("#qr"), wholeAddress(location.pathname + location.hash));
  }

  /** @param {number} seat @param {number} cell @param {string} kind */
  #spot(seat, cell, kind) {
    const [row, column] = placeOf(this.#screen.board.layout, cell);
    const spot = make("div", { class: kind, "data-seat": seat }, badge(this.#board.room, seat));
    spot.style.translate = `${column}00% ${row}00%`;
    return spot;
  }
}
