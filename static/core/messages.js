// Every word that a player reads or hears goes through here, as a whole message with named values. The
// catalogue is made from these calls, so each takes plain string literals.

/** @param {string} message @param {Record<string, unknown>} [values] */
export const say = (message, values) =>
  values ? message.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`) : message;

/**
 * A message whose form depends on a count, which is its `{n}`.
 * @param {string} one @param {string} other @param {number} n @param {Record<string, unknown>} [values]
 */
export const sayCount = (one, other, n, values) => say(n === 1 ? one : other, { ...values, n });

/** Whole sentences in a row, less any that do not apply. @param {...unknown} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");
