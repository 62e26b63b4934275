// Keeps a room's board in touch with the server, and across a reload.

import { Line } from "../net/line.js";
import { secretInAddress } from "../site/secrets.js";
import { settings } from "../site/settings.js";
import { randomName } from "../state/outbox.js";
import { find, recall, remember, setText } from "../view/dom.js";

/** @import { Screen } from "../play/screen.js" */
/** @import { SharedBoard, Word } from "../state/shared-board.js" */

const SEAT = "atlas:seat";
const AWAY = "Out of touch. Your marks will be sent later.";
// A connection that comes back this soon was not worth a word.
const BLIP_MS = 1200;

export const roomId = () => location.pathname.split("/").at(-1);

/** The secret by which rooms know this browser again. */
function seatSecret() {
  const secret = recall("seat") ?? randomName(16);
  remember("seat", secret);
  try {
    if (!/^[0-9a-f]{32}$/.test(localStorage.getItem(SEAT) ?? "")) localStorage.setItem(SEAT, secret);
    return localStorage.getItem(SEAT);
  } catch {
    return secret;
  }
}

/**
 * @param {Screen} screen @param {SharedBoard} board
 * @param {(word: Word, before: Word["room"] | null) => void} onWord `before` is null for the page's first.
 */
export function attend(screen, board, onWord) {
  const hello = {
    secret: secretInAddress(),
    seat: seatSecret(),
    name: settings().name,
  };
  const keep = () => remember(`room:${roomId()}`, board.kept);
  /** @type {Word["room"] | null} */
  let before = null;
  /** @type {number | null} */
  let told = null;
  let complaint = 0;
  const cursor = () =>
    screen.view.cursor === 0 && told === null && board.lastMarked === null ? null : screen.view.cursor;

  const line = new Line(`internal/rooms/${roomId()}/socket`, {
    hello: () => hello,
    next() {
      const batch = board.outbox.next();
      told = cursor();
      keep();
      return { ...batch, cursor: told };
    },
    // The page before a reload may say its goodbye after this one has arrived.
    hasNews: () =>
      board.outbox.waiting.length > 0 || told !== cursor() || !board.room.people[board.seat]?.here,
    hear(word) {
      board.hear(word);
      keep();
      onWord(word, before);
      before = word.room;
    },
    onState(state, reason) {
      const show = (/** @type {string} */ text) => {
        setText(find("#connection"), text);
        setText(find("#absence"), text && "Not connected");
        screen.draw();
      };
      board.shutOut = state === "refused";
      if (state === "away") complaint ||= setTimeout(show, BLIP_MS, AWAY);
      else if (complaint || state === "refused") {
        clearTimeout(complaint);
        complaint = 0;
        show(state === "refused" ? reason || "The room would not take this page’s moves." : "");
      }
    },
  });

  board.onAct = () => {
    keep();
    // The move is drawn first.
    setTimeout(() => line.speak());
  };
  screen.onDraw(() => told === cursor() || setTimeout(() => told === cursor() || line.speak()));
  for (const type of ["online", "pageshow"]) addEventListener(type, () => line.wake());
  for (const type of ["offline", "pagehide"]) addEventListener(type, () => line.drop());
  document.addEventListener("visibilitychange", () => document.hidden || line.wake());
  line.wake();
}
