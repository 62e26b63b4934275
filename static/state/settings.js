/** @import { Settings } from "./formats.js" */
/** @import { Store } from "./store.js" */

/** @type {Settings} */
const DEFAULTS = { theme: "system", warnings: true, cycle: false, clock: true, letters: true, name: "" };

/** @param {Store} store */
export const settingsIn = (store) => store.read("settings") ?? DEFAULTS;

/** @param {Store} store @param {Partial<Settings>} changes */
export const changeSettings = (store, changes) =>
  store.write("settings", "", { ...settingsIn(store), ...changes });
