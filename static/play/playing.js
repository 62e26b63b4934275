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
import { keepForOffline } from "../site/offline.js";
import { store, watchSaves } from "../site/saves.js";
import { now, wasReloaded, watchPresence } from "../site/visibility.js";
import { find, findAll, setText } from "../view/dom.js";
import { navigationActions } from "../view/navigation.js";
import { TabMemory } from "../view/tab-memory.js";
import { drawButtons, drawClock } from "./buttons.js";
import { commandActions } from "./commands.js";
import { wireFinish } from "./finish.js";
import { markingActions } from "./marking.js";
import { drawScreen } from "./render.js";
import { Screen } from "./screen.js";
import { playedAt } from "./way-back.js";

/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Played } from "../core/saves/progress.js" */
/** @import { ApiError } from "../net/api.js" */
/** @import { Way } from "./finish.js" */
/** @import { Hints } from "./hint.js" */
/**
 * Where a chart is being played. The page asks it, and never asks which one it is.
 * @typedef {object} Venue
 * @property {string} path The chart's address there.
 * @property {string} [home] The venue's own page, if lessons and rooms should lead back to it.
 * @property {string} notice What to say first, or "".
 * @property {Timing | null} timing
 * @property {boolean} [testing] Whether playing here does not count as opening the chart.
 * @property {(played: Played[]) => Way} wayOn
 */
/**
 * Who times a First solve, and where its time can go.
 * @typedef {object} Timing
 * @property {string} api
 * @property {string} id The chart's name there.
 * @property {(board: Board) => () => void} table Wires the table of times, and returns its painter.
 */

/** What every such page has, a room's too. @param {Board} board @param {Chart} chart */
export function screenFor(board, chart) {
  const game = gameOfPage();
  const screen = new Screen(board, game, chart.title);
  const { view, viewport } = screen;
  setText(find("h1"), chart.title);
  for (const button of findAll("[data-action=tool]:not(#fill-rest)")) button.hidden = !game.hasTool(chart);
  screen.onDraw(
    () => drawScreen(screen, chart),
    () => drawButtons(screen),
  );
  handle(
    navigationActions(() => view, viewport),
    markingActions(screen),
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
  document.title = say("{page} · Puzzle Atlas", { page: chart.title });
  setText(find("#subtitle"), chart.subtitle);
  // However it was reached, a chart has one address, so a reload after midnight still finds this daily.
  history.replaceState(null, "", address(venue.path) + location.hash);
  keepForOffline(chart);
  playedAt.set({ key: chart.key, page: address(venue.path), set: venue.home });

  const early = chart.begins > earliestToday();
  const notice = early
    ? say("This chart’s date has not begun anywhere yet, so its time stays off the records.")
    : chart.notice || venue.notice;
  const board = openBoard(chart, venue, early);
  const screen = screenFor(board, { ...chart, notice });
  screen.onDraw(() => drawClock(board));
  if (venue.timing) screen.onDraw(venue.timing.table(board));
  screen.onDraw(wireFinish(screen, chart, venue.wayOn));
  handle(commandActions(screen), lazyActions(screen, { ...chart, path: venue.path }));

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
function openBoard(chart, { timing, testing }, early) {
  const credit = /&.*/.exec(chart.path)?.[0];
  const board = new Board(gameOfPage(), chart, {
    saving: { store, key: chart.key },
    checker: checkerOf(chart),
    attempt: {
      chart: { ...chart, ticketed: timing !== null, early, credit, testing },
      now,
      perform: (effect) => perform({ ...chart, id: timing?.id ?? "" }, effect, timing?.api),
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

/** The actions whose code loads on first use. @param {Screen} screen @param {Chart} chart */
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
