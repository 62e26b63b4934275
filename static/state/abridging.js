// A journal only grows, so a write can leave out the moves that the server already has. See docs/sync.md.

/**
 * `old[start:end]` belongs at `at` in the text, where `old` is the entry that the write replaces.
 * @typedef {{start: number, end: number, at: number}} Reuse
 */

const JOURNAL = '"journal":';
const WORTH_LEAVING_OUT = 200;

/** @param {string} text @param {string} old @returns {{text: string, reuse?: Reuse}} */
export function abridged(text, old) {
  const [at, start] = [text.indexOf(JOURNAL), old.indexOf(JOURNAL)];
  // Beyond ASCII, JavaScript and Python count characters differently.
  if (at < 0 || start < 0 || /[^ -~]/.test(text + old)) return { text };
  let length = 0;
  while (at + length < text.length && text[at + length] === old[start + length]) length++;
  if (length < WORTH_LEAVING_OUT) return { text };
  return { text: text.slice(0, at) + text.slice(at + length), reuse: { start, end: start + length, at } };
}
