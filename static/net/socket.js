// A WebSocket on which each message is answered before the next is sent. It reconnects by itself.

import { address } from "./api.js";
import { backOff, serverAnswers } from "./retry.js";

const LONGEST_BLOCKED_MS = 60_000;
const STALLED_MS = 6000;
const HEARTBEAT_MS = 15_000;
// After these the server will not have the page back.
const FINAL_CODES = [1008, 1009, 4000];
const TRY_LATER = 1013;

/**
 * It is "blocked" while the server answers requests and yet no socket opens.
 * @typedef {"open" | "away" | "blocked" | "refused"} SocketState
 */
/**
 * @typedef {object} Talker
 * @property {() => object} hello
 * @property {() => {name: string}} next The message to send.
 * @property {() => boolean} hasNews
 * @property {(word: any) => void} hear A word's `answered` is the name of the last message applied.
 * @property {(state: SocketState, reason: string) => void} onState `reason` is the server's, if it gave one.
 */

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** The name of the message that is on its way. */
  #awaited = "";
  #timer = 0;
  #failures = 0;
  /** How many sockets in a row have never opened. */
  #unopened = 0;
  #url;
  #talker;

  /** @param {string} path @param {Talker} talker */
  constructor(path, talker) {
    this.#url = `${location.origin.replace("http", "ws")}${address(path)}`;
    this.#talker = talker;
  }

  async connect() {
    await serverAnswers(() => {
      this.#unopened = 0;
      this.#talker.onState("away", "");
    });
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#unopened++;
    this.#after(STALLED_MS, () => this.drop());
    socket.onclose = ({ code, reason }) => this.drop(code, reason);
    socket.onopen = () => {
      this.#unopened = 0;
      socket.send(JSON.stringify(this.#talker.hello()));
      this.speak();
    };
    socket.onmessage = ({ data }) => {
      const word = JSON.parse(data);
      if (word.answered === this.#awaited) {
        [this.#awaited, this.#failures] = ["", 0];
        this.#after(HEARTBEAT_MS, () => this.speak());
        this.#talker.onState("open", "");
      }
      this.#talker.hear(word);
      if (this.#talker.hasNews()) this.speak();
    };
  }

  /** This also finds out whether the connection still works. */
  speak() {
    if (this.#socket?.readyState !== WebSocket.OPEN || this.#awaited) return;
    const message = this.#talker.next();
    this.#awaited = message.name;
    this.#socket.send(JSON.stringify(message));
    this.#after(STALLED_MS, () => this.drop());
  }

  /** Gives up this connection, and tries another soon. */
  drop(code = 0, reason = "") {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    [this.#socket, this.#awaited] = [null, ""];
    clearTimeout(this.#timer);
    if (FINAL_CODES.includes(code)) return this.#talker.onState("refused", reason);
    // One may have met the server just as it stopped.
    this.#talker.onState(this.#unopened > 1 ? "blocked" : "away", code === TRY_LATER ? reason : "");
    // Firefox holds a socket back for up to a minute after others have failed, so few are opened in vain.
    const wait = this.#unopened ? backOff(2 * this.#unopened, LONGEST_BLOCKED_MS) : backOff(++this.#failures);
    wait.then(() => this.connect());
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
