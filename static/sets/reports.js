// Tells the server of a player's help and finish. A report is kept until it has arrived, and any page sends it.

import { parsed } from "../core/saves/validate.js";
import { backOff } from "../net/retry.js";
import { store } from "../site/saves.js";
import { askAs } from "./joining.js";

/** @import { ApiError } from "../net/api.js" */
/** @import { Standing } from "./joining.js" */
/** @typedef {{set: string, player: {id: string, secret: string}, tag: string, helped: boolean, boards: string[][]}} Report */
/** @typedef {(standing: Standing, answered: Report) => void} Listener */

const REPORT = "atlas:report:";

/** This page's own, in case storage will not take them. @type {Map<string, string>} */
const unsent = new Map();
const sending = { isUnderWay: false, onAnswer: /** @type {Listener} */ (() => {}) };

/** @param {Report} report @param {Listener} onAnswer */
export function sendReport(report, onAnswer) {
  const [name, text] = [`${REPORT}${report.player.id}:${report.tag}`, JSON.stringify(report)];
  unsent.set(name, text);
  store.setNote(name, text);
  sending.onAnswer = onAnswer;
  sendReports();
}

export async function sendReports() {
  for (const name of store.names(REPORT)) if (!unsent.has(name)) unsent.set(name, store.note(name) ?? "");
  if (sending.isUnderWay) return;
  sending.isUnderWay = true;
  for (let failures = 0; unsent.size > 0; ) {
    const [[name, text]] = unsent;
    if (!(await arrives(text))) {
      await backOff(++failures);
      continue;
    }
    if (unsent.get(name) === text) unsent.delete(name);
    if (store.note(name) === text) store.setNote(name, null);
  }
  sending.isUnderWay = false;
}

/** A refusal that no later try could mend counts as arriving. @param {string} text */
async function arrives(text) {
  const { set, player, ...report } = parsed(text) ?? {};
  try {
    const standing = await askAs(set, player, "report", report, { seconds: 8, keepalive: true });
    sending.onAnswer(standing, report);
    return true;
  } catch (error) {
    return !(/** @type {ApiError} */ (error).passing);
  }
}
