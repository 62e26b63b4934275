// What to call a chart that the player has opened, and where to find it again.

import { dateOf, numberOf, weekIn } from "../core/dates.js";
import { say } from "../core/messages.js";
import { address, playAddress } from "../net/api.js";
import { spellDate } from "../view/words.js";

/** @import { Played } from "../core/saves/progress.js" */

/** By grade, for a linked chart that has no title. @type {Record<string, string[]>} */
const UNTITLED = {
  "": [say("Linked chart"), say("Continue linked chart")],
  easy: [say("Easy chart"), say("Continue easy chart")],
  medium: [say("Medium chart"), say("Continue medium chart")],
  hard: [say("Hard chart"), say("Continue hard chart")],
  expert: [say("Expert chart"), say("Continue expert chart")],
};

/** @param {Played} chart */
export function signpostTo({ game, id, key, grade, credit }) {
  const [number, date, week] = [numberOf(id), dateOf(id), Number(weekIn(id).slice(-2))];
  if (number)
    return {
      name: say("Chart {number}", { number }),
      toContinue: say("Continue chart {number}", { number }),
      href: address(`${game}/${number}`),
    };
  if (week)
    return {
      name: say("Week {week}", { week }),
      toContinue: say("Continue week {week}", { week }),
      href: address(`${game}/weekly?week=${weekIn(id)}`),
    };
  if (date) {
    const day = spellDate(date, { day: "numeric", month: "short" });
    return {
      name: say("Daily, {day}", { day }),
      toContinue: say("Continue daily, {day}", { day }),
      href: address(`${game}/daily?date=${date}`),
    };
  }
  const [given, author] = ["title", "author"].map((field) => new URLSearchParams(credit).get(field));
  const [title, toContinue] = given
    ? [given, say("Continue {title}", { title: given })]
    : (UNTITLED[grade] ?? UNTITLED[""]);
  return {
    name: author ? say("{title} by {author}", { title, author }) : title,
    toContinue,
    href: playAddress(key) + credit,
  };
}
