// Draws the workbench: the board, the verdict and the buttons.

import { FILLED, UNKNOWN } from "../core/board/marks.js";
import { withGivens } from "../core/board/puzzle.js";
import { say, sayCount, sentences } from "../core/messages.js";
import { drawModes } from "../play/buttons.js";
import { notify } from "../site/notices.js";
import { store } from "../site/saves.js";
import { find, findAll, setAttributes, setText } from "../view/dom.js";
import { TROUBLES } from "../view/words.js";
import { aboutFaults, aboutGivens, aboutMisfits, SEALED } from "./findings.js";
import { atStake, isSealed, recognise } from "./secrecy.js";
import { hasAnswer, hasGivens, isEmpty, looseBorders, sameAnswer } from "./sketch.js";

/** @import { ApiError } from "../net/api.js" */
/** @import { Appraisal } from "./examiner.js" */
/** @import { Finding } from "./findings.js" */
/** @import { Workbench } from "./workbench.js" */

const PLACE = { label: say("Place the numbers"), action: "place" };

/** Undefined until the server has also said which puzzle the draft is. @param {Workbench} bench */
function appraisalOn({ examiner, layout, identity }) {
  const appraisal = examiner.appraisalOf(layout);
  return identity && appraisal;
}

/** The solution that the verdict is about, if it is about one. @param {Workbench} bench */
export function solutionAtHand(bench) {
  const solutions = (hasGivens(bench.sketch) && appraisalOn(bench)?.solutions) || [];
  return solutions.length === 1 ? solutions[0] : solutions[(bench.moment.flips % 3) - 1];
}

/** What a setter should know before a link goes out. @param {Workbench} bench */
function beforeSharing(bench) {
  if (!hasGivens(bench.sketch)) return say("This draft has no numbers.");
  const count = appraisalOn(bench)?.solutions.length;
  if (count === undefined) return say("This draft is not checked yet. It may have no solution, or several.");
  const untitled = bench.draft.notes.title ? "" : say("Give it a title and an author under Drafts.");
  return [say("This draft has no solution."), untitled, say("This draft has several solutions.")][count];
}

/** Returns a painter, which leaves alone what others have put there since. @param {Workbench} bench */
export function noticeOn(bench) {
  let shown = "";
  return () => {
    const text = sentences(
      store.trouble && TROUBLES[store.trouble],
      bench.moment.notice,
      bench.earlier?.blank === false && say("Undo brings back your earlier draft."),
      bench.hasNewSiblings && say("This draft was also changed elsewhere. Each version is under Drafts."),
    );
    if (text !== shown) notify(text);
    shown = text;
  };
}

/** @param {Workbench} bench */
export function drawBench(bench) {
  recognise(bench, bench.identity);
  const { screen, layout, sketch, layer, moment } = bench;
  const { view } = screen;
  const finding = moment.remark ?? findingOn(bench);
  const { title, detail, tone, offer } = finding;
  const { marks, overlay } = pictureOf(bench, finding);
  if (view.layout !== layout) view.reshape(layout);
  view.draw({ marks, notes: {} }, (cell) =>
    cell === screen.held ? { outline: "target" } : (overlay.get(cell) ?? {}),
  );

  const loose = bench.previewing || layer === "answer" ? 0 : looseBorders(sketch, layout.regions);
  const dropped =
    loose &&
    sayCount(
      "{n} border inside a region will be dropped.",
      "{n} borders inside a region will be dropped.",
      loose,
    );
  setAttributes(find("#verdict"), { "data-tone": tone });
  setText(find("#verdict b"), title);
  setText(find("#verdict span"), sentences(detail, dropped));
  setAttributes(find("#offer"), { hidden: !offer, "data-action": offer?.action });
  setText(find("#offer"), offer?.label ?? "");
  setText(find("#share-warning"), find("#share").hasAttribute("open") ? beforeSharing(bench) : "");
  drawButtons(bench);
}

/** @param {Workbench} bench @param {Finding} finding */
function pictureOf(
  { screen: { board }, game, layout, layer, sketch, answer },
  { marks, overlay = new Map() },
) {
  if (board.stroking) return { marks: board.shown.marks, overlay };
  if (layer === "answer" || (layer === "borders" && hasAnswer(sketch))) return { marks: answer, overlay };
  const fits = [...overlay].every(
    ([cell, { ghost }]) => !ghost || (ghost === FILLED) === (answer[cell] === FILLED),
  );
  if (marks || !hasAnswer(sketch) || !fits) return { marks: marks ?? withGivens(game, layout), overlay };
  // Under the givens the answer is in pencil, and in ink where every solution has it.
  const looks = layout.givens.map((given, cell) => {
    const { ghost, ...look } = overlay.get(cell) ?? {};
    return { ...look, pencil: Number(!ghost && given === null && answer[cell] === FILLED) };
  });
  const shown = [...answer].map(
    (mark, cell) => overlay.get(cell)?.ghost ?? (mark === FILLED ? mark : UNKNOWN),
  );
  return { marks: withGivens(game, layout, shown.join("")), overlay: new Map(looks.entries()) };
}

/** @param {Workbench} bench */
function drawButtons(bench) {
  const { draft, layer, sketch } = bench;
  const { title, author } = draft.notes;
  setAttributes(find("main"), { "data-layer": layer });
  for (const button of findAll("[data-action=layer]"))
    setAttributes(button, { "aria-pressed": `${button.dataset.value === layer}` });
  drawModes(bench.screen);
  const adopts = layer === "answer" && !hasAnswer(sketch) && (isSealed(bench) || solutionAtHand(bench));
  const { label, action } = adopts ? { label: say("Paint the solution"), action: "adopt" } : PLACE;
  setAttributes(find("#place"), { "data-action": action });
  setText(find("#place"), label);
  setAttributes(find("[data-action=undo]"), { "aria-disabled": !bench.canTravel(-1) });
  setAttributes(find("[data-action=redo]"), { "aria-disabled": !bench.canTravel(1) });
  setText(
    find("#subtitle"),
    author
      ? say("{title} by {author}", { title: title || say("Untitled"), author })
      : title || say("Your draft is saved as you go"),
  );
}

/** @param {Workbench} bench @returns {Finding} */
function findingOn(bench) {
  const { layer, sketch } = bench;
  if (bench.previewing) return { title: say("Drawing…"), detail: "" };
  if (layer !== "givens" && hasAnswer(sketch)) return aboutAnswer(bench);
  if (layer === "answer")
    return { title: say("No answer yet."), detail: say("Paint one as you would in play.") };
  if (hasAnswer(sketch) && !hasGivens(sketch))
    return {
      title: say("No numbers yet."),
      detail: say("Give some yourself, or have them placed."),
      offer: { ...PLACE, label: say("Place") },
    };
  if (isEmpty(sketch)) {
    const start = bench.bordered
      ? say("Drag along the lines to draw regions.")
      : say("Give a cell a number, or paint the answer.");
    return { title: say("An empty draft."), detail: start };
  }
  return aboutAppraisal(bench, (appraisal) =>
    aboutGivens(bench.layout, appraisal, bench.moment.flips, atStake(bench).length > 0),
  );
}

/** @param {Workbench} bench @param {(appraisal: Appraisal | null) => Finding} describe */
function aboutAppraisal(bench, describe) {
  const { examiner } = bench;
  const appraisal = appraisalOn(bench);
  if (appraisal === undefined) return waiting(examiner.givens.failure ?? examiner.identity.failure);
  return isSealed(bench) ? SEALED : describe(appraisal);
}

/** @param {Workbench} bench @returns {Finding} */
function aboutAnswer(bench) {
  const { examiner, layout, sketch, answer, screen } = bench;
  const { failure, last } = examiner.answer;
  const current = examiner.verdictOn(layout, answer);
  // Until the next word comes the last one stands, so that warnings do not flicker.
  const { faults, misfits = [] } = current ?? (failure ? undefined : last) ?? {};
  if (faults?.length) return aboutFaults(layout, answer, faults, screen.view.cursor);
  if (!faults) return waiting(failure);
  if (misfits.length) return aboutMisfits(layout, misfits);
  const title = say("The answer keeps the rules.");
  if (!hasGivens(sketch)) return { title, detail: say("It needs its numbers.") };
  return aboutAppraisal(bench, (appraisal) =>
    appraisal?.solutions.length === 1 && sameAnswer(appraisal.solutions[0], answer)
      ? aboutGivens(layout, appraisal, 0, false)
      : { title, detail: say("The numbers do not pin it down yet.") },
  );
}

/** @param {ApiError | null} failure @returns {Finding} */
const waiting = (failure) =>
  failure ? { title: say("Not checked."), detail: failure.message } : { title: say("Checking…"), detail: "" };
