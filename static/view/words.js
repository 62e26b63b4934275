// How times, counts and an attempt's state are put to the player.

import { placeOf } from "../core/board/grid.js";
import { inTenths, LOCALE, say, sayCount } from "../core/messages.js";

/** @import { Size } from "../core/board/grid.js" */

/** Such as 1:42, or 1:42.7 with tenths. @param {number} ms */
export function formatTime(ms, tenths = false) {
  const seconds = Math.floor(ms / 1000);
  const two = (/** @type {number} */ value) => `${Math.floor(value) % 60}`.padStart(2, "0");
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  const fraction = tenths ? inTenths((Math.floor(ms / 100) % 10) / 10).slice(1) : "";
  return `${minutes}:${two(seconds)}${fraction}`;
}

/** A difference of times, such as 38 s or 1:12. @param {number} ms */
export const formatSpan = (ms) =>
  ms < 60_000
    ? say("{seconds} s", { seconds: ms < 1000 ? inTenths(ms / 1000) : Math.floor(ms / 1000) })
    : formatTime(ms);

/** @param {number} count @param {number} total */
export const outOf = (count, total) => say("{count} of {total}", { count, total });

/** "" until there is a run to speak of. @param {number} days */
export const daysRunning = (days) => (days > 1 ? sayCount("{n} day running", "{n} days running", days) : "");

/** @param {{ms: number, state: string}} result */
export const finishedIn = ({ ms, state }, tenths = false) =>
  state === "assisted"
    ? say("Finished in {time}, with help", { time: formatTime(ms) })
    : say("Finished in {time}", { time: formatTime(ms, tenths && state === "first") });

/** Such as “5×5 Easy”. @param {Size & {grade: string}} chart */
export const kindName = ({ width, height, grade }) => `${width}×${height} ${GRADE_NAMES[grade] ?? ""}`.trim();

/** @param {string} date @param {Intl.DateTimeFormatOptions} parts */
export const spellDate = (date, parts) =>
  new Date(date).toLocaleDateString(LOCALE, { ...parts, timeZone: "UTC" });

/** Such as “3 Feb, 14:05”. @param {number} wall */
export const spellMoment = (wall) =>
  new Date(wall).toLocaleString(LOCALE, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** The values for a message's `{row}` and `{column}`. @param {Size} size @param {number} cell */
export function rowAndColumn(size, cell) {
  const [row, column] = placeOf(size, cell);
  return { row: row + 1, column: column + 1 };
}

/** @type {Record<string, string>} */
export const GRADE_NAMES = {
  easy: say("Easy"),
  medium: say("Medium"),
  hard: say("Hard"),
  expert: say("Expert"),
};

export const STATE_NAMES = {
  first: say("First solve"),
  local: say("Local"),
  assisted: say("Assisted"),
  practice: say("Practice"),
};

/** Why a time is Local. @type {Record<string, string>} */
export const REASONS = {
  reload: say("The page was reloaded."),
  reopened: say("The chart was opened in a second tab, or after its page closed unexpectedly."),
  pause: say("The clock was paused."),
  away: say("You were away for more than a minute in all."),
  suspended: say("The browser was suspended while the chart was showing."),
  clock: say("The device slept, or its clock jumped."),
  start: say("The server did not answer in time at the start."),
  finish: say("The server did not answer in time at the finish."),
  early: say("This chart’s date had not begun anywhere on Earth."),
  glimpse: say("You saw this chart without its clock, such as in a booklet or the editor."),
  restored: say("This attempt was carried on from an earlier save or another device."),
};

/** @type {Record<string, string>} */
export const TROUBLES = {
  blocked: say("This browser blocks storage, so progress lasts only while this page is open."),
  full: say("Browser storage is full, so new progress is not saved. Export it in Settings."),
  damaged: say("A damaged save could not be read. It has been set aside, not deleted."),
  newer: say("A save from a newer version is left untouched, so changes to it are not saved."),
};

/** @param {string} page */
export const pageTitle = (page) =>
  say("{page} · {site}", { page, site: document.body.dataset.site ?? "Puzzle Atlas" });
