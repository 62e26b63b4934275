// Every word that a player reads or hears goes through here, as a whole message with named values. The
// catalogue is made from these calls, and the server puts each translation in its message's place, so each
// takes plain string literals.

/** For `Intl`. The server puts the reader's in its place. */
export const LOCALE = "en-GB";

/** @type {Intl.PluralRules | undefined} */
let pluralRules;

/**
 * Where one English text has two meanings, the first of the values is its `context`.
 * @param {string} message @param {Record<string, unknown>} [values]
 */
export const say = (message, values) =>
  values ? message.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`) : message;

/**
 * A message whose form depends on a count, which is its `{n}`.
 * @param {string | Record<string, string>} one A translation has its forms here, by their kinds of count.
 * @param {string} other @param {number} n @param {Record<string, unknown>} [values]
 */
export function sayCount(one, other, n, values) {
  pluralRules ??= new Intl.PluralRules(LOCALE);
  /** @type {Record<string, string>} */
  const forms = typeof one === "string" ? { one } : one;
  return say(forms[pluralRules.select(n)] ?? other, { ...values, n });
}

/** Whole sentences in a row, less any that do not apply. @param {...unknown} parts @returns {string} */
export function sentences(...parts) {
  const [first = "", ...later] = parts.filter(Boolean).map(String);
  return later.reduce((sentence, next) => say("{sentence} {next}", { sentence, next }), first);
}

/** @param {unknown[]} items @param {Intl.ListFormatOptions} [options] */
export const sayList = (items, options) => new Intl.ListFormat(LOCALE, options).format(items.map(String));

/** With one decimal place. @param {number} value */
export const inTenths = (value) =>
  value.toLocaleString(LOCALE, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
