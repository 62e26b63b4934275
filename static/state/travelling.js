// Entries away from their browser, in an export file or in sync. They are named as in storage, without the
// first part.

import { decode, FORMATS } from "./formats.js";

/** @import { Entries, Form, Kind } from "./formats.js" */

export const TRAVELLING = /** @type {const} */ (["chart", "draft", "course", "maker"]);

/**
 * Undefined if it is damaged, or of none of these kinds.
 * @template {Kind} K @param {string} name @param {unknown} stored @param {readonly K[]} kinds
 */
export function entryNamed(name, stored, kinds) {
  const [word] = name.split(":");
  const key = name.slice(word.length + 1);
  for (const kind of kinds) {
    const forms = /** @type {Form<Entries[K]>[]} */ (FORMATS[kind].forms);
    for (const form of forms.filter(({ prefix }) => prefix.endsWith(`:${word}:`))) {
      const value = decode(form, key, stored);
      if (value) return { kind, key, value };
    }
  }
}
