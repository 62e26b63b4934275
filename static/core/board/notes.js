// The player's notes, as far as every board needs to read them. noting.js has the rest.

/**
 * Each note has a name of its own, so that two devices' notes combine one by one. A value of 0 is none.
 * `c4` is cell 4's colour, `t4x9` ties cells 4 and 9, and `r3x2` makes 2 a candidate for region 3. A bare `3`
 * holds one more candidate for that region, as earlier releases noted it.
 * @typedef {Record<string, number>} Notes
 */

/** The numbers noted for a region, smallest first. @param {Notes} notes @param {number} region */
export function candidatesOf(notes, region) {
  const found = Object.keys(notes).map((name) =>
    name.startsWith(`r${region}x`) && notes[name] ? Number(name.split("x")[1]) : 0,
  );
  return [...new Set([notes[region], ...found])].filter(Boolean).sort((a, b) => a - b);
}

/**
 * Where to show that two devices differ over a note, or -1 for one that is only ever on or off.
 * @param {string} name @param {number[] | null} regions
 */
export const cellOfNote = (name, regions) =>
  name[0] === "c" ? Number(name.slice(1)) : (regions?.indexOf(Number(name)) ?? -1);
