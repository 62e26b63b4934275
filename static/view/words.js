// How times, counts and an attempt's state are put to the player.

import { placeOf } from "../state/grid.js";

/** @import { Size } from "../state/grid.js" */

/** Such as 1:42, or 1:42.7 with tenths. @param {number} ms */
export function formatTime(ms, tenths = false) {
  const seconds = Math.floor(ms / 1000);
  const two = (/** @type {number} */ value) => `${Math.floor(value) % 60}`.padStart(2, "0");
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  const fraction = tenths ? `.${Math.floor(ms / 100) % 10}` : "";
  return `${minutes}:${two(seconds)}${fraction}`;
}

/** A difference of times, such as 38 s or 1:12. @param {number} ms */
export const formatSpan = (ms) =>
  ms < 60_000 ? `${ms < 1000 ? (ms / 1000).toFixed(1) : Math.floor(ms / 1000)} s` : formatTime(ms);

/** "" until there is a run to speak of. @param {number} days */
export const daysRunning = (days) => (days > 1 ? `${days} days running` : "");

/** @param {string} date @param {Intl.DateTimeFormatOptions} parts */
export const spellDate = (date, parts) =>
  new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Size} size @param {number} cell */
export function placeName(size, cell) {
  const [row, column] = placeOf(size, cell);
  return `row ${row + 1}, column ${column + 1}`;
}

export const OUTLINE_NAMES = { because: "outlined", target: "ringed" };

export const STATE_NAMES = {
  first: "First solve",
  local: "Local",
  assisted: "Assisted",
  practice: "Practice",
};

/** Why a time is Local. @type {Record<string, string>} */
export const REASONS = {
  reload: "The page was reloaded.",
  reopened: "The chart was opened in a second tab, or after its page closed unexpectedly.",
  pause: "The clock was paused.",
  away: "You were away for more than a minute in all.",
  suspended: "The browser was suspended while the chart was showing.",
  clock: "The device slept, or its clock jumped.",
  start: "The server did not answer in time at the start.",
  finish: "The server did not answer in time at the finish.",
  early: "This chart’s date had not begun anywhere on Earth.",
  glimpse: "You saw this chart without its clock, such as in a booklet or the editor.",
  restored: "This attempt was carried on from an earlier save or another device.",
};

/** @type {Record<string, string>} */
export const TROUBLES = {
  blocked: "This browser blocks storage, so progress lasts only while this page is open.",
  full: "Browser storage is full, so new progress is not saved. Export it in Settings.",
  damaged: "A damaged save could not be read. It has been set aside, not deleted.",
  newer: "A save from a newer version is left untouched, so changes to it are not saved.",
};
