// A set's list of puzzles: changing it as its maker, and finding the way through it as a player.

/** @typedef {{key: string, path: string, title: string, subtitle: string, label: string, notice?: string}} Member */
/** @typedef {{title: string, members: Member[], contest: boolean, minutes: number | null}} Contents */

/**
 * Adds those that are new, as far as there is room, and counts the rest.
 * @param {Member[]} members @param {Member[]} offered @param {number} most
 */
export function withAdded(members, offered, most) {
  const all = [...members, ...offered];
  const distinct = all.filter(({ key }, place) => all.findIndex((other) => other.key === key) === place);
  return {
    members: distinct.slice(0, most),
    repeats: all.length - distinct.length,
    surplus: Math.max(0, distinct.length - most),
  };
}

const LINK_OR_ID = /:\/|[a-z]\/\d|\/\d+\/\d*[a-z]|\/(daily|weekly)|^[a-z]+-\d/i;

/** The puzzles in pasted text, less the prose around them. The server says what is wrong with any. @param {string} text */
export function puzzlesIn(text) {
  const isFile = /^pzprv3\S*\s*\n/.test(text);
  const words = text.split(/[,;]?\s+|[,;](?=$|[a-z]+-\d|http)/i);
  const found = words.filter((word) => LINK_OR_ID.test(word));
  return isFile || found.length === 0 ? [text] : found;
}

/** @param {Member[]} members @param {string} key @param {-1 | 1} step */
export function withMoved(members, key, step) {
  const from = members.findIndex((member) => member.key === key);
  const other = members[from + step];
  if (from < 0 || !other) return members;
  return members.map((member) => (member === other ? members[from] : member.key === key ? other : member));
}

/** @param {Contents} one @param {Contents} other */
export function sameContents(one, other) {
  const spelt = (/** @type {Contents} */ { title, members, contest, minutes }) =>
    JSON.stringify([title, contest, minutes, members.map(({ path, label }) => [path, label])]);
  return spelt(one) === spelt(other);
}

/**
 * The place of the first unfinished puzzle after this one, going round to the start, or -1 if there is none.
 * @param {boolean[]} finished
 */
export function nextOpen(finished, place = -1) {
  const onward = finished.indexOf(false, place + 1);
  return onward < 0 ? finished.indexOf(false) : onward;
}
