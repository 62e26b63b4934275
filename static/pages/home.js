// The home page: how far each atlas has come.

import { store, watchSaves } from "../site/saves.js";
import { dateOf } from "../state/dates.js";
import { playedIn } from "../state/progress.js";
import { find, findAll, setText } from "../view/dom.js";
import "./site.js";

watchSaves(() => {
  for (const card of findAll(".game-card")) {
    const played = playedIn(store, card.dataset.game ?? "");
    const finished = played.filter(({ id, result }) => result && id && !dateOf(id)).length;
    if (finished) setText(find(".tally", card), `${finished} of ${card.dataset.charts} charts finished`);
  }
});
