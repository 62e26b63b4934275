// Unfolds the server's hint into stages: where to look, why, and then the marks.

import { cellAt } from "../core/board/grid.js";
import { changesOf, ownMarks } from "../core/board/kept-path.js";
import { BLANK, FILLED, withChanges } from "../core/board/marks.js";
import { say, sentences } from "../core/messages.js";
import { rowAndColumn } from "../view/words.js";

/** @import { Size } from "../core/board/grid.js" */
/** @import { Hint, Step } from "../core/board/kept-path.js" */
/** @import { Layout } from "../core/board/puzzle.js" */
/** @import { Game } from "../games/games.js" */
/** @import { Overlay } from "../view/board.js" */
/**
 * @typedef {object} Stage
 * @property {string} title
 * @property {string} text
 * @property {Map<number, Overlay>} overlay
 * @property {string} [marks] Shown in place of the player's.
 * @property {keyof typeof OFFERS} offer Leads to the next stage, or from the last one does what the hint
 *   offers.
 * @property {("back" | "rewind" | "why")[]} [also] The buttons beside that one. Without this, Back if there
 *   is one.
 * @property {string} [lesson] The id of the technique that it uses.
 */

/** The label of each button that leads on from a stage. */
export const OFFERS = {
  why: say("Why"),
  next: say("Next"),
  mark: say("Mark"),
  show: say("Show"),
  rewind: say("Rewind"),
  ok: say("OK"),
  again: say("Try again"),
  help: say("Show me"),
  drills: say("Practise"),
  done: say("Done"),
  skip: say("Skip"),
  play: say("Play a chart"),
  lesson: say("Next lesson"),
  path: say("Show the logical path"),
};

/** @param {Size & Partial<Layout>} size @param {Hint} hint @returns {Stage[]} */
export function stagesOf(size, hint) {
  const { kind, technique: title, message, because, marks, groundwork, cases, steps } = hint;

  /**
   * @param {number[][]} outlined @param {{cell: number[]}[]} ringed
   * @param {Step[]} shown Steps whose marks are drawn small, since they are not yet made.
   */
  function overlay(outlined, ringed = [], shown = []) {
    /** @type {Stage["overlay"]} */
    const looks = new Map(outlined.map((place) => [cellAt(size, place), { outline: "because" }]));
    for (const { cell } of ringed) looks.set(cellAt(size, cell), { outline: "target" });
    for (const [cell, ghost] of shown.flatMap((step) => changesOf(size, step)))
      looks.set(cell, { ...looks.get(cell), ghost });
    return looks;
  }
  /** The region, or the island's number, that a step lists cases for. @param {Step} step */
  const subjectOf = (step) =>
    step.because.filter((place) => size.regions || size.givens?.[cellAt(size, place)] !== null);

  /** @param {Stage["overlay"]} looks @param {Step} deadEnd */
  function flag(looks, deadEnd) {
    for (const cell of deadEnd.because.map((place) => cellAt(size, place)))
      looks.set(cell, { ...looks.get(cell), warned: true });
    return looks;
  }

  /** One that fails has its place flagged. @param {number | null} index Of a step. @param {Step[]} earlier */
  function casesFor(index, earlier) {
    const own = cases.filter(({ step = null }) => step === index);
    return own.map((each, place) => {
      const supposed = (each.supposed ?? []).map((cell) => ({ cell }));
      const looks = overlay(subjectOf(index === null ? hint : steps[index]), supposed, [...earlier, each]);
      if (each.breaks) flag(looks, each);
      const [count, total] = [place + 1, own.length];
      return {
        title: each.breaks
          ? say("Case {count} of {total} fails", { count, total })
          : say("Case {count} of {total}", { count, total }),
        text: each.message,
        overlay: looks,
      };
    });
  }

  if (kind === "mistake" && because.length) {
    const text = say("Not all of your marks can be right. See where, or rewind to before the slip.");
    const wrong = new Map(
      because.map((place) => [
        cellAt(size, place),
        { warned: true, outline: /** @type {const} */ ("target") },
      ]),
    );
    return [
      { title, text, overlay: overlay([]), offer: "show", also: ["rewind"] },
      { title, text: message, overlay: wrong, offer: "rewind", also: ["why"] },
    ];
  }
  if (marks.length === 0) return [{ title, text: message, overlay: overlay([]), offer: "ok" }];

  /** @type {Stage} */
  const last = {
    title,
    text: message,
    overlay: overlay(steps.length ? [] : because, ownMarks(hint, hint), [hint]),
    offer: "mark",
  };
  if (kind === "reveal") return [last];
  const where = steps.length || !because.length ? ownMarks(hint, hint).map(({ cell }) => cell) : because;
  const question = steps.length
    ? say("Suppose a mark in the outlined cell. What would it force?")
    : say("Look where the board is outlined. What follows?");
  const workings = [
    ...groundwork.map((step, index) => ({
      title: say("First, some blanks"),
      text: step.message,
      overlay: overlay(step.because, step.marks, groundwork.slice(0, index + 1)),
    })),
    ...casesFor(null, groundwork),
    ...steps.flatMap((step, index) => [
      ...casesFor(index, steps.slice(0, index)),
      {
        title: say("{title} ({count} of {total})", { title, count: index + 1, total: steps.length }),
        text: step.message,
        overlay:
          index === steps.length - 1
            ? flag(overlay(step.because, [], steps), step)
            : overlay(step.because, ownMarks(hint, step), steps.slice(0, index + 1)),
      },
    ]),
  ];
  /** @type {Stage[]} */
  const stages = [
    { title, text: question, overlay: overlay(where), offer: "why" },
    ...workings.map((stage) => /** @type {Stage} */ ({ ...stage, offer: "next" })),
    last,
  ];
  const aside = hint.shownOn && say("(Offline, the board shows the marks that lead here in place of yours.)");
  return stages.map((stage) => ({
    ...stage,
    text: sentences(stage.text, aside),
    lesson: hint.technique_id,
    marks: hint.shownOn,
  }));
}

/**
 * The stages of several hints in a row. Each is shown on the board as those before it leave it, in pencil.
 * @param {Size} size @param {string} marks Where they start. @param {Hint[]} hints @returns {Stage[]}
 */
export function walkthrough(size, marks, hints) {
  return hints.flatMap((hint, index) => {
    const made = hints.slice(0, index).flatMap((earlier) => changesOf(size, earlier));
    const placed = (/** @type {string} */ title) =>
      say("{count} of {total}. {title}", { count: index + 1, total: hints.length, title });
    return stagesOf(size, hint)
      .filter(({ offer }) => offer !== "why")
      .map((stage) => {
        const overlay = new Map(stage.overlay);
        for (const [cell] of made) overlay.set(cell, { ...overlay.get(cell), pencil: 1 });
        return {
          ...stage,
          title: hints.length > 1 ? placed(stage.title) : stage.title,
          overlay,
          marks: stage.marks ?? withChanges(marks, made),
          offer: "next",
        };
      });
  });
}

/** The same stages, with another offer at their end. @param {Stage[]} stages @param {Stage["offer"]} offer */
export const endingIn = (stages, offer) =>
  stages.map((stage, index) => (index === stages.length - 1 ? { ...stage, offer } : stage));

/**
 * Where a stage's outlines are, for those who cannot see them.
 * @param {Game} game @param {Size} size @param {Stage["overlay"]} overlay
 */
export function spoken(game, size, overlay) {
  /** @param {(look: Overlay) => boolean} test @param {(places: string) => string} word */
  const listed = (test, word) => {
    const places = [...overlay]
      .filter(([, look]) => test(look))
      .map(([cell]) => say("row {row}, column {column}", rowAndColumn(size, cell)));
    return places.length > 0 && word(places.reduce((place, next) => say("{place}; {next}", { place, next })));
  };
  return sentences(
    listed(
      ({ outline }) => outline === "because",
      (places) => say("Outlined: {places}.", { places }),
    ),
    listed(
      ({ outline }) => outline === "target",
      (places) => say("Ringed: {places}.", { places }),
    ),
    listed(
      ({ warned }) => warned === true,
      (places) => say("Flagged: {places}.", { places }),
    ),
    ...[FILLED, BLANK].map((mark) =>
      listed(
        ({ ghost }) => ghost === mark,
        (places) => say("Shown as {mark}: {places}.", { mark: game.markNames[mark], places }),
      ),
    ),
  );
}
