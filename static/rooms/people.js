// The people in a room: their badges on the board and in the header, and the dialog that invites more.

import { placeOf } from "../core/board/grid.js";
import { UNKNOWN } from "../core/board/marks.js";
import { say, sayCount } from "../core/messages.js";
import { setSettings, settings } from "../site/settings.js";
import { copyFrom, showQr, wholeAddress } from "../site/share.js";
import { ask, showDialog } from "../view/dialogs.js";
import { find, make, setAttributes, setText } from "../view/dom.js";
import { initialAt, nameAt, ownerOf, shares } from "./names.js";

/** @import { Screen } from "../play/screen.js" */
/** @import { Room, SharedBoard } from "./shared-board.js" */

const MOST_IN_THE_HEADER = 4;
const POINTING_MS = 4000;

/** @param {Room} room @param {number} seat */
const badge = (room, seat) =>
  make("span", { class: "badge", "data-seat": seat, "aria-hidden": "true" }, initialAt(room, seat));

/** @param {Room} room @param {number} seat */
function removeButton(room, seat) {
  const label = say("Remove {name}", { name: nameAt(room, seat) });
  const action = { "data-action": "remove", "data-value": seat, "data-stays": "" };
  return make(
    "button",
    { type: "button", class: "plain", "aria-label": label, ...action },
    say("Remove", { context: "person" }),
  );
}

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
  #door = /** @type {HTMLInputElement} */ (find("#door input"));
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
    this.#door.addEventListener("change", () => board.send({ do: "door", closed: this.#door.checked }));
  }

  draw() {
    const { room, seat: me } = this.#board;
    if (room === this.#room) return;
    const [was, name] = [this.#room, room].map((either) => either?.people[me]?.name);
    this.#room = room;
    // A new name is remembered once the server has taken it.
    if (was !== undefined && name && name !== was) setSettings({ name });
    const seats = [...room.people.keys()].filter((seat) => room.people[seat].arrival !== null);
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
    /** @param {number} seat @param {string} detail @param {HTMLElement[]} buttons */
    const row = (seat, detail, ...buttons) =>
      make(
        "li",
        {},
        badge(room, seat),
        make("bdi", {}, nameAt(room, seat)),
        " ",
        make("small", {}, detail),
        ...buttons,
      );
    const isMaker = room.maker === me;
    fill(
      find("#people ul"),
      seats.map((seat) => {
        if (seat === me) return row(seat, say("you"));
        const detail = room.people[seat].here ? (seat === room.maker ? say("maker") : "") : say("away");
        return isMaker ? row(seat, detail, removeButton(room, seat)) : row(seat, detail);
      }),
    );
    setAttributes(find("#door"), { hidden: !isMaker });
    setAttributes(find("#door-closed"), { hidden: isMaker || !room.closed });
    const unsent = this.#board.outbox.acts.filter((act) => act.do === "door");
    this.#door.checked = (unsent.at(-1) ?? room).closed;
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

  /** @param {number} seat */
  async remove(seat) {
    const { room } = this.#board;
    const { arrival } = room.people[seat];
    setText(find("#ask-remove h2"), say("Remove {name}?", { name: nameAt(room, seat) }));
    if (arrival === null || !(await ask("ask-remove"))) return;
    this.#board.send({ do: "remove", seat, arrival });
    // The button that had the focus is about to go.
    this.#door.focus();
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
