// A booklet. The page comes without its sheets, and fetches them once the player agrees to see them.

import { say } from "../core/messages.js";
import { handle } from "../input/actions.js";
import { noServer } from "../net/api.js";
import { secretOf } from "../sets/known-sets.js";
import { showFailure } from "../site/notices.js";
import { upgradeSaves } from "../site/saves.js";
import { siteOrigin } from "../site/share.js";
import { agreesToSee, noteSeen } from "../site/spoilers.js";
import { find, setText } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";

/** @import { Sight, Spoilable } from "../site/spoilers.js" */

await upgradeSaves();
/** It gets the focus back after the reload. @type {TabMemory<string>} */
const changedOption = new TabMemory("booklet-option");
const form = /** @type {HTMLFormElement} */ (find("#layout"));
const answers = /** @type {HTMLInputElement} */ (find("[name=answers]", form));
const { set } = form.dataset;
const secret = set ? secretOf(set) : "";
/** @type {Spoilable[]} */
const charts = JSON.parse(form.dataset.charts ?? "[]");
// A contest's page does not say which puzzles it has, except to its maker.
if (secret && charts.length === 0) {
  const page = await fetchPage({ Accept: "text/html" });
  charts.push(...JSON.parse(page.querySelector("#layout")?.getAttribute("data-charts") ?? "[]"));
}
// To its players every puzzle of a set is timed, as a chart with an id is.
const timed = set && !secret ? charts.map((chart) => ({ ...chart, id: set })) : charts;

const WORDING = {
  givens: { title: say("Show the puzzles?"), yes: say("Show them") },
  answer: { title: say("Show the answers?"), yes: say("Show them") },
};

function query() {
  const options = [...new FormData(form)].map(([name, value]) => [name, `${value}`]);
  return `?${new URLSearchParams(options)}`;
}

/** @param {string} text @param {boolean} canAskAgain */
function report(text, canAskAgain) {
  setText(find("#waiting p"), text);
  find("#waiting button").hidden = !canAskAgain;
}

/** It is empty if the server cannot be reached. @param {Record<string, string>} headers */
async function fetchPage(headers) {
  const text = await fetch(query(), { headers: { ...headers, "Atlas-Secret": secret }, cache: "no-store" })
    .then((response) => response.text())
    .catch(() => "");
  return new DOMParser().parseFromString(text, "text/html");
}

/** @returns {Promise<Sight | undefined>} */
async function agreedSight() {
  if (answers.checked && (await agreesToSee("answer", timed, WORDING.answer))) return "answer";
  answers.checked = false;
  history.replaceState(null, "", query());
  if (await agreesToSee("givens", timed, WORDING.givens)) return "givens";
}

async function showSheets() {
  const sight = await agreedSight();
  if (!sight)
    return report(say("The puzzles stay hidden, so that you can still solve them against the clock."), true);
  report(say("Laying out the pages…"), false);
  const page = await fetchPage({ "Atlas-Origin": siteOrigin() });
  const sheets = page.querySelector("#sheets");
  if (!sheets) {
    const refusal = page.querySelector("main .card p")?.textContent;
    report(refusal ?? "", true);
    return refusal ?? showFailure(find("#waiting p"), noServer());
  }
  noteSeen(sight, charts);
  find("#waiting").replaceWith(sheets);
  find("[data-action=print-page]").removeAttribute("disabled");
}

form.addEventListener("change", ({ target }) => {
  changedOption.set(/** @type {HTMLInputElement} */ (target).name);
  // Back should leave the booklet, and not step through its layouts.
  location.replace(query());
});

if (set && !secret && !("released" in form.dataset)) answers.checked = false;
else find("#answers").hidden = false;

const changed = changedOption.take();
if (changed) find(changed === "per" ? "[name=per]:checked" : "[name=answers]", form).focus();

handle({ "show-sheets": showSheets });
showSheets();
