// A WebSocket on which each message is answered before the next is sent. It reconnects by itself.

import { address } from "./api.js";

const RETRY_MS = [300, 1000, 2000, 4000];
const STALLED_MS = 6000;
const HEARTBEAT_MS = 15_000;
// After these the server will not have the page back.
const FINAL_CODES = [1008, 1009, 4000];

/**
 * @typedef {object} Talker
 * @property {() => object} hello
 * @property {() => {name: string}} next The message to send, which is the same until it has been answered.
 * @property {() => boolean} hasNews
 * @property {(word: any) => void} hear A word's `answered` is the name of the last message applied.
 * @property {(state: "open" | "away" | "refused", reason: string) => void} onState
 */

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  /** The name of the message that is on its way. */
  #awaited = "";
  #timer = 0;
  #failures = 0;
  #refused = false;
  #url;
  #talker;

  /** @param {string} path @param {Talker} talker */
  constructor(path, talker) {
    this.#url = `${location.origin.replace("http", "ws")}${address(path)}`;
    this.#talker = talker;
  }

  /** Connects at once if it is waiting to, and otherwise finds out whether the connection still works. */
  wake() {
    if (this.#socket) this.speak();
    else if (!this.#refused) this.#connect();
  }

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
    [this.#socket, this.#awaited, this.#refused] = [null, "", FINAL_CODES.includes(code)];
    this.#talker.onState(this.#refused ? "refused" : "away", reason);
    // The spread keeps a whole site's pages from coming back in the same instant.
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] * (0.75 + Math.random() / 2);
    this.#after(wait, () => this.wake());
  }

  #connect() {
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#after(STALLED_MS, () => this.drop());
    socket.onclose = ({ code, reason }) => this.drop(code, reason);
    socket.onopen = () => {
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

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
