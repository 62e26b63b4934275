// What a room's page keeps in the browser: its seat, its Undo steps for a reload, and whatever is unsent
// until some tab has sent it.

import { randomName } from "../state/outbox.js";
import { recall, remember } from "../view/dom.js";

/** @import { Kept } from "../state/shared-board.js" */

const SEAT = "atlas:seat";
const UNSENT = "atlas:room:";
const LONGEST_MS = 90 * 86_400_000;

export const roomId = () => location.pathname.split("/").at(-1);

// Each page writes under a name of its own, so that no tab overwrites another's.
const ownName = `${UNSENT}${roomId()}:${randomName(4)}`;
/** Earlier pages' entries, which go once this page has saved what they held. @type {Map<string, string>} */
const takenOver = new Map();

/** The secret by which rooms know this browser again. */
export function seatSecret() {
  const secret = recall("seat") ?? randomName(16);
  remember("seat", secret);
  try {
    if (!/^[0-9a-f]{32}$/.test(localStorage.getItem(SEAT) ?? "")) localStorage.setItem(SEAT, secret);
    return localStorage.getItem(SEAT);
  } catch {
    return secret;
  }
}

/** This tab's board, or else the last one left, with every page's unsent acts. @returns {Kept | null} */
export function keptBoard() {
  const boards = [...leftBoards(), recall(`board:${roomId()}`)].filter(Boolean);
  return boards.length > 0 ? { ...boards.at(-1), runs: boards.flatMap(({ runs }) => runs) } : null;
}

/** Returns whether it will outlive the tab. @param {Kept} kept @param {boolean} hasUnsent */
export function keepBoard(kept, hasUnsent) {
  remember(`board:${roomId()}`, kept);
  try {
    if (hasUnsent) localStorage.setItem(ownName, JSON.stringify({ version: 1, keptAt: Date.now(), ...kept }));
    else localStorage.removeItem(ownName);
    for (const [name, text] of takenOver)
      if (localStorage.getItem(name) === text) localStorage.removeItem(name);
    takenOver.clear();
    return true;
  } catch {
    return false;
  }
}

/** The oldest first. @returns {Kept[]} */
function leftBoards() {
  const boards = [];
  try {
    for (const [name, text] of Object.entries(localStorage).filter(([name]) => name.startsWith(UNSENT))) {
      const board = parsed(text);
      if (Date.now() - board?.keptAt > LONGEST_MS) localStorage.removeItem(name);
      else if (board?.version === 1 && name.startsWith(`${UNSENT}${roomId()}:`)) {
        takenOver.set(name, text);
        boards.push(board);
      }
    }
  } catch {}
  return boards.sort((a, b) => a.keptAt - b.keptAt);
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
