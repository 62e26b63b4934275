// The sync page: turning it on, pairing, and the list of devices.

import { handle } from "../input/actions.js";
import { moveFocus } from "../input/focus.js";
import { address, request } from "../net/api.js";
import { showQr } from "../site/qr.js";
import { isSynced } from "../site/saves.js";
import { syncAfresh } from "../site/syncing.js";
import { ask, showDialog } from "../view/dialogs.js";
import { find, make, recall, remember, setText } from "../view/dom.js";
import { deviceName, formatAgo } from "../view/gadgets.js";
import { wholeAddress } from "../view/whole-address.js";
import "./site.js";

/** @import { ApiError } from "../net/api.js" */
/** @typedef {{id: string, name: string, syncedAt: number, current: boolean}} Device */

const REFRESH_MS = 3000;
const PATIENCE_MS = 600;

const field = /** @type {HTMLInputElement} */ (find("#code"));
const device = deviceName(navigator.userAgent);
/** @type {Device[]} */
let devices = [];
let shown = "";
let busy = false;
let forgotten = false;
let expiry = 0;

/** @param {string} name */
const call = (name, body = {}) => request(`internal/sync/${name}`, body);

/** @param {string} text */
function report(text) {
  setText(find("#report"), text);
  if (text) find("#report").scrollIntoView({ block: "nearest" });
}

/**
 * One thing at a time, so that a double tap does not do it twice.
 * @param {() => Promise<string | void>} work
 */
async function attempt(work, complain = report) {
  if (busy) return;
  busy = true;
  const slow = setTimeout(report, PATIENCE_MS, "Waiting for the server…");
  try {
    report((await work()) ?? "");
  } catch (error) {
    report("");
    complain(/** @type {ApiError} */ (error).message);
  }
  clearTimeout(slow);
  busy = false;
  await refresh();
}

async function refresh() {
  draw();
  if (!isSynced()) return;
  // A site that is moving to another database forgets its devices for a while, so the cookie is left alone.
  const status = await call("status").catch((/** @type {ApiError} */ error) => {
    if (error.status === 401 && !busy) forgotten = true;
  });
  if (!status) return draw();
  forgotten = false;
  const pairing = /** @type {HTMLDialogElement} */ (find("#pairing"));
  if (pairing.open && status.devices.length > devices.length) {
    pairing.close();
    report("The other device has joined.");
  }
  devices = status.devices;
  const megabytes = (/** @type {number} */ bytes) => `${Number((bytes / 1e6).toFixed(1))} MB`;
  setText(
    find("#usage"),
    `Your copy takes ${status.bytes < 1e5 ? "under 0.1 MB" : megabytes(status.bytes)} of ${megabytes(status.limit)}. ` +
      `It is deleted after ${status.days} days without a sync.`,
  );
  draw();
}

function draw() {
  const on = isSynced() && !forgotten;
  find("#off").hidden = on;
  find("#on").hidden = !on;
  find("#forgotten").hidden = on || !isSynced();
  setText(find("#subtitle"), on ? "On for this device" : "Off for this device");
  const rows = devices.map((one) => ({ ...one, syncedAt: formatAgo(Date.now() - one.syncedAt) }));
  // Drawing the same list again would drop the focus.
  if (shown === JSON.stringify(rows)) return;
  shown = JSON.stringify(rows);
  find("#devices").replaceChildren(
    ...rows.map(({ id, name, syncedAt, current }) =>
      make(
        "li",
        {},
        make("span", {}, make("b", {}, name), make("small", { class: "quiet" }, `Synced ${syncedAt}`)),
        current
          ? make("span", { class: "quiet" }, "This device")
          : make(
              "button",
              { type: "button", "data-action": "remove", "data-value": id, "aria-label": `Remove ${name}` },
              "Remove",
            ),
      ),
    ),
  );
}

/** A browser that refuses cookies would otherwise seem to do nothing. */
function begin() {
  if (!isSynced()) throw new Error("Sync needs a cookie, and this browser refused it.");
  forgotten = false;
  syncAfresh().then(refresh);
}

/** @param {string} code */
const join = (code, complain = report) =>
  attempt(async () => {
    // The whole link may be pasted.
    await call("join", { code: code.replace(/.*#/, ""), device });
    field.value = "";
    remember("recovery", null);
    begin();
    return "This device has joined, and now shares its progress.";
  }, complain);

/** @param {{recovery: string}} answer */
async function showRecovery({ recovery }) {
  // It cannot be had again, so it comes back after a reload until the player has kept it.
  remember("recovery", { recovery });
  setText(find("#recovery-code"), recovery);
  setText(find("#copy"), "Copy");
  if (await ask("recovery")) remember("recovery", null);
}

function copyRecovery() {
  getSelection()?.selectAllChildren(find("#recovery-code"));
  // Plain HTTP has no clipboard API.
  setText(find("#copy"), document.execCommand("copy") ? "Copied" : "Selected");
}

async function showPairing() {
  const { code, seconds } = await call("code");
  setText(find("#pairing-code"), code);
  // A browser keeps a fragment to itself, so the code reaches no log and no referrer.
  await showQr(find("#qr"), wholeAddress(address(`sync#${code}`)));
  const dialog = showDialog("pairing");
  clearTimeout(expiry);
  expiry = setTimeout(() => {
    if (dialog.open) report("That code has run out. Add a device again for a new one.");
    dialog.close();
  }, seconds * 1000);
}

/** @param {string} question @param {string} outcome @param {() => Promise<unknown>} work */
async function end(question, outcome, work) {
  if (!(await ask(question))) return;
  await attempt(async () => {
    await work();
    await syncAfresh();
    return outcome;
  });
}

async function leave() {
  // Whatever is still only here goes first.
  await syncAfresh();
  await call("leave");
}

async function erase() {
  await call("erase");
  remember("recovery", null);
}

async function followLink() {
  const code = location.hash.slice(1);
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  find("#leaving").hidden = !isSynced();
  if (await ask("ask-join")) join(code);
}

handle({
  move: moveFocus,
  start: () =>
    attempt(async () => {
      const answer = await call("start", { device });
      begin();
      showRecovery(answer);
    }),
  copy: copyRecovery,
  pair: () => attempt(showPairing),
  async recovery() {
    if (await ask("ask-recovery")) attempt(async () => void showRecovery(await call("recovery")));
  },
  remove(id) {
    const { name = "That device", syncedAt = Date.now() } = devices.find((one) => one.id === id) ?? {};
    setText(find("#removed"), `${name}, synced ${formatAgo(Date.now() - syncedAt)},`);
    return end("ask-remove", "That device no longer syncs.", () => call("remove", { id }));
  },
  leave: () => end("ask-leave", "Sync is off here. This device keeps its progress.", leave),
  erase: () => end("ask-erase", "The server’s copy is deleted. Each device keeps its own progress.", erase),
});
find("#join").addEventListener("submit", (event) => {
  event.preventDefault();
  setText(find("#code-problem"), "");
  join(field.value, (text) => setText(find("#code-problem"), text));
});
addEventListener("hashchange", followLink);
setInterval(() => document.hidden || refresh(), REFRESH_MS);
refresh();
if (isSynced() && recall("recovery") && !location.hash) showRecovery(recall("recovery"));
followLink();
