// A page on which a chart is played: wires a board to the input and the screen.

import { Board } from "../core/board/board.js";
import { earliestToday } from "../core/dates.js";
import { say } from "../core/messages.js";
import { gameOfPage } from "../games/games.js";
import { act, handle } from "../input/actions.js";
import { usingPad } from "../input/devices.js";
import { watchPointer } from "../input/pointer.js";
import { address } from "../net/api.js";
import { checkerOf, perform } from "../net/judging.js";
import { lazily, wasRenewed } from "../site/notices.js";
import { store, watchSaves } from "../site/saves.js";
import { now, wasReloaded, watchPresence } from "../site/visibility.js";
import { find, findAll, setText } from "../view/dom.js";
import { navigationActions } from "../view/navigation.js";
import { TabMemory } from "../view/tab-memory.js";
import { pageTitle } from "../view/words.js";
import { drawButtons, drawClock } from "./buttons.js";
import { commandActions } from "./commands.js";
import { wireExtras } from "./extras.js";
import { wireFinish } from "./finish.js";
import { markingActions } from "./marking.js";
import { drawScreen } from "./render.js";
import { Screen } from "./screen.js";
import { playedAt } from "./way-back.js";

/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Played } from "../core/saves/progress.js" */
/** @import { Store } from "../core/saves/store.js" */
/** @import { ApiError } from "../net/api.js" */
/** @import { Spoilable } from "../site/spoilers.js" */
/** @import { Way } from "./finish.js" */
/** @import { Hints } from "./hint.js" */
/**
 * Where a chart is being played. The page asks it, and never asks which one it is.
 * @typedef {object} Venue
 * @property {string} path The chart's address there.
 * @property {string} [home] The venue's own page, if lessons and rooms should lead back to it.
 * @property {string} notice What to say first, or "".
 * @property {(board: Board) => () => void} [records] Wires the site's records, and returns their painter.
 * @property {Umpire} [umpire]
 * @property {string[]} [without] The actions that are not offered.
 * @property {string[]} [following] The puzzles that come after this one.
 * @property {boolean} [testing] Whether playing here does not count as opening the chart.
 * @property {(played: Played[]) => Way} wayOn
 * @property {number} [revision] It grows when the venue has something new to say on the finish card.
 * @property {(screen: Screen) => void} [attend] Called once the page is up.
 */
/**
 * Someone who keeps the time in place of the attempt, on a board that is apart from the browser's own.
 * @typedef {object} Umpire
 * @property {Store} store
 * @property {() => number | null} ms
 * @property {() => string[]} wording The finish card's title, and then its sentences.
 * @property {string} costOfHelp
 */

/** What every such page has, a room's too. @param {Board} board @param {Chart} chart */
export function screenFor(board, chart) {
  const game = gameOfPage();
  const screen = new Screen(board, game, chart.title);
  const { view, viewport } = screen;
  setText(find("h1"), chart.title);
  // Where a region has no number, notes are wanted often enough to leave the menu for the tools.
  if (chart.numbers?.includes(null)) {
    find(".tools [data-action=note]").hidden = false;
    find(".menu [data-action=note]").classList.add("pad-only");
  }
  screen.onDraw(
    () => drawScreen(screen, chart),
    () => drawButtons(screen),
  );
  handle(
    navigationActions(() => view, viewport),
    markingActions(screen),
    wireExtras(screen),
    {
      "to-board"() {
        if (board.paused) find("#paused button").focus();
        else if (find("#finish").hidden) view.focus();
        // On the finish card one key too many changes nothing. A controller has no Tab, so it rests on a button.
        else find(usingPad() ? "#next" : "#finish").focus({ preventScroll: true });
      },
    },
  );
  watchPointer(viewport);
  return screen;
}

/** `hasNews` is whether the page opens with something to say. @param {Chart} chart @param {Venue} venue */
export function playChart(chart, venue) {
  const { umpire, records, without = [] } = venue;
  for (const action of records ? without : [...without, "records"])
    for (const part of findAll(`[data-action=${action}], dialog#${action}`)) part.remove();
  document.title = pageTitle(chart.title);
  setText(find("#subtitle"), chart.subtitle);
  // However it was reached, a chart has one address, so a reload after midnight still finds this daily.
  history.replaceState(null, "", address(venue.path) + location.hash);
  playedAt.set({ key: chart.key, page: address(venue.path), set: venue.home, scope: umpire?.store.scope });

  const early = chart.begins > earliestToday();
  const notice = early
    ? say("This chart’s date has not begun anywhere yet, so its time stays off the records.")
    : chart.notice || venue.notice;
  const board = openBoard(chart, venue, early);
  const screen = screenFor(board, { ...chart, notice });
  screen.onDraw(() => drawClock(board, umpire?.ms()));
  if (records) screen.onDraw(records(board));
  screen.onDraw(wireFinish(screen, chart, venue));
  const actions = {
    ...commandActions(screen),
    ...lazyActions(screen, { ...chart, path: venue.path, umpire }),
  };
  handle(Object.fromEntries(Object.entries(actions).filter(([action]) => !without.includes(action))));
  venue.attend?.(screen);

  screen.draw();
  act("to-board");
  tellOfJoins(screen);
  watchSaves(() => board.tell({ type: "refresh" }), chart.key);
  watchPresence(
    (event) => board.tell(event),
    () => board.attempt?.clock.ms ?? 0,
  );
  act("receive");
  addEventListener("hashchange", () => act("receive"));
  return { screen, hasNews: Boolean(notice) || hasPosition() };
}

/** @param {Chart} chart @param {Venue} venue @param {boolean} early */
function openBoard(chart, { records, umpire, testing }, early) {
  const credit = /&.*/.exec(chart.path)?.[0];
  const board = new Board(gameOfPage(), chart, {
    saving: { store: umpire?.store ?? store, key: chart.key },
    checker: checkerOf(chart),
    attempt: {
      chart: { ...chart, ticketed: Boolean(records), umpired: Boolean(umpire), early, credit, testing },
      now,
      perform: (effect) => perform(chart, effect),
    },
  });
  // The page's own picture may have shown the givens for some time. See early/board.js.
  const shownAt = /** @type {TabMemory<number>} */ (new TabMemory(`shown:${chart.key}`)).take();
  const shownMs = shownAt ? Math.max(0, Date.now() - shownAt) : 0;
  board.open({ reloaded: wasReloaded() && !wasRenewed(), shownMs });
  return board;
}

/** Whether the address holds marks that another player sent. See core/board/position-link.js. */
const hasPosition = () => location.hash.startsWith("#marks");

/** The actions whose code loads on first use. @param {Screen} screen @param {Chart & Spoilable} chart */
function lazyActions(screen, chart) {
  /** @type {Hints | undefined} */
  let hints;
  const report = (/** @type {ApiError} */ error) => screen.complain(error);
  /** @param {"advance" | "why"} way */
  const help = (way) => () =>
    lazily(async () => {
      if (!hints) {
        const { Hints } = await import("./hint.js");
        hints ??= new Hints(screen, chart);
      }
      hints[way]();
    }, report);
  /** @param {keyof typeof import("./sharing.js")} way */
  const sharing = (way) => () =>
    lazily(async () => (await import("./sharing.js"))[way](screen, chart), report);
  return {
    hint: help("advance"),
    why: help("why"),
    share: sharing("shareChart"),
    "share-result": sharing("shareResult"),
    print: sharing("printChart"),
    receive: () => hasPosition() && sharing("offerPosition")(),
  };
}

/** Tells the player when their board has met moves that were made elsewhere. @param {Screen} screen */
function tellOfJoins(screen) {
  const { board } = screen;
  /** @type {typeof board.joined} */
  let told = null;
  board.onChange(() => {
    if (board.joined === told) return;
    told = board.joined;
    if (told?.clashes?.length)
      screen.showClashes(
        told.clashes,
        say("Where there is a ring, two devices marked differently. The later mark stands."),
      );
    else
      screen.say(
        say("This board now has your marks from both devices. Undo leads back through each one’s own."),
      );
  });
}
