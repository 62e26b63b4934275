// Speaks for a set's maker, and keeps their secret: in the store, and out of the address bar.

import { say } from "../core/messages.js";
import { newSecret, secretIn } from "../core/secrets.js";
import { insist } from "../net/retry.js";
import { find, setText } from "../view/dom.js";
import { keepSecret, keepSet, knownSet, secretOf } from "./known-sets.js";

/** @import { ApiError } from "../net/api.js" */

export class Maker {
  #id;
  /** A new secret that the server may have taken without its answer arriving. */
  #next;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
    this.#next = knownSet(id)?.next ?? "";
  }

  /** @param {string} secret From a link, or "" for the one that this browser has. */
  async open(secret) {
    if (secret) return this.#send("open", { secret });
    if (!secretOf(this.#id))
      throw new Error(say("Only the set’s maker can open this page, with its secret link."));
    return this.ask("open");
  }

  /** @param {string} route */
  async ask(route, body = {}) {
    try {
      return await this.#send(route, { ...body, secret: secretOf(this.#id) });
    } catch (error) {
      if (/** @type {ApiError} */ (error).status !== 403) throw error;
      if (!this.#next && !(await this.#replaceAgain())) throw error;
      return this.#send(route, { ...body, secret: this.#next || secretOf(this.#id) });
    }
  }

  /** A database that was restored from a backup may have gone back to a secret that was replaced here. */
  async #replaceAgain() {
    const next = secretOf(this.#id);
    for (const secret of knownSet(this.#id)?.replaced ?? [])
      if (await this.#send("secret", { secret, next }).catch(() => null)) return true;
    return false;
  }

  async replaceSecret() {
    this.#next ||= newSecret();
    const replaced = [...new Set([secretOf(this.#id), ...(knownSet(this.#id)?.replaced ?? [])])];
    keepSet(this.#id, { next: this.#next, replaced });
    await this.#send("secret", { secret: secretOf(this.#id), next: this.#next });
  }

  /** @param {string} route @param {{secret: string, next?: string}} body */
  async #send(route, body) {
    const answer = await insist(`internal/sets/${this.#id}/${route}`, body, { seconds: 30 });
    if (typeof answer?.at === "number") this.#keep(answer, body.next ?? body.secret);
    return answer;
  }

  /** @param {{id: string, title: string, at: number}} set @param {string} secret */
  #keep(set, secret) {
    const wasInHistory = secret === secretOf(set.id) && knownSet(set.id)?.inHistory;
    const isKept = keepSecret(set, secret);
    if (secret === this.#next) this.#next = "";
    const inHistory = wasInHistory || secret === secretIn(location.hash);
    keepSet(set.id, { title: set.title, inHistory, next: this.#next || undefined });
    setText(
      find("#kept"),
      isKept ? say("This browser remembers it, but keep a copy too.") : say("Keep a copy now."),
    );
    // The address bar may be on a classroom's wall, or be copied for the players.
    history.replaceState(null, "", location.pathname + (isKept ? "" : `#${secret}`));
  }
}
