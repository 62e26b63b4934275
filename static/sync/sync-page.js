// The sync page: turning it on, pairing, and the list of devices.

import { LOCALE, say, sayCount, sentences } from "../core/messages.js";
import { handle } from "../input/actions.js";
import { moveFocus } from "../input/focus.js";
import { address, request } from "../net/api.js";
import { insist } from "../net/retry.js";
import { isSynced } from "../site/saves.js";
import { showQr, wholeAddress } from "../site/share.js";
import { ask, showDialog } from "../view/dialogs.js";
import { find, findAll, make, setText } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";
import { backgroundSync } from "./background.js";
import { identify, isRecoveryNews, noteRecovery, ownName, syncedAgo, toldApart } from "./device.js";

/** @import { ApiError } from "../net/api.js" */
/**
 * @typedef {{id: string, name: string, syncedAt: number, current: boolean}} Device
 * @typedef {{devices: Device[], recovery: string, waiting: boolean, bytes: number, limit: number, days:
 *   number}} Status
 * @typedef {{code: string, mark: string}} Recovery
 * @typedef {{text: string, holds: () => unknown, place?: string}} News It goes as soon as it does not hold.
 */

const REFRESH_MS = 3000;
const PATIENCE_MS = 600;

const field = /** @type {HTMLInputElement} */ (find("#code"));
const nameField = /** @type {HTMLInputElement} */ (find("#device-name"));
const dialogNamed = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (find(`dialog#${id}`));

const background = backgroundSync();
/** @type {TabMemory<Recovery>} */
const unkeptRecovery = new TabMemory("recovery");

const state = {
  /** @type {Status | null} */
  status: null,
  /** Why the last look at the server failed. @type {ApiError | null} */
  failure: null,
  /** The server does not know this device. A site that is moving forgets for a while, so the cookie stays. */
  forgotten: false,
  /** @type {News | null} */
  news: null,
  /** The code on show, and the devices that there were before it. @type {{code: string, devices: string[]} | null} */
  pairing: null,
  /** It cannot be had again, so it outlasts a reload until the player has kept it. @type {Recovery | null} */
  unkept: unkeptRecovery.get(),
  busy: false,
  /** Counts looks and changes, so that an answer which either has overtaken is dropped. */
  turn: 0,
  drawnRows: "",
};

const isOn = () => isSynced() && !state.forgotten;
const isOff = () => !isOn();

/** @param {string} name */
const call = (name, body = {}) => request(`internal/sync/${name}`, body);
/** For what does no harm twice. @param {string} name */
const callSurely = (name, body = {}) => insist(`internal/sync/${name}`, body);

/** @param {News | null} news */
function tell(news) {
  state.news = news;
  draw();
  if (news) find(news.place ?? "#report").scrollIntoView({ block: "nearest" });
}

/**
 * One thing at a time, so that a double tap does not do it twice.
 * @param {() => Promise<News | void>} work @param {string} [place] Where a refusal is shown.
 */
async function attempt(work, place) {
  if (state.busy) return;
  state.busy = true;
  state.turn++;
  const slow = setTimeout(tell, PATIENCE_MS, {
    text: say("Waiting for the server…"),
    holds: () => state.busy,
  });
  const news = await work().catch((/** @type {ApiError} */ error) => {
    const [wasOn, typed] = [isOn(), field.value];
    if (error.status === 0) state.failure = error;
    const isSame = () => isOn() === wasOn && field.value === typed;
    return { text: error.message, holds: () => isSame() && (error.status !== 0 || state.failure), place };
  });
  clearTimeout(slow);
  state.busy = false;
  tell(news ?? null);
  await refresh();
}

async function refresh() {
  if (state.busy) return;
  const turn = state.turn;
  /** @type {Status | null} */
  let status = null;
  /** @type {ApiError | null} */
  let failure = null;
  try {
    await identify();
    if (isSynced()) status = await call("status", { code: state.pairing?.code });
    else if (state.failure) await request("healthz");
  } catch (error) {
    failure = /** @type {ApiError} */ (error);
  }
  if (turn !== state.turn) return;
  state.turn++;
  if (status || failure?.status === 401) state.forgotten = !status;
  state.failure = failure?.status === 401 ? null : failure;
  if (status || isOff()) state.status = status;
  if (status) takeNote(status);
  draw();
}

/** Settles what was waiting on the server's word. @param {Status} status */
function takeNote({ devices, waiting, recovery }) {
  const { pairing, unkept } = state;
  if (pairing && !waiting) {
    const joined = devices.find(({ id }) => !pairing.devices.includes(id));
    const isListed = () => state.status?.devices.some(({ id }) => id === joined?.id);
    state.pairing = null;
    if (joined) tell({ text: say("The other device has joined."), holds: isListed });
    else if (dialogNamed("pairing").open)
      tell({ text: say("That code no longer works. Add a device again for a new one."), holds: isOn });
    dialogNamed("pairing").close();
  }
  if (unkept && unkept.mark !== recovery) {
    holdRecovery(null);
    dialogNamed("recovery").close();
  }
}

function draw() {
  const { status, failure } = state;
  if (!state.news?.holds()) state.news = null;
  const { text = (isOn() && failure?.message) || "", place = "#report" } = state.news ?? {};
  for (const holder of ["#report", "#code-problem"]) setText(find(holder), holder === place ? text : "");

  find("#off").hidden = isOn();
  find("#on").hidden = isOff();
  find("#forgotten").hidden = isOn() || !isSynced();
  find("#leaving").hidden = isOff();
  find("#unkept").hidden = !(status && state.unkept);
  find("#replaced").hidden = !(status && !state.busy && isRecoveryNews(status.recovery));
  setText(find("#subtitle"), isOn() ? say("On for this device") : say("Off for this device"));
  setText(find("#usage"), status ? usageOf(status) : "");
  if (isOff()) for (const dialog of findAll("#while-on dialog")) dialogNamed(dialog.id).close();
  drawDevices(toldApart(status?.devices ?? []));
}

/** @param {Status} status */
function usageOf({ bytes, limit, days }) {
  const [used, most] = [bytes, limit].map((size) =>
    (size / 1e6).toLocaleString(LOCALE, { maximumFractionDigits: 1 }),
  );
  return sentences(
    bytes < 1e5
      ? say("Your copy takes under 0.1 MB of {most} MB.", { most })
      : say("Your copy takes {used} MB of {most} MB.", { used, most }),
    sayCount(
      "It is deleted after {n} day without a sync.",
      "It is deleted after {n} days without a sync.",
      days,
    ),
  );
}

/** @param {Device[]} devices */
function drawDevices(devices) {
  const rows = devices.map((one) => ({ ...one, syncedAt: syncedAgo(Date.now() - one.syncedAt) }));
  // Drawing the same list again would drop the focus.
  if (state.drawnRows === JSON.stringify(rows)) return;
  state.drawnRows = JSON.stringify(rows);
  find("#devices").replaceChildren(
    ...rows.map(({ id, name, syncedAt, current }) => {
      const [action, verb, label] = current
        ? ["rename", say("Rename"), say("Rename {name}", { name })]
        : ["remove", say("Remove"), say("Remove {name}", { name })];
      const about = make("small", { class: "quiet" }, current ? say("This device") : syncedAt);
      const button = { type: "button", "data-action": action, "data-value": id };
      return make(
        "li",
        {},
        make("span", {}, make("b", {}, make("bdi", {}, name)), about),
        make("button", { ...button, "aria-label": label }, verb),
      );
    }),
  );
}

/** A browser that refuses cookies would otherwise seem to do nothing. */
function begin() {
  if (!isSynced()) throw new Error(say("Sync needs a cookie, and this browser refused it."));
  Object.assign(state, { forgotten: false, status: null, pairing: null });
  holdRecovery(null);
  noteRecovery("");
  background.afresh().then(refresh);
}

/** @param {string} code @param {string} [place] */
const join = (code, place) =>
  attempt(async () => {
    // The whole link may be pasted.
    await call("join", { code: code.replace(/.*#/, ""), device: ownName() });
    field.value = "";
    begin();
    return { text: say("This device has joined, and now shares its progress."), holds: isOn };
  }, place);

/** @param {Recovery | null} recovery */
function holdRecovery(recovery) {
  state.unkept = recovery;
  unkeptRecovery.set(recovery);
  setText(find("#recovery-code"), recovery?.code ?? "");
}

/** @param {Recovery | null} recovery */
async function showRecovery(recovery, replacesOne = false) {
  if (!recovery) return;
  holdRecovery(recovery);
  noteRecovery(recovery.mark);
  find("#replaces").hidden = !replacesOne;
  setText(find("#copy"), say("Copy"));
  if (await ask("recovery")) holdRecovery(null);
  draw();
}

function copyRecovery() {
  getSelection()?.selectAllChildren(find("#recovery-code"));
  // Plain HTTP has no clipboard API.
  setText(find("#copy"), document.execCommand("copy") ? say("Copied") : say("Selected"));
}

async function showPairing() {
  const pairing = await callSurely("code");
  state.pairing = pairing;
  setText(find("#pairing-code"), pairing.code);
  // A browser keeps a fragment to itself, so the code reaches no log and no referrer.
  await showQr(find("#qr"), wholeAddress(address(`sync#${pairing.code}`)));
  showDialog("pairing");
}

/** @param {string} id */
async function remove(id) {
  const device = toldApart(state.status?.devices ?? []).find((one) => one.id === id);
  setText(find("#removed"), device?.name ?? "");
  if (!(await ask("ask-remove"))) return;
  await attempt(async () => {
    showRecovery((await callSurely("remove", { id })).recovery, true);
    return { text: say("That device no longer syncs."), holds: isOn };
  });
}

async function rename() {
  nameField.value = state.status?.devices.find(({ current }) => current)?.name ?? "";
  if (await ask("ask-rename"))
    await attempt(
      async () => void (await callSurely("rename", { device: nameField.value.trim() || ownName() })),
    );
}

/** @param {"leave" | "erase"} way @param {string} text */
const end = (way, text) =>
  attempt(async () => {
    // Whatever is still only here goes first.
    if (way === "leave") await background.afresh();
    await call(way);
    holdRecovery(null);
    await background.afresh();
    return { text, holds: isOff };
  });

const leave = () => end("leave", say("Sync is off here. This device keeps its progress."));

async function followLink() {
  const code = location.hash.slice(1);
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  if (await ask("ask-join")) join(code);
}

handle({
  move: moveFocus,
  start: () =>
    attempt(async () => {
      const { recovery } = await call("start", { device: ownName() });
      begin();
      showRecovery(recovery);
    }),
  copy: copyRecovery,
  pair: () => attempt(showPairing),
  async recovery() {
    if (await ask("ask-recovery"))
      attempt(async () => void showRecovery((await callSurely("recovery")).recovery, true));
  },
  "show-recovery": () => showRecovery(state.unkept),
  "accept-recovery"() {
    noteRecovery(state.status?.recovery ?? "");
    draw();
    background.afresh();
  },
  remove,
  rename,
  dismiss: leave,
  leave: async () => (await ask("ask-leave")) && leave(),
  erase: async () =>
    (await ask("ask-erase")) &&
    end("erase", say("The server’s copy is deleted. Each device keeps its own progress.")),
});
find("#join").addEventListener("submit", (event) => {
  event.preventDefault();
  tell(null);
  join(field.value, "#code-problem");
});
field.addEventListener("input", draw);
addEventListener("hashchange", followLink);
setInterval(() => document.hidden || refresh(), REFRESH_MS);
draw();
const cameByLink = location.hash !== "";
refresh().then(() => {
  if (state.status && !cameByLink && !dialogNamed("recovery").open) showRecovery(state.unkept);
});
followLink();
