// What to call a chart that the player has opened, and where to find it again.

import { address, playAddress } from "../net/api.js";
import { dateOf, numberOf } from "../state/dates.js";
import { weekIn } from "../state/weeks.js";
import { capitalised, spellDate } from "../view/words.js";
import { pathInSet } from "./set-links.js";

/** @import { Played } from "../state/progress.js" */

/** One that was begun in a set goes on there, so that its time can go on the table. @param {Played} chart */
export function signpostTo(chart) {
  const path = !chart.result && "sets" in document.body.dataset && pathInSet(chart.key);
  return { ...ownSignpost(chart), ...(path && { href: address(path) }) };
}

/** Such as “3 Feb, 14:05”. @param {number} wall */
export const spellMoment = (wall) =>
  new Date(wall).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** @param {Played} chart */
function ownSignpost({ game, id, key, grade, credit }) {
  const [number, date] = [numberOf(id), dateOf(id)];
  if (number) return { name: `Chart ${number}`, href: address(`${game}/${number}`) };
  if (weekIn(id))
    return { name: `Week ${Number(id.slice(-2))}`, href: address(`${game}/weekly?week=${weekIn(id)}`) };
  if (!date) {
    const [title, author] = ["title", "author"].map((field) => new URLSearchParams(credit).get(field));
    const name = title || capitalised(`${grade || "linked"} chart`);
    return { name: author ? `${name} by ${author}` : name, href: playAddress(key) + credit };
  }
  return {
    name: `Daily, ${spellDate(date, { day: "numeric", month: "short" })}`,
    href: address(`${game}/daily?date=${date}`),
  };
}
