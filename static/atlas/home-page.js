// The home page is today: each game's daily with its week, its weekly, and the chart to go on with.

import { isoWeek, numberOf, today, weekIn } from "../core/dates.js";
import { say, sayCount } from "../core/messages.js";
import { dailyOf, toContinue } from "../core/saves/next-chart.js";
import { finishedDays, playedIn, streak } from "../core/saves/progress.js";
import { GAMES } from "../games/games.js";
import { handle } from "../input/actions.js";
import { moveFocus } from "../input/focus.js";
import { placeInCourse, studySolves } from "../learn/course.js";
import { address, request } from "../net/api.js";
import { isThere, knownSets } from "../sets/known-sets.js";
import { notify } from "../site/notices.js";
import { isAway } from "../site/offline.js";
import { savesData } from "../site/offline-copy.js";
import { confirmFinishes } from "../site/pending-finishes.js";
import { isSynced, store, watchSaves } from "../site/saves.js";
import { offerSync } from "../sync/offer.js";
import { afterPaint, find, findAll, setAttributes, setText } from "../view/dom.js";
import { thumbnail } from "../view/shapes.js";
import { showWeek } from "../view/tiles.js";
import { daysRunning, formatTime, GRADE_NAMES, spellDate } from "../view/words.js";
import { signpostTo } from "./chart-links.js";

/** @import { Played } from "../core/saves/progress.js" */

/** Each daily's and weekly's size and grade, by id, once the server has said. @type {Map<string, string>} */
const facts = new Map();

/** @param {string} id */
function factsOf(id) {
  if (facts.has(id)) return facts.get(id);
  facts.set(id, "");
  const [game] = id.split("-");
  const series = weekIn(id) ? "weeklies" : "dailies";
  request(`internal/${series}/${game}/${today()}`)
    .then(({ width, height, grade }) => facts.set(id, `${width}×${height} · ${GRADE_NAMES[grade]}`))
    .then(show, () => {});
}

/** Without the server, only a chart that is kept has facts. @param {string} id */
const canOpen = (id) => !isAway() || Boolean(facts.get(id));

/** @param {string} game @param {Played | undefined} daily */
function stateOf(game, daily) {
  if (daily?.result)
    return daily.result.state === "assisted"
      ? say("Done today, with help")
      : say("Done today in {time}", { time: formatTime(daily.result.ms) });
  if (daily) return say("Today: {time} so far", { time: formatTime(daily.ms) });
  const facts = factsOf(`${game}-${today()}`);
  return facts ? say("Today: {facts}", { facts }) : say("Today: a new chart");
}

/** Returns whether the player has opened any chart of the game. @param {HTMLElement} card */
function showGame(card) {
  const { game = "", charts } = card.dataset;
  const played = playedIn(store, game);
  const daily = dailyOf(played, today());
  const started = toContinue(played.filter((chart) => chart !== daily));
  const finished = played.filter(({ id, result }) => result && numberOf(id)).length;

  setAttributes(card, { "data-returning": played.length > 0, "data-done": Boolean(daily?.result) });
  setText(
    find(".today", card),
    [stateOf(game, daily), daysRunning(streak(played, today()))].filter(Boolean).join(" · "),
  );
  showWeek(find(".week", card), today(), finishedDays(played));
  find(".solved", card).replaceChildren(...(daily?.result ? [thumbnail(daily, daily.result.marks)] : []));

  const toAtlas = {
    href: address(game),
    label: played.length
      ? say("Atlas · {count} of {total}", { count: finished, total: charts })
      : say("Play {game}", { game: card.dataset.title }),
  };
  const toDaily = !daily?.result &&
    (daily || canOpen(`${game}-${today()}`)) && {
      href: address(`${game}/daily`),
      label: daily ? say("Continue today’s") : say("Play today’s"),
    };
  const onward = started && signpostTo(started);
  const toStarted = onward && {
    href: onward.href,
    label: onward.toContinue,
  };
  const ways = !played.length
    ? [toAtlas, toDaily]
    : toDaily
      ? [toDaily, toAtlas, toStarted]
      : toStarted
        ? [toStarted, toAtlas]
        : [toAtlas];
  findAll(".ways a:not(.first-lesson)", card).forEach((link, index) => {
    const way = ways[index] || null;
    setAttributes(link, { hidden: !way, href: way?.href });
    setText(link, way?.label ?? "");
  });
  return played;
}

/** @param {HTMLElement} link */
function showWeekly(link) {
  const { game = "" } = link.dataset;
  const week = isoWeek(today());
  const { result, ms } = playedIn(store, game).find(({ id }) => id === `${game}-${week}`) ?? {};
  const done =
    result &&
    (result.state === "assisted"
      ? say("Done, with help")
      : say("Done in {time}", { time: formatTime(result.ms) }));
  const unfinished =
    ms === undefined ? factsOf(`${game}-${week}`) : say("{time} so far", { time: formatTime(ms) });
  setText(find("small", link), done || unfinished || say("A large chart"));
  const hidden = ms === undefined && !canOpen(`${game}-${week}`);
  setAttributes(link, { href: address(`${game}/weekly?week=${week}`), hidden });
}

/** Offers the next lesson of the game in which the player has learnt most. */
function showLearning() {
  const courses = findAll(".game-card").map(({ dataset: { game = "", title, lessons = "" } }) => {
    const all = JSON.parse(lessons);
    return { ...placeInCourse(game, all), title, all: all.length };
  });
  const [course] = courses
    .filter(({ begun, next }) => begun && next)
    .sort((a, b) => b.done.size - a.done.size);
  setAttributes(find("#learning"), { hidden: !course, href: course?.next.href });
  if (!course) return;
  const lesson = course.next.title;
  setText(
    find("#learning b"),
    course.next.isSlow
      ? say("You pause longest at: {lesson}", { lesson })
      : say("Next to learn: {lesson}", { lesson }),
  );
  setText(
    find("#learning span"),
    sayCount("{game} · {count} of {n} technique", "{game} · {count} of {n} techniques", course.all, {
      game: course.title,
      count: course.learnt,
    }),
  );
  setAttributes(find("#learning progress"), { max: course.all, value: course.learnt });
}

function show() {
  showLearning();
  findAll("#weeklies a").forEach(showWeekly);
  const played = findAll(".game-card").flatMap(showGame);
  const returning = played.length > 0;
  offerSync(played);
  confirmFinishes(played);
  setText(find("#subtitle"), spellDate(today(), { weekday: "long", day: "numeric", month: "long" }));
  find(".welcome").hidden = returning;
  // An iPhone gives a site on its Home Screen a storage of its own.
  if (!returning && !isSynced() && "standalone" in navigator && navigator.standalone)
    notify(
      say(
        "This app starts without Safari’s progress. To bring that here, use Export there and Import here, in Settings.",
      ),
    );
}

watchSaves(show);
handle({ move: moveFocus });
afterPaint(() => {
  for (const game of Object.keys(GAMES))
    if (store.has("chart", `${game}/`) && !savesData()) studySolves(game).catch(() => {});
});

const lastSet = knownSets().find((set) => isThere(set, `sets/${set.id}`));
const backToSet = find("#last-set");
if (lastSet && "sets" in document.body.dataset) {
  setText(find("bdi", backToSet), lastSet.title);
  setAttributes(backToSet, { href: address(`sets/${lastSet.id}`), hidden: false });
}
