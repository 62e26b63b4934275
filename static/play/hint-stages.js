// Unfolds the server's hint into stages: where to look, why, and then the marks.

import { game } from "../games/game.js";
import { cellAt } from "../state/grid.js";
import { BLANK, FILLED } from "../state/marks.js";
import { placeName } from "../view/words.js";

/** @import { Size } from "../state/grid.js" */
/** @import { Overlay } from "../view/board.js" */
/** @typedef {{message: string, because: number[][], marks: {cell: number[], mark: string}[]}} Step */
/** @typedef {Step & {kind: string, technique: string | null, steps: Step[]}} Hint */
/**
 * @typedef {object} Stage
 * @property {string} title
 * @property {string} text
 * @property {Map<number, Overlay>} overlay
 * @property {string} button Leads to the next stage, or from the last one does what the hint offers.
 */

/** @param {Size} size @param {Step} step @returns {[number, string][]} */
export const changesOf = (size, step) =>
  step.marks.map(({ cell, mark }) => [cellAt(size, cell), mark === "filled" ? FILLED : BLANK]);

/** @param {Size} size @param {Hint} hint @returns {Stage[]} */
export function stagesOf(size, hint) {
  /** @param {number[][]} places @param {Overlay} look */
  const cover = (places, look) => new Map(places.map((place) => [cellAt(size, place), look]));
  /** @param {Step} step @param {Step[]} supposed */
  const explain = (step, supposed) => {
    const overlay = cover(step.because, { outline: "because" });
    for (const [cell, ghost] of supposed.flatMap((earlier) => changesOf(size, earlier))) {
      overlay.set(cell, { ...overlay.get(cell), ghost });
    }
    for (const [cell] of changesOf(size, step))
      overlay.set(cell, { ...overlay.get(cell), outline: "target" });
    return overlay;
  };
  const title = hint.technique ?? "Hint";

  if (hint.kind === "done" || (hint.kind === "mistake" && hint.because.length === 0)) {
    return [{ title: "No hint to give", text: hint.message, overlay: new Map(), button: "OK" }];
  }
  if (hint.kind === "mistake") {
    const title = "Something is wrong";
    const text = "Not all of your marks can be right. See where, or rewind to before the slip.";
    const overlay = cover(hint.because, { outline: "target", warned: true });
    return [
      { title, text, overlay: new Map(), button: "Show" },
      { title, text: hint.message, overlay, button: "Rewind" },
    ];
  }

  const where = hint.because.length && !hint.steps.length ? hint.because : hint.marks.map(({ cell }) => cell);
  const look = hint.steps.length
    ? "Suppose a mark in the outlined cell, and follow what it forces."
    : `Look at the outlined ${where.length === 1 ? "cell" : "cells"}. What follows from ${where.length === 1 ? "it" : "them"}?`;
  return [
    ...(hint.kind === "step"
      ? [{ title, text: look, overlay: cover(where, { outline: "because" }), button: "Why" }]
      : []),
    ...hint.steps.map((step, index) => ({
      title: `${title} (${index + 1} of ${hint.steps.length})`,
      text: step.message,
      overlay: explain(step, hint.steps.slice(0, index + 1)),
      button: "Next",
    })),
    {
      title,
      text: hint.message,
      overlay: explain(hint.steps.length ? { ...hint, because: [] } : hint, [hint]),
      button: "Mark",
    },
  ];
}

/** Where a stage's outlines are, for those who cannot see them. @param {Size} size @param {Stage["overlay"]} overlay */
export function spoken(size, overlay) {
  /** @type {Map<string, string[]>} */
  const places = new Map();
  for (const [cell, { outline, ghost }] of overlay) {
    if (!outline) continue;
    const kind = `${outline === "target" ? "Ringed" : "Outlined"}${ghost ? `, shown as ${game.markNames[ghost]}` : ""}`;
    places.set(kind, [...(places.get(kind) ?? []), placeName(size, cell)]);
  }
  return [...places].map(([kind, names]) => `${kind}: ${names.join("; ")}.`).join(" ");
}
