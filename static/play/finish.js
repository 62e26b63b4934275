// The finish: a small celebration, the time among the player's others, and the way on.

import { GAMES } from "../games/games.js";
import { act, handle } from "../input/actions.js";
import { address } from "../net/api.js";
import { store } from "../site/saves.js";
import { dateOf, today } from "../state/dates.js";
import { placeOf } from "../state/grid.js";
import { dailyOf, GRADES, suitableChart } from "../state/onward.js";
import { finishedDays, playedIn, streakEndingIn, usualTime } from "../state/progress.js";
import { announce, find, setAttributes, setText, stir } from "../view/dom.js";
import { capitalised, daysRunning, formatSpan, formatTime, REASONS, STATE_NAMES } from "../view/words.js";

/** @import { Board } from "../state/board.js" */
/** @import { Position } from "../state/moves.js" */
/** @import { Played } from "../state/progress.js" */
/** @import { Chart } from "../state/puzzle.js" */
/** @import { Result } from "../state/save.js" */
/** @import { Screen } from "./screen.js" */
/** @typedef {{path: string, label: string, detail?: string}} Way */

/**
 * Returns the function that draws the finish card.
 * @param {Screen} screen @param {Chart} chart
 * @param {(() => Way) | undefined} ownWay The way on, where the editor or a set has a say in it.
 */
export function wireFinish(screen, chart, ownWay) {
  const { board, game, view } = screen;
  const card = find("#finish");
  // Only a daily shows its week, and can do without it if this cannot be loaded.
  const week = dateOf(chart.id) ? import("../view/week.js").catch(() => null) : null;
  let wasComplete = board.complete;
  /** What the card was last filled from, since filling it reads every save. @type {unknown[]} */
  let sources = [];
  /** In Practice the card shows on request, until the board moves on from here. @type {Position | null} */
  let askedAt = null;

  /** @param {Position | null} position */
  function showAt(position) {
    askedAt = position;
    screen.draw();
  }
  handle({ result: () => showAt(board.position), "result-close": () => showAt(null) });

  function fill() {
    const played = playedIn(store, game.name);
    const own = played.find(({ key }) => key === chart.key);
    const date = dateOf(chart.id);
    const [title, ...details] = wording(
      board,
      own ? againstUsual(played, own) : "",
      daysRunning(streakEndingIn(played, chart.id, today())),
    );
    // The card covers the notice that would otherwise say so.
    const unsaved = store.trouble && store.trouble !== "damaged" && "This browser may not have saved it.";
    setText(find("h2", card), title);
    setText(find("#finish-detail"), [...details, unsaved].filter(Boolean).join(" "));
    week?.then((view) => view?.showWeek(find(".week", card), date, finishedDays(played)));
    setAttributes(find("#review"), { href: address(`${game.name}/review?link=${chart.key}`) });
    const { path, label, detail = "" } = ownWay?.() ?? wayOn(played, own);
    setAttributes(find("#next"), { href: address(path) });
    setText(find("#next span"), label);
    setText(find("#next small"), detail);
  }

  /** @param {Played[]} played @param {Played | undefined} own @returns {Way} */
  function wayOn(played, own) {
    const isOpen = (/** @type {string} */ name) => !dailyOf(playedIn(store, name), today())?.result;
    const daily = dateOf(chart.id) && [game.name, ...Object.keys(GAMES)].find(isOpen);
    if (daily) return { path: `${daily}/daily`, label: `Today’s ${GAMES[daily].title}` };
    const grades = [...(card.dataset.grades ?? "")].map((digit) => GRADES[Number(digit)]);
    const number = own && chart.id && suitableChart(grades, played, own);
    if (!number) return { path: `${game.name}/new`, label: "New chart" };
    return {
      path: `${game.name}/${number}`,
      label: "Next chart",
      detail: `${number} · ${capitalised(grades[number - 1])}`,
    };
  }

  function celebrate() {
    view.cells.forEach((element, cell) => {
      const [row, column] = placeOf(chart, cell);
      const delay = (500 * (row + column)) / (chart.width + chart.height);
      stir(find("span", element), { scale: [1, 1.3, 1] }, 400, delay);
    });
    stir(
      view.grid.parentElement ?? card,
      { boxShadow: ["0 0 0 0 rgb(233 193 92 / 0.8)", "0 0 0 18px transparent"] },
      900,
    );
    stir(find(".rose", card), { rotate: ["-180deg", "0deg"], opacity: [0, 1] }, 900);
    announce(`${find("#finish h2").textContent}. ${find("#finish-detail").textContent}`);
    // There is now something worth keeping, and some browsers clear storage unless they are asked not to.
    navigator.storage?.persist?.().catch(() => {});
  }

  return () => {
    const { complete, save, attempt, position } = board;
    if (askedAt !== position) askedAt = null;
    const showing = complete || askedAt !== null;
    const hadFocus = card.contains(document.activeElement);
    const latest = [save, complete, attempt?.phase, store.trouble, today()];
    if (showing && latest.some((source, index) => source !== sources[index])) {
      sources = latest;
      fill();
    }
    setAttributes(find("[data-action=replay]"), { hidden: !complete });
    setAttributes(find("[data-action=result-close]"), { hidden: complete });
    if (complete && !wasComplete) celebrate();
    wasComplete = complete;
    if (showing !== card.hidden) return;
    card.hidden = !showing;
    if (showing ? !document.querySelector("dialog[open]") : hadFocus) act("to-board");
  };
}

/** @param {Played[]} played @param {Played} chart */
function againstUsual(played, chart) {
  const usual = usualTime(played, chart);
  if (!usual || !chart.result || chart.result.state === "assisted") return "";
  const kind = `usual ${chart.width}×${chart.height} ${capitalised(chart.grade)}`.trim();
  const gain = usual - chart.result.ms;
  if (Math.abs(gain) < 1000) return `Just your ${kind} time.`;
  return `${formatSpan(Math.abs(gain))} ${gain > 0 ? "faster" : "slower"} than your ${kind}.`;
}

/**
 * The title, and then the sentences under it.
 * @param {Board} board @param {string} usual @param {string} running
 */
function wording({ save, result, attempt, complete, practising }, usual, running) {
  if (!result) return ["Finished"];
  if (attempt?.phase === "overdue") return ["Finished", "Waiting for the server’s time…"];
  const others = save.results
    .slice(1)
    .map((other) => `Also finished in ${timeOf(other)} (${STATE_NAMES[other.state]}).`);
  if (complete && practising)
    return ["Finished again", `Practice. Your first result stands: ${timeOf(result)}.`, ...others];
  // What the player did needs no mention beside better news, but what the server did always does.
  const isExplained = !(usual || running) || ["start", "finish"].includes(result.reason);
  const standing = {
    first: result.rank
      ? `It is number ${result.rank} on the records.`
      : !usual && !running && "A first solve, with no help.",
    local: `Timed on this device. ${(isExplained && REASONS[result.reason]) || ""}`.trim(),
    assisted: !running && "It stays out of your best times.",
  }[result.state];
  const later = !result.confirmed && "It will be confirmed later.";
  return [
    `Finished in ${timeOf(result)}`,
    usual,
    running && `${running}.`,
    standing || "",
    later || "",
    ...others,
  ];
}

/** @param {Result} result */
const timeOf = ({ ms, state }) =>
  `${formatTime(ms, state === "first")}${state === "assisted" ? ", with help" : ""}`;
