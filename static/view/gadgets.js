// Words for the list of synced devices.

import { plural } from "../games/counting.js";

/** @type {[RegExp, string][]} Each browser also claims to be those below it. */
const BROWSERS = [
  [/Edg\w*\//, "Edge"],
  [/SamsungBrowser/, "Samsung Internet"],
  [/Firefox|FxiOS/, "Firefox"],
  [/Chrome|CriOS/, "Chrome"],
  [/Safari/, "Safari"],
];
/** @type {[RegExp, string][]} */
const SYSTEMS = [
  [/iPhone/, "iPhone"],
  [/iPad/, "iPad"],
  [/Android/, "Android"],
  [/CrOS/, "ChromeOS"],
  [/Macintosh/, "Mac"],
  [/Windows/, "Windows"],
  [/Linux/, "Linux"],
];

/** Such as "Safari on iPhone". @param {string} agent */
export function deviceName(agent, isHomeScreenApp = false) {
  const [browser = "A browser", system] = [BROWSERS, SYSTEMS].map(
    (names) => names.find(([sign]) => sign.test(agent))?.[1],
  );
  const program = isHomeScreenApp ? "Home Screen app" : browser;
  return system ? `${program} on ${system}` : program;
}

/**
 * Namesakes gain the start of their id, which is the same in every device's list.
 * @template {{id: string, name: string}} T @param {T[]} devices
 */
export const toldApart = (devices) =>
  devices.map((one) =>
    devices.some((other) => other !== one && other.name === one.name)
      ? { ...one, name: `${one.name} · ${one.id.slice(0, 4).toUpperCase()}` }
      : one,
  );

/** @param {number} ms */
export function formatAgo(ms) {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 2) return "just now";
  if (minutes < 120) return `${minutes} minutes ago`;
  return minutes < 1440
    ? `${Math.floor(minutes / 60)} hours ago`
    : `${plural(Math.floor(minutes / 1440), "day")} ago`;
}
