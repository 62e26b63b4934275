// A puzzle in a set. Someone who has joined has a board of their own, on the set's clock. Anyone else plays
// the chart as they would at its own address.

import { say, sentences } from "../core/messages.js";
import { address, request } from "../net/api.js";
import { backOff } from "../net/retry.js";
import { notify } from "../site/notices.js";
import { store, upgradeSaves } from "../site/saves.js";
import { firstShown } from "../site/visibility.js";
import { find, setText } from "../view/dom.js";
import { outOf } from "../view/words.js";
import { nextOpen } from "./contents.js";
import { Following } from "./following.js";
import { askAs, playerIn } from "./joining.js";
import { keepSet, knownSet } from "./known-sets.js";
import { PlayersSolve } from "./players-solve.js";

/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { ApiError } from "../net/api.js" */
/** @import { Way } from "../play/finish.js" */
/** @import { Venue } from "../play/playing.js" */
/** @import { Player } from "./known-sets.js" */

// A contest offers none of these until its maker releases the answers.
const HELP = ["hint", "why", "print", "share", "share-result", "together", "receive"];
// These would stop a clock that never stops, or lead to the browser's own board.
const NOT_FOR_PLAYERS = ["pause", "share", "share-result", "together", "receive"];

/**
 * Asks for the chart, which starts a player's clock.
 * @param {string} id @param {(chart: Chart) => Venue} ownVenue @returns {Promise<[Chart, Venue]>}
 */
export async function openInSet(id, ownVenue) {
  await Promise.all([firstShown(), upgradeSaves()]);
  const tag = /\w*(?=\W*$)/.exec(location.pathname)?.[0] ?? "";
  const player = playerIn(id);
  const { chart, solves, ...news } = await fetchPuzzle(id, tag, player);
  const set = new Following(id, news);
  const path = `sets/${id}/${tag}`;
  keepSet(id, {
    title: set.state.title,
    opened: { ...knownSet(id)?.opened, ...(!player && { [chart.key]: path }) },
  });
  const own = player ? new PlayersSolve(set, tag, chart, player, solves[tag] ?? null) : null;
  const place = () => set.state.stops.findIndex((stop) => stop.tag === tag);

  /** @type {Venue} */
  const venue = {
    ...(own ? { umpire: own } : ownVenue(chart)),
    path,
    home: address(`sets/${id}`),
    notice: player
      ? say("Playing as {name}.", { name: player.name })
      : say("You have not joined, so this is not for the set’s table."),
    without: [...(set.state.help ? [] : HELP), ...(own ? NOT_FOR_PLAYERS : [])],
    following: set.state.stops.slice(place() + 1).map(({ key }) => key),
    revision: 0,
    wayOn: () => nextIn(set, place(), own),
    attend(screen) {
      const revise = () => {
        venue.revision = (venue.revision ?? 0) + 1;
        screen.draw();
      };
      find("#review").hidden = !set.state.help;
      screen.onDraw(() => {
        const { stops } = set.state;
        setText(find("h1"), stops[place()]?.title ?? chart.title);
        setText(
          find("#subtitle"),
          [outOf(place() + 1, stops.length), set.progress || chart.subtitle].join(" · "),
        );
      });
      own?.attend(screen, revise);
      set.follow((before) => {
        // The page that comes back says why the puzzle has gone, or has the help that is now allowed.
        if (place() < 0 || (own && before.help !== set.state.help)) return location.reload();
        if (own && before.phase === "running" && set.state.phase === "ended" && !screen.board.result)
          screen.say(say("The contest is over, and times are closed. You may go on for fun."));
        revise();
      });
    },
  };
  return [own ? { ...chart, id: "" } : chart, venue];
}

/** It waits for a server that is away. @param {string} id @param {string} tag @param {Player | null} player */
async function fetchPuzzle(id, tag, player) {
  for (let failures = 1; ; failures++) {
    try {
      const opened = await (player
        ? askAs(id, player, "puzzle", { tag })
        : request(`internal/sets/${id}/puzzle`, { tag }));
      if (failures > 1) notify("");
      return opened;
    } catch (cause) {
      const error = /** @type {ApiError} */ (cause);
      // The set's own page has the form for joining.
      if (error.status === 401 || (error.status === 409 && !player)) location.replace(address(`sets/${id}`));
      if (!error.passing) throw error;
      notify(sentences(error.message, say("Retrying…")));
      await backOff(failures);
    }
  }
}

/** @param {Following} set @param {number} here @param {PlayersSolve | null} own @returns {Way} */
function nextIn({ id, state: { stops } }, here, own) {
  const finished = stops.map(
    ({ tag, key }, place) =>
      place === here || (own ? own.hasFinished(tag) : Boolean(store.read("chart", key)?.results.length)),
  );
  const next = nextOpen(finished, here);
  if (next < 0) return { path: `sets/${id}`, label: say("Back to the set") };
  return {
    path: `sets/${id}/${stops[next].tag}`,
    label: say("Next puzzle"),
    detail: outOf(next + 1, stops.length),
  };
}
