// Into a room's puzzle, on to its next, and back out. Each puzzle has a page load, and a question, of its own.

import { say } from "../core/messages.js";
import { secretIn } from "../core/secrets.js";
import { address } from "../net/api.js";
import { leadBackToSet, playedAt } from "../play/way-back.js";
import { store } from "../site/saves.js";
import { agreesToSee } from "../site/spoilers.js";
import { TabMemory } from "../view/tab-memory.js";
import { inviting } from "./opening.js";
import { seatSecret } from "./unsent.js";

/** @import { Chart } from "../core/board/puzzle.js" */

export const ROOM = location.pathname.split("/").at(-1) ?? "";
// A tab that has nowhere to go back to does not say so.
const GOING_BACK_MS = 2000;

/** The key of the puzzle at which this tab came in. @type {TabMemory<string>} */
const cameInAt = new TabMemory(`came-in:${ROOM}`);

export const hello = () => ({ secret: secretIn(location.hash), seat: seatSecret() });

/** Whether the player will see this puzzle with the others. If not, the page is left. @param {Chart} chart */
export async function comeIn(chart) {
  const first = cameInAt.get() ?? chart.key;
  cameInAt.set(first);
  leadBackToSet(first, "set");
  const wording =
    first === chart.key
      ? {
          title: say("Solve this chart together?"),
          lead: say("Others’ marks count as help if you solve this chart alone."),
        }
      : {
          title: say("Join the next puzzle?"),
          lead: say("The room has gone on to {title}. Others’ marks count as help if you solve it alone.", {
            title: chart.title,
          }),
        };
  const agrees = await agreesToSee("answer", [chart], { ...wording, yes: say("Join") });
  if (!agrees) turnBack(chart, first);
  return agrees;
}

/** Loads the puzzle that the room has gone on to. */
export async function follow() {
  try {
    // On a slow network the offline copy would stand in for the new page, again and again.
    await (await caches.open("atlas-charts")).delete(location.pathname);
  } catch {}
  location.reload();
}

/** @param {Chart} chart @param {string} first */
function turnBack({ key, path }, first) {
  inviting.set(null);
  const { referrer } = document;
  const played = playedAt.get();
  const isElsewhereOnSite = referrer.startsWith(location.origin + address("")) && !referrer.includes(ROOM);
  const atlas = store.read("chart", key)?.openedAt ? path : key.split("/")[0];
  const leave = () =>
    location.replace(isElsewhereOnSite ? referrer : played?.key === first ? played.page : address(atlas));
  // Forward may bring this page back as it was left, with its question answered.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  if (!window.navigation?.canGoBack && !(referrer && history.length > 1)) return leave();
  const timer = setTimeout(leave, GOING_BACK_MS);
  addEventListener("beforeunload", () => clearTimeout(timer));
  history.back();
}
