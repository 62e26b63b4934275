// Many browsers refuse storage to another site's frame. There that is no fault, so the page gets a stand-in
// that lasts as long as it does, and nothing has to warn the player.
try {
  localStorage.getItem("");
} catch {
  /** The entries are its own properties, as in the real one. @type {Record<string, string>} */
  const entries = Object.create({
    getItem: (/** @type {string} */ name) => entries[name] ?? null,
    setItem: (/** @type {string} */ name, /** @type {string} */ text) =>
      Object.assign(entries, { [name]: text }),
    removeItem: (/** @type {string} */ name) => delete entries[name],
  });
  Object.defineProperty(window, "localStorage", { value: entries });
}
