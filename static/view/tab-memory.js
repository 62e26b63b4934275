// A convenience that lasts from page to page in one tab, where the browser allows it. Each has one owner.

/** @template Value */
export class TabMemory {
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = `atlas:${name}`;
  }

  /** @returns {Value | null} */
  get() {
    try {
      return JSON.parse(sessionStorage.getItem(this.#name) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {Value | null} value */
  set(value) {
    try {
      sessionStorage.setItem(this.#name, JSON.stringify(value));
    } catch {}
  }

  /** Gives it once. */
  take() {
    const value = this.get();
    this.set(null);
    return value;
  }
}
