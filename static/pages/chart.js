// The chart page: hands a board its store, checker and attempt, and wires it to the input and the screen.

import { act, handle } from "../input/actions.js";
import { usingPad } from "../input/devices.js";
import { watchPointer } from "../input/pointer.js";
import { address, KEPT_DATA, request } from "../net/api.js";
import { checkerOf, perform } from "../net/judging.js";
import { drawButtons, drawClock } from "../play/buttons.js";
import { commandActions } from "../play/commands.js";
import { drawScreen } from "../play/drawing.js";
import { earlyTaps, playTaps, pressSettled, shownEarly } from "../play/early-taps.js";
import { wireFinish } from "../play/finish.js";
import { tellOfJoins } from "../play/joins.js";
import { markingActions } from "../play/marking.js";
import { isNewcomer, offerLesson } from "../play/newcomer.js";
import { wireRecords } from "../play/records.js";
import { Screen } from "../play/screen.js";
import { interrupted, lazily, notify, resume } from "../site/notices.js";
import { keepForOffline } from "../site/offline.js";
import { firstShown, now, wasReloaded, watchPresence } from "../site/presence.js";
import { store, watchSaves } from "../site/saves.js";
import { Board } from "../state/board.js";
import { earliestToday, today } from "../state/dates.js";
import { showDialog } from "../view/dialogs.js";
import { find, findAll, recall, remember, setAttributes, setText } from "../view/dom.js";
import { navigationActions } from "../view/navigation.js";
import { game } from "./site.js";

/** @import { Hints } from "../play/hint.js" */
/** @import { Chart } from "../state/puzzle.js" */

/**
 * The page holds its chart, unless it is today's daily, this week's weekly or the offline shell.
 * @returns {Promise<Chart>}
 */
async function findChart() {
  const held = find("main").dataset.chart;
  if (held) return JSON.parse(held);
  const name = location.pathname.split("/").at(-1);
  if (name === "daily") return request(`internal/dailies/${game.name}/${today()}`);
  if (name === "weekly") return request(`internal/weeklies/${game.name}/${today()}`);
  return (await request(`${KEPT_DATA}/charts/${game.name}`))[Number(name) - 1];
}

/** What the paste box learnt about a link, which its tidied address no longer shows. @param {Chart} chart */
function carriedNotice({ path }) {
  const opened = recall("opened");
  return opened?.path === path ? opened.notice : "";
}

/** Whether the address holds marks that another player sent. See state/sent.js. */
const hasPosition = () => location.hash.startsWith("#marks");

/** The actions whose code loads on first use. @param {Screen} screen @param {Chart} chart */
function lazyActions(screen, chart) {
  /** @type {Hints | undefined} */
  let hints;
  const say = (/** @type {string} */ text) => screen.say(text);
  /** @param {"advance" | "why"} way */
  const help = (way) => () =>
    lazily(async () => {
      if (!hints) {
        const { Hints } = await import("../play/hint.js");
        hints ??= new Hints(screen, chart);
      }
      hints[way]();
    }, say);
  /** @param {"shareChart" | "shareResult" | "printChart" | "solveTogether"} way */
  const sharing = (way) => () =>
    lazily(async () => (await import("../play/sharing.js"))[way](screen, chart), say);
  return {
    hint: help("advance"),
    why: help("why"),
    rules() {
      showDialog("rules");
      import("../learn/rules.js").then(({ showWholeHelp }) => showWholeHelp(game.name)).catch(() => {});
    },
    share: sharing("shareChart"),
    "share-result": sharing("shareResult"),
    print: sharing("printChart"),
    together: sharing("solveTogether"),
    receive: () =>
      hasPosition() &&
      lazily(async () => (await import("../play/receiving.js")).offerPosition(screen, chart), say),
  };
}

/** @param {Chart} chart */
async function play(chart) {
  const set = find("main").dataset.set ? (await import("../play/set.js")).setAround(chart) : null;
  await pressSettled();
  document.title = `${chart.title} · Puzzle Atlas`;
  setText(find("h1"), chart.title);
  setText(find("#subtitle"), chart.subtitle);
  for (const button of findAll("[data-action=tool]:not(#fill-rest)")) button.hidden = !game.hasTool(chart);

  // However it was reached, a chart has one address, so a reload after midnight still finds this daily.
  if (!set) history.replaceState(null, "", address(chart.path) + location.hash);
  keepForOffline(chart);
  // A lesson, a review or a room leads back here.
  remember("played-at", { key: chart.key, page: location.pathname + location.search, set: set?.page });

  const editor = !set && recall("test-play") === chart.key;
  const toEditor = { path: `${game.name}/editor`, label: "Back to the editor" };
  if (editor) setAttributes(find("#back"), { href: address(toEditor.path), "aria-label": toEditor.label });

  const early = chart.begins > earliestToday();
  const notice = early
    ? "This chart’s date has not begun anywhere yet, so its time stays off the records."
    : chart.notice || carriedNotice(chart) || (editor ? "Test play. Back leads to the editor." : "");
  const ticketed = Boolean(set || ("records" in document.body.dataset && chart.id));
  const credit = /&.*/.exec(chart.path)?.[0];
  const board = new Board(game, chart, {
    saving: { store, key: chart.key },
    checker: checkerOf(chart),
    attempt: {
      chart: { ...chart, ticketed, early, credit, testing: editor && !chart.id },
      now,
      perform: set?.perform ?? ((effect) => perform(chart, effect)),
    },
  });
  const taps = earlyTaps();
  // The offer would cover what has to be said about a doubtful puzzle.
  const newcomer = !notice && !hasPosition() && taps.length === 0 && isNewcomer(game.name);
  board.open({ reloaded: wasReloaded() && !interrupted, shownMs: shownEarly(chart.key) });

  const screen = new Screen(board, game, chart.title);
  const { view, viewport } = screen;
  screen.onDraw(
    () => drawScreen(screen, { ...chart, notice }),
    () => drawButtons(screen),
    () => drawClock(board),
  );
  if (ticketed) screen.onDraw((set?.wireTable ?? wireRecords)(board, chart));
  screen.onDraw(wireFinish(screen, chart, editor ? () => toEditor : set?.wayOn));

  handle(
    navigationActions(() => view, viewport),
    markingActions(screen),
    commandActions(screen),
    lazyActions(screen, { ...chart, path: set?.pathOfPuzzle ?? chart.path }),
    {
      "to-board"() {
        if (board.paused) find("#paused button").focus();
        // On the finish card one key too many changes nothing. A controller has no Tab, so it rests on a
        // button.
        else if (!find("#finish").hidden)
          find(usingPad() ? "#next" : "#finish").focus({ preventScroll: true });
        else view.focus();
      },
    },
  );
  watchPointer(viewport);
  playTaps(screen, taps);
  screen.draw();
  act("to-board");
  if (newcomer) offerLesson(board, game.name);
  tellOfJoins(screen);
  watchSaves(() => board.tell({ type: "refresh" }), chart.key);
  watchPresence(
    (event) => board.tell(event),
    () => board.attempt?.clock.ms ?? 0,
  );
  resume();
  act("receive");
  addEventListener("hashchange", () => act("receive"));
}

findChart().then(
  (chart) => firstShown().then(() => play(chart)),
  (error) => {
    setText(find("#subtitle"), "Not opened");
    notify(error.message);
  },
);
