// The finish: a small celebration, the time among the player's others, and the way on.

import { dateOf, today } from "../core/dates.js";
import { say, sayCount, sentences } from "../core/messages.js";
import { finishedDays, isBest, playedIn, streakEndingIn, usualTime } from "../core/saves/progress.js";
import { act, handle } from "../input/actions.js";
import { address } from "../net/api.js";
import { isAway } from "../site/offline.js";
import { store } from "../site/saves.js";
import { announce, find, findAll, setAttributes, setText, stir } from "../view/dom.js";
import { finishedIn, formatSpan, formatTime, kindName, REASONS, STATE_NAMES } from "../view/words.js";

/** @import { Board } from "../core/board/board.js" */
/** @import { Position } from "../core/board/moves.js" */
/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Played } from "../core/saves/progress.js" */
/** @import { Result } from "../core/saves/save.js" */
/** @import { Venue } from "./playing.js" */
/** @import { Screen } from "./screen.js" */
/** @typedef {{path: string, label: string, detail?: string}} Way */

/**
 * Returns the function that draws the finish card.
 * @param {Screen} screen @param {Chart} chart
 * @param {Venue} venue
 */
export function wireFinish(screen, chart, venue) {
  const { board, game } = screen;
  const card = find("#finish");
  // Only a daily shows its week, and can do without it if this cannot be loaded.
  const week = dateOf(chart.id) ? import("../view/tiles.js").catch(() => null) : null;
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
    const days = streakEndingIn(played, chart.id, today());
    const [milestone, best] = [milestoneOf(days), own && isBest(played, own) ? kindName(own) : ""];
    const honour = sentences(milestone, best && say("Your best {kind} yet.", { kind: best }));
    const [title, ...details] =
      venue.umpire?.wording() ??
      wording(board, own && !best ? againstUsual(played, own) : "", milestone ? 0 : days, honour !== "");
    setText(find("#honour"), venue.umpire || board.practising ? "" : honour);
    // The card covers the notice that would otherwise say so.
    const unsaved =
      store.trouble && store.trouble !== "damaged" && say("This browser may not have saved it.");
    setText(find("h2", card), title);
    setText(find("#finish-detail"), sentences(...details, unsaved));
    week?.then((view) => view?.showWeek(find(".week", card), date, finishedDays(played)));
    setAttributes(find("#review"), { href: address(`${game.name}/review?link=${chart.key}`) });
    const { path, label, detail = "" } = venue.wayOn(played);
    setAttributes(find("#next"), { href: address(path) });
    setText(find("#next span"), label);
    setText(find("#next small"), detail);
  }

  const readOut = () =>
    announce(...findAll(".words > :is(h2, p)", card).map(({ textContent }) => textContent));

  function celebrate() {
    stir(find(".rose", card), { rotate: ["-180deg", "0deg"], opacity: [0, 1] }, 900);
    readOut();
    // There is now something worth keeping, and some browsers clear storage unless they are asked not to.
    navigator.storage?.persist?.().catch(() => {});
  }

  return () => {
    const { complete, save, attempt, position } = board;
    if (askedAt !== position) askedAt = null;
    const showing = complete || askedAt !== null;
    const hadFocus = card.contains(document.activeElement);
    const latest = [save, complete, attempt?.phase, store.trouble, today(), venue.revision, isAway()];
    if (showing && latest.some((source, index) => source !== sources[index])) {
      const said = find(".words", card).textContent;
      sources = latest;
      fill();
      if (!card.hidden && said !== find(".words", card).textContent) readOut();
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

/** "" for most streaks. @param {number} days */
function milestoneOf(days) {
  if (days > 0 && days % 365 === 0)
    return sayCount("A whole year running!", "{n} whole years running!", days / 365);
  if (days === 30 || days === 50 || (days > 0 && days % 100 === 0))
    return sayCount("{n} day running!", "{n} days running!", days);
  return [7, 14, 21].includes(days)
    ? sayCount("A whole week running!", "{n} whole weeks running!", days / 7)
    : "";
}

/** @param {Played[]} played @param {Played} chart */
function againstUsual(played, chart) {
  const usual = usualTime(played, chart);
  if (!usual || !chart.result || chart.result.state === "assisted") return "";
  const gain = usual - chart.result.ms;
  const [span, kind] = [formatSpan(Math.abs(gain)), kindName(chart)];
  if (Math.abs(gain) < 1000) return say("Just your usual {kind} time.", { kind });
  return gain > 0
    ? say("{span} faster than your usual {kind}.", { span, kind })
    : say("{span} slower than your usual {kind}.", { span, kind });
}

/**
 * The title, and then the sentences under it.
 * @param {Board} board @param {string} usual @param {number} days The streak that it ends.
 * @param {boolean} isHonoured Whether the card has better news above these.
 */
function wording({ save, result, attempt, complete, practising }, usual, days, isHonoured) {
  if (!result) return [say("Finished")];
  if (attempt?.phase === "overdue") return [say("Finished"), say("Waiting for the server’s time…")];
  const others = save.results
    .slice(1)
    .map((other) =>
      say("Also finished in {time} ({state}).", { time: timeOf(other), state: STATE_NAMES[other.state] }),
    );
  if (complete && practising) {
    const time = timeOf(result);
    const stands =
      result.state === "assisted"
        ? say("Practice. Your first result stands: {time}, with help.", { time })
        : say("Practice. Your first result stands: {time}.", { time });
    return [say("Finished again"), stands, ...others];
  }
  const running = days > 1 ? sayCount("{n} day running.", "{n} days running.", days) : "";
  // What the player did needs no mention beside better news, but what the server did always does.
  const hasNews = Boolean(usual || running || isHonoured);
  const isExplained = !hasNews || ["start", "finish"].includes(result.reason);
  const standing = {
    first: result.rank
      ? say("It is number {rank} on the records.", { rank: result.rank })
      : !hasNews && say("A first solve, with no help."),
    local: sentences(say("Timed on this device."), isExplained && result.confirmed && REASONS[result.reason]),
    assisted: !running && say("This time stays out of your best times."),
  }[result.state];
  const later = !result.confirmed && say("The finish will be confirmed later.");
  return [finishedIn(result, true), sentences(usual, running, standing, later), ...others];
}

/** @param {Result} result */
const timeOf = ({ ms, state }) => formatTime(ms, state === "first");
