// A set's page: joining it, the player's way through it, and everybody's table.

import { say } from "../core/messages.js";
import { toContinue } from "../core/saves/next-chart.js";
import { playedAmong } from "../core/saves/progress.js";
import { handle } from "../input/actions.js";
import { address } from "../net/api.js";
import { store, upgradeSaves, watchSaves } from "../site/saves.js";
import { copyField, showQr, wholeAddress } from "../site/share.js";
import { showDialog } from "../view/dialogs.js";
import { find, findAll, make, setAttributes, setText } from "../view/dom.js";
import { finishedIn } from "../view/words.js";
import { nextOpen } from "./contents.js";
import { Following } from "./following.js";
import { askAs, forgetCleared, handOver, join, playerIn, vouchForEarlier, wireJoinForm } from "./joining.js";
import { keepSet, knownSet, makerAddress, secretOf } from "./known-sets.js";
import { TableView } from "./table.js";

/** @import { ApiError } from "../net/api.js" */
/** @import { State } from "./following.js" */
/** @import { Standing } from "./joining.js" */
/** @import { Player } from "./known-sets.js" */

const id = find("#set").dataset.id ?? "";
const set = new Following(id, JSON.parse(find("#set").dataset.news ?? ""));
const table = new TableView();
/** What the server last said of the player, and their row as it then was. */
const known = { standing: /** @type {Standing | null} */ (null), row: "" };

/** @param {Player} player */
const standingOf = (player) => (known.standing?.id === player.id ? known.standing : null);

function draw() {
  const { phase, closed, title } = set.state;
  const player = playerIn(id);
  const standing = player && standingOf(player);
  const canJoin = !player && !closed && phase !== "ended";
  setText(find("h1 bdi"), title);
  find("#joining").hidden = !canJoin;
  find("#unjoined").hidden = phase !== "open";
  find("#playing-as").hidden = !player;
  setText(find("#playing-as bdi"), standing?.name ?? player?.name ?? "");
  setText(find("#door"), doorNotice(player, standing));
  find("#limits").hidden = phase === "open";
  find("#print").hidden = phase === "waiting" || phase === "running";
  find("#share-button").hidden = phase === "running";
  setAttributes(find("#edit"), { href: makerAddress(id), hidden: !secretOf(id) });
  drawEarlier(player ? [] : (knownSet(id)?.earlier ?? []));
  for (const row of findAll("#table tr"))
    setAttributes(row, { "aria-current": row.dataset.player === (player?.id ?? "") });

  const stops = findAll("#stops a");
  const progress = player ? playersProgress(stops, standing) : ownProgress(stops);
  const finished = progress.map((state) => state === "finished");
  const count = say("{count} of {total} finished", {
    count: finished.filter(Boolean).length,
    total: set.state.count,
  });
  // Whoever is about to join must not take the last person's progress for their own.
  const isHandedOn = canJoin && Boolean(knownSet(id)?.earlier?.length);
  for (const part of findAll("#stops .progress")) part.hidden = isHandedOn;
  setText(find("#subtitle"), set.progress || (isHandedOn ? say("A set of puzzles") : count));
  const next = progress.includes("started") ? progress.indexOf("started") : nextOpen(finished);
  find("#lead").hidden =
    phase === "waiting" || (player ? Boolean(standing?.removed) : canJoin || phase === "running");
  drawLead(stops[next], progress.some(Boolean));
}

/** @param {Player | null} player @param {Standing | null} standing */
function doorNotice(player, standing) {
  const { phase, closed } = set.state;
  if (standing?.removed) return say("The set’s maker has taken you off the table.");
  if (player)
    return phase === "waiting" ? say("You are in. The first puzzle opens here when the contest starts.") : "";
  if (phase === "ended") return say("This contest is over. You can still play its puzzles, without joining.");
  return closed ? say("The set’s maker has closed the door, so nobody can join just now.") : "";
}

/** @param {Player[]} earlier */
function drawEarlier(earlier) {
  const holder = find("#earlier");
  if (holder.dataset.drawn === JSON.stringify(earlier.map(({ id }) => id))) return;
  holder.dataset.drawn = JSON.stringify(earlier.map(({ id }) => id));
  holder.replaceChildren(
    ...earlier.map(({ id, name }) =>
      make(
        "button",
        { type: "button", class: "plain", "data-action": "go-on-as", "data-value": id },
        say("Go on as {name}", { name }),
      ),
    ),
  );
}

/** Draws each stop, and returns how far it has got. @param {HTMLElement[]} stops @param {Standing | null} standing */
const playersProgress = (stops, standing) =>
  stops.map((stop) => {
    const solve = standing?.solves[stop.dataset.tag ?? ""];
    const result = solve?.finished && {
      ms: solve.finished - solve.started,
      state: solve.helped ? "assisted" : "first",
    };
    setText(find(".progress", stop), result ? finishedIn(result) : solve ? say("Started") : "");
    setAttributes(stop, { "data-done": Boolean(result) });
    return result ? "finished" : solve ? "started" : "";
  });

/** The same for someone who has not joined, from this browser's own boards. @param {HTMLElement[]} stops */
const ownProgress = (stops) =>
  stops.map((stop, place) => {
    const [played] = playedAmong(store, [set.state.stops[place]?.key ?? ""]);
    const isStarted = played && toContinue([played]);
    setText(
      find(".progress", stop),
      played?.result ? finishedIn(played.result) : isStarted ? say("Started") : "",
    );
    setAttributes(stop, { "data-done": Boolean(played?.result) });
    return played?.result ? "finished" : isStarted ? "started" : "";
  });

/** @param {HTMLElement | undefined} next @param {boolean} begun */
function drawLead(next, begun) {
  setText(find("#lead bdi"), next ? find("bdi", next).textContent : say("All finished"));
  setText(find("#lead p"), next ? find("small", next).textContent : say("You have solved the whole set."));
  setText(find("#lead a"), next ? (begun ? say("Continue") : say("Start")) : say("See the table"));
  setAttributes(find("#lead a"), { href: next?.getAttribute("href") ?? "#times" });
}

/** Asks about the player, if the set or their row on its table is not as it was. */
async function refreshStanding() {
  const player = playerIn(id);
  const row = JSON.stringify([
    player?.id,
    set.state.version,
    table.table.rows.find((row) => row.id === player?.id),
  ]);
  if (player && row !== known.row)
    await askAs(id, player, "me").then(
      (standing) => Object.assign(known, { standing, row }),
      (/** @type {ApiError} */ error) => {
        if (error.status !== 401 || playerIn(id)?.id !== player.id) return;
        handOver(id, null);
        setText(find("#join-problem"), error.message);
      },
    );
  forgetCleared(id, set.state.cleared);
  draw();
}

/** @param {State} before */
async function followChange(before) {
  const { phase, stops } = set.state;
  const player = playerIn(id);
  const standing = player && standingOf(player);
  // After a restore, a contest may seem to start when they are part of the way through it.
  const next = stops[nextOpen(stops.map(({ tag }) => Boolean(standing?.solves[tag]?.finished)))];
  if (before.phase === "waiting" && phase === "running" && player && next && !standing?.removed)
    return location.assign(address(`sets/${id}/${next.tag}`));
  try {
    const page = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), "text/html");
    find("#stops").replaceWith(find("#stops", page));
  } catch {
    set.state = before; // So that the change is heard of again.
  }
  await refreshStanding();
}

/** @param {Player | null} next */
function switchTo(next) {
  handOver(id, next);
  draw();
  (next ? find("#set") : find("#join input")).focus();
  return refreshStanding();
}

function share() {
  const link = wholeAddress(address(`sets/${id}`));
  /** @type {HTMLInputElement} */ (find("#players-link")).value = link;
  showDialog("share-set");
  return showQr(find("#qr"), link);
}

await upgradeSaves();
keepSet(id, { title: set.state.title });
handle({
  copy: copyField,
  "share-set": share,
  "next-player": () => switchTo(null),
  "go-on-as": (/** @type {string} */ player) =>
    switchTo(knownSet(id)?.earlier?.find((each) => each.id === player) ?? null),
});
wireJoinForm(async ({ name }) => {
  await join(id, set.state.title, name);
  await refreshStanding();
});
watchSaves(draw);
addEventListener("pageshow", () => {
  known.row = "";
  refreshStanding();
});
vouchForEarlier(id);
set.follow(followChange);
table.follow(id, refreshStanding);
setInterval(() => set.state.phase === "running" && setText(find("#subtitle"), set.progress), 500);
