// Who is playing a set in this browser: joining, handing the device on, and taking it back.

import { say } from "../core/messages.js";
import { NO_SAVE } from "../core/saves/save.js";
import { newSecret } from "../core/secrets.js";
import { act, handle } from "../input/actions.js";
import { ApiError, address, request } from "../net/api.js";
import { insist } from "../net/retry.js";
import { showFailure } from "../site/notices.js";
import { store } from "../site/saves.js";
import { wholeAddress } from "../site/share.js";
import { find, setText } from "../view/dom.js";
import { eraseBoards, keepSet, knownSet, scopeOf } from "./known-sets.js";

/** @import { Player } from "./known-sets.js" */
/**
 * A player as the server has them.
 * @typedef {{started: number, finished: number | null, helped: boolean}} Solve
 * @typedef {{id: string, name: string, removed: boolean, solves: Record<string, Solve>}} Standing
 */

/** As it is read out. */
export const joinAddress = () => wholeAddress(address("join")).replace(/^https?:\/\//, "");

/** @param {string} set */
export const playerIn = (set) => knownSet(set)?.player ?? null;

/** Throws the server's refusal. @param {string} set @param {string} title @param {string} name */
export async function join(set, title, name) {
  // The same secret goes with every try, so that a lost answer does not leave the name taken.
  const secret = knownSet(set)?.joining || newSecret();
  keepSet(set, { title, joining: secret });
  if (knownSet(set)?.joining !== secret)
    throw new ApiError(say("Joining needs this browser’s storage, which is blocked or full."), -1);
  const { id, name: given, joined } = await insist(`internal/sets/${set}/join`, { secret, name });
  handOver(set, { id, name: given, secret, joined, helped: [] });
}

/**
 * A request in a player's name. It brings the server's last word on them, which is signed, so that a database
 * that has been restored from a backup gets back their name and their times.
 * @param {string} set @param {{id: string, secret: string}} player @param {string} route @param {object} [body]
 * @param {Parameters<typeof request>[2]} [options]
 */
export async function askAs(set, player, route, body, options) {
  const note = `${scopeOf(player)}voucher`;
  const known = { secret: player.secret, voucher: store.note(note) ?? "" };
  const answer = await request(`internal/sets/${set}/${route}`, { ...body, ...known }, options);
  store.setNote(note, answer.voucher);
  return answer;
}

/** A restored database may have lost those who have handed the device on. @param {string} set */
export function vouchForEarlier(set) {
  for (const player of knownSet(set)?.earlier ?? []) askAs(set, player, "me").catch(() => {});
}

/**
 * Whether this player saw some of a chart's answer outside the set while they had the device: in a hint or a
 * room, say, or on the browser's own board. Help at any other time may have been another pupil's.
 * @param {Player} player @param {string} key
 */
export function hadHelp({ since, helped: earlier }, key) {
  const { lastHelpedAt, openedAt, helped, journal, results } = store.read("chart", key) ?? NO_SAVE;
  const showsAnswer =
    results.some(({ finishedAt }) => finishedAt < openedAt) || (helped && journal.length > 0);
  return earlier.includes(key) || lastHelpedAt >= since || (showsAnswer && openedAt >= since);
}

/** @param {Player} player @returns {Player} */
const leaving = (player) => ({
  ...player,
  helped: store.all("chart").flatMap(([key]) => (hadHelp(player, key) ? key : [])),
});

/**
 * The player who had the device keeps their boards, and can take it back.
 * @param {string} set @param {Omit<Player, "since"> | null} next
 */
export function handOver(set, next) {
  const { player, earlier = [], opened = {} } = knownSet(set) ?? {};
  const others = [...(player ? [leaving(player)] : []), ...earlier].filter(({ id }) => id !== next?.id);
  // What was opened without joining is the doing of whoever takes the device next.
  const spoiled = Object.keys(player ? {} : opened).filter((key) => {
    const { helped, results } = store.read("chart", key) ?? NO_SAVE;
    return helped || results.length > 0;
  });
  // One who takes it back with nobody in between has had it all along.
  const since = !player && next && earlier[0]?.id === next.id ? earlier[0].since : Date.now();
  keepSet(set, {
    player: next && { ...next, since, helped: [...new Set([...next.helped, ...spoiled])] },
    earlier: others,
    joining: "",
    ...(!next && { opened: {} }),
  });
}

/**
 * Anyone else whom the server does not know keeps their boards, since it may yet take them back.
 * @param {string} set @param {number | null} cleared When its maker last cleared the table.
 */
export function forgetCleared(set, cleared) {
  const { earlier = [] } = knownSet(set) ?? {};
  const gone = earlier.filter(({ joined }) => cleared && joined <= cleared);
  gone.forEach(eraseBoards);
  if (gone.length > 0) keepSet(set, { earlier: earlier.filter((player) => !gone.includes(player)) });
}

/**
 * Wires the form that both `/join` and a set's own page have.
 * @param {(fields: Record<string, string>) => Promise<void>} use
 */
export function wireJoinForm(use) {
  const form = /** @type {HTMLFormElement} */ (find("#join"));
  const [problem, button] = [find("#join-problem"), find("button", form)];
  handle({
    async join() {
      setText(problem, "");
      setText(button, say("Joining…"));
      const fields = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
      await use(fields).then(
        () => form.reset(),
        (error) => showFailure(problem, error),
      );
      setText(button, say("Join"));
    },
  });
  form.addEventListener("input", () => setText(problem, ""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act("join");
  });
}
