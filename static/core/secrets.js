// A room's or a set's secret travels in its link's fragment, which browsers put in no request or referrer.

/** Without the punctuation that a message may have added to the link. @param {string} link */
export const secretIn = (link) => /(?:#|%23)([0-9a-f]*)/.exec(link)?.[1] ?? "";

/** Plain HTTP has no `crypto.randomUUID`. @param {number} bytes */
export const randomName = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

export const newSecret = () => randomName(16);
