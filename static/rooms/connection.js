// Keeps a room's board in touch with the server, and says so when it is not.

import { say } from "../core/messages.js";
import { Socket } from "../net/socket.js";
import { find, setText } from "../view/dom.js";
import { follow, hello } from "./doorway.js";

/** @import { SocketState } from "../net/socket.js" */
/** @import { Screen } from "../play/screen.js" */
/** @import { SharedBoard, Word } from "./shared-board.js" */
/** @import { BoardKeeper } from "./unsent.js" */

const BLOCKED = say("Rooms need WebSockets, which this network or the site’s proxy does not let through.");
const UNJOINED = say("You have not joined yet: the room cannot be reached. Retrying…");
const KEPT = say("Out of touch. Your marks are kept, and go once this room is open and in touch.");
const UNKEPT = say("Out of touch, and nothing can be saved. Keep this tab open until your marks have gone.");
const REFUSED = say("The room would not take this page’s moves.");
// A connection that comes back this soon was not worth a word.
const BLIP_MS = 1200;
// How often to look for moves that another tab has left unsent.
const LOOK_AGAIN_MS = 10_000;

/**
 * @param {Screen} screen @param {SharedBoard} board @param {BoardKeeper} keeper
 * @param {(word: Word, before: Word["room"] | null, lost: number[]) => void} onWord `before` is null for the
 *   page's first, and `lost` is the cells where its moves did not stand.
 */
export function attend(screen, board, keeper, onWord) {
  const greeting = hello();
  /** @type {Word["room"] | null} */
  let before = null;
  /** @type {number | null} */
  let told = null;
  /** @type {{state: SocketState, reason: string}} */
  let link = { state: "open", reason: "" };
  let [isKept, isLeaving, lostAt, lookedAt] = [true, false, 0, 0];
  const cursor = () =>
    screen.view.cursor === 0 && told === null && board.lastMarked === null ? null : screen.view.cursor;

  function keep() {
    isKept = keeper.keep(board.kept, board.outbox.acts.length > 0 || board.position.tries.length > 0);
  }

  function complaint() {
    const { state, reason } = link;
    if (state === "refused") return reason || REFUSED;
    if (state === "blocked") return BLOCKED;
    if (state === "open" || performance.now() - lostAt < BLIP_MS) return "";
    if (board.seat < 0) return reason || UNJOINED;
    return isKept ? KEPT : UNKEPT;
  }

  function draw() {
    const text = complaint();
    setText(find("#connection"), text);
    setText(find("#absence"), text && say("Not connected"));
  }

  const socket = new Socket(`internal/rooms/${keeper.room}/socket`, {
    hello: () => greeting,
    next() {
      told = cursor();
      return { ...board.outbox.next(), round: board.round, cursor: told };
    },
    // The page before a reload may say its goodbye after this one has arrived.
    hasNews: () =>
      !isLeaving &&
      (board.outbox.acts.length > 0 || told !== cursor() || !board.room.people[board.seat]?.here),
    hear(word) {
      if (word.room.round !== board.round) {
        if (!isLeaving) follow();
        isLeaving = true;
        return;
      }
      if (performance.now() - lookedAt > LOOK_AGAIN_MS) {
        lookedAt = performance.now();
        board.outbox.adopt(keeper.othersRuns());
      }
      const lost = board.hear(word);
      keep();
      onWord(word, before, lost);
      before = word.room;
    },
    onState(state, reason) {
      if (link.state === "open" && state === "open") return;
      if (link.state === "open") {
        lostAt = performance.now();
        setTimeout(draw, BLIP_MS + 50);
      }
      link = { state, reason };
      lookedAt = -Infinity;
      // A board that has never been in the room takes no marks that might go nowhere.
      board.shutOut = state === "refused" || (state !== "open" && board.seat < 0);
      screen.draw();
    },
  });

  board.onAct = () => {
    keep();
    // The move is drawn first.
    setTimeout(() => socket.speak());
  };
  screen.onDraw(draw, () => told === cursor() || setTimeout(() => told === cursor() || socket.speak()));
  for (const type of ["online", "pageshow", "visibilitychange"]) addEventListener(type, () => socket.speak());
  for (const type of ["offline", "pagehide"]) addEventListener(type, () => socket.drop());
  socket.connect();
}
