// The drafts that other features may use, such as for a set.

import { request } from "../net/api.js";
import { store } from "../site/saves.js";
import { Draft, draftsOf } from "./draft.js";
import { handOut } from "./secrecy.js";
import { hasGivens, regionsOf } from "./sketch.js";

/** @param {string} game */
export const playableDrafts = (game) =>
  draftsOf(store, game).filter(({ sketch }) => hasGivens(sketch) || sketch.borders.length > 0);

/**
 * Its address on the site, with its title and author.
 * @param {string} game @param {string} id @param {boolean} hasRegions @returns {Promise<string>}
 */
export async function pathOfDraft(game, id, hasRegions) {
  const draft = new Draft(store, id);
  const { sketch, notes } = draft;
  const { width, height, givens } = sketch;
  const regions = hasRegions ? regionsOf(sketch) : null;
  const { title, author } = notes;
  const chart = await request("internal/link", { game, width, height, givens, regions, title, author });
  handOut(draft, chart);
  return chart.path;
}
