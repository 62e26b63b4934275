/** @import { Store } from "./store.js" */
/**
 * @typedef {object} Settings
 * @property {string} theme
 * @property {boolean} warnings
 * @property {boolean} counts
 * @property {boolean} cross
 * @property {boolean} cycle
 * @property {boolean} clock
 * @property {boolean} letters
 * @property {string} name
 */

/** @type {Settings} */
const DEFAULTS = {
  theme: "system",
  warnings: true,
  counts: true,
  cross: false,
  cycle: false,
  clock: true,
  letters: true,
  name: "",
};

/** @param {Store} store @returns {Settings} */
export const settingsIn = (store) => ({ ...DEFAULTS, ...store.read("settings") });

/** @param {Store} store @param {Partial<Settings>} changes */
export function changeSettings(store, changes) {
  store.set("settings", "", { ...settingsIn(store), ...changes });
  store.flush();
}
