// Watch how to play: a scripted solve on a board of its own, which touches no save.

import { Board } from "../core/board/board.js";
import { marking } from "../core/board/moves.js";
import { say } from "../core/messages.js";
import { keptData, request } from "../net/api.js";
import { BoardView } from "../view/board.js";
import { showDialog } from "../view/dialogs.js";
import { find, setAttributes, setText, wantsStillness } from "../view/dom.js";
import { outOf } from "../view/words.js";

/** @import { Layout } from "../core/board/puzzle.js" */
/** @import { Game } from "../games/games.js" */
/** @typedef {{caption: string, because: number[], marks: [number, string][]}} Scene */

const READING_MS_PER_CHARACTER = 45;
const SHORTEST_SCENE_MS = 2200;

/** @param {Game} game */
export async function watch(game) {
  /** @type {{layout: Layout, scenes: Scene[]}} */
  const { layout, scenes } = await request(keptData(`demos/${game.name}`));
  const dialog = showDialog("demo");
  const frame = find(".board", dialog);
  setAttributes(frame, { role: "img", "aria-label": say("The demonstration’s board") });
  const view = new BoardView(frame, game, layout);
  const board = new Board(game, layout);
  // The whole solve is played first, so that each scene is one place in the board's history.
  const places = scenes.map(({ marks }) => {
    board.play(marking(marks));
    return board.history.at;
  });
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
    board.travel(places[at] - board.history.at);
    view.draw(board.shown, (cell) => {
      if (marks.some(([marked]) => marked === cell)) return { outline: "target" };
      return because.includes(cell) ? { outline: "because" } : {};
    });
    setText(find("#demo-caption"), caption);
    setText(find("#demo-place"), outOf(at + 1, scenes.length));
    setText(
      toggle,
      playing ? say("Pause") : at === last ? say("Play again") : say("Play", { context: "playback" }),
    );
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
  show(0, !wantsStillness());
}
