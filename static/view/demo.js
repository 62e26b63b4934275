// Watch how to play: a scripted solve on a board of its own, which touches no save.

import { withGivens } from "../games/game.js";
import { request } from "../net/api.js";
import { withChanges } from "../state/marks.js";
import { BoardView } from "./board.js";
import { showDialog } from "./dialogs.js";
import { find, setAttributes, setText } from "./dom.js";

/** @import { Layout } from "../games/game.js" */
/** @typedef {{caption: string, because: number[], marks: [number, string][]}} Scene */

const READING_MS_PER_CHARACTER = 45;
const SHORTEST_SCENE_MS = 2200;

/** @param {string} game */
export async function watch(game) {
  /** @type {{layout: Layout, scenes: Scene[]}} */
  const { layout, scenes } = await request(`internal/demos/${game}`);
  const dialog = showDialog("demo");
  const view = new BoardView(find(".board", dialog), layout, "The demonstration's board", "img");
  const [back, toggle, step] = ["back", "toggle", "step"].map((name) => find(`#demo-${name}`));
  const last = scenes.length - 1;
  let at = 0;
  let timer = 0;
  let playing = false;

  /** @param {number} index @param {boolean} play */
  function show(index, play) {
    at = Math.max(0, Math.min(last, index));
    playing = play && at < last;
    const { caption, because, marks } = scenes[at];
    const made = withChanges(
      withGivens(layout),
      scenes.slice(0, at + 1).flatMap((scene) => scene.marks),
    );
    view.draw({ marks: made, notes: {} }, (cell) => {
      if (marks.some(([marked]) => marked === cell)) return { outline: "target" };
      return because.includes(cell) ? { outline: "because" } : {};
    });
    setText(find("#demo-caption"), caption);
    setText(find("#demo-place"), `${at + 1} of ${scenes.length}`);
    setText(toggle, playing ? "Pause" : at === last ? "Play again" : "Play");
    setAttributes(back, { "aria-disabled": at === 0 });
    setAttributes(step, { "aria-disabled": at === last });
    clearTimeout(timer);
    const pause = Math.max(SHORTEST_SCENE_MS, caption.length * READING_MS_PER_CHARACTER);
    if (playing) timer = setTimeout(() => show(at + 1, true), pause);
  }

  back.onclick = () => show(at - 1, false);
  step.onclick = () => show(at + 1, false);
  toggle.onclick = () => show(at === last ? 0 : at, !playing);
  dialog.onclose = () => dialog.open || clearTimeout(timer);
  show(0, !matchMedia("(prefers-reduced-motion: reduce)").matches);
}
