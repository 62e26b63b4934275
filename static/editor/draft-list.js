// Which draft is open, and the Drafts dialog: its title and author, and making and removing others.

import { FILLED, UNKNOWN } from "../core/board/marks.js";
import { say, sayCount } from "../core/messages.js";
import { store } from "../site/saves.js";
import { ask, showDialog } from "../view/dialogs.js";
import { find, make, setText } from "../view/dom.js";
import { thumbnail } from "../view/shapes.js";
import { spellMoment } from "../view/words.js";
import { Draft, draftsOf, newDraft } from "./draft.js";
import { asSource, mayOpen } from "./secrecy.js";
import { emptySketch, hasAnswer, samePuzzle } from "./sketch.js";
import { openDraftOf } from "./workbench.js";

/** @import { Opened } from "../site/paste-box.js" */
/** @import { Notes } from "./draft.js" */
/** @import { Sketch } from "./sketch.js" */
/** @import { Workbench } from "./workbench.js" */

/** @param {string} game */
const latestFirst = (game) => draftsOf(store, game).sort((a, b) => b.editedAt - a.editedAt);

/** The one that this tab had open, or else the one last worked on. @param {string} game */
export function draftToOpen(game) {
  const id = openDraftOf(game).get();
  const draft = id && new Draft(store, id);
  return draft && !draft.removed && draft.editedAt ? draft : (latestFirst(game)[0] ?? newDraft(store, game));
}

/** That of the setter's own latest draft, and never of a puzzle that was opened. @param {string} game */
const ownAuthor = (game) =>
  latestFirst(game).find(({ notes }) => !notes.sources && !notes.earlier)?.notes.author ?? "";

/** @param {Workbench} bench @param {Sketch} sketch @param {Partial<Notes>} notes */
function begin(bench, sketch, notes) {
  const draft = newDraft(store, bench.game.name);
  draft.begin(sketch, notes);
  bench.open(draft);
}

/**
 * A link opens as a draft of its own, with the earlier one an Undo away.
 * @param {Workbench} bench @param {Opened} opened
 */
export async function takeIn(bench, { layout, title, author, chart, notice }) {
  const sketch = { ...emptySketch(layout), givens: layout.givens, borders: layout.borders };
  const drafts = latestFirst(bench.game.name);
  const isOwn = drafts.some(
    ({ notes, history }) => !notes.sources && history.positions.some((past) => samePuzzle(past, sketch)),
  );
  const isTheirs = Boolean(chart.id) || !isOwn;
  if (isTheirs && !(await mayOpen(chart))) return;
  const same = [bench.draft, ...drafts].find(
    (draft) =>
      samePuzzle(draft.sketch, sketch) &&
      (!(title || author) || (draft.notes.title === title && draft.notes.author === author)),
  );
  if (same) bench.open(same);
  else
    begin(bench, sketch, {
      title,
      author,
      earlier: bench.draft.id,
      sources: isTheirs ? asSource(chart) : "",
    });
  bench.note({ notice });
}

/** @param {Workbench} bench */
export function draftActions(bench) {
  const game = bench.game.name;
  const form = /** @type {HTMLFormElement} */ (find("#label"));
  const fields = /** @type {const} */ (["title", "author"]).map((name) => ({
    name,
    input: /** @type {HTMLInputElement} */ (find(`[name=${name}]`, form)),
  }));

  /** The second “Reef” is “Reef (2)”. */
  function listed() {
    const drafts = draftsOf(store, game);
    if (!drafts.some(({ id }) => id === bench.draft.id)) drafts.push(bench.draft);
    const titles = drafts.map(({ notes }) => notes.title || say("Untitled"));
    return drafts.map((draft, place) => {
      const namesakes = titles.slice(0, place).filter((title) => title === titles[place]).length;
      return { draft, name: namesakes > 0 ? `${titles[place]} (${namesakes + 1})` : titles[place] };
    });
  }

  function drawList() {
    const open = bench.draft.id;
    find("#draft-list").replaceChildren(
      ...listed().map(({ draft, name }) => row(draft, name, draft.id === open)),
    );
  }

  function show() {
    for (const { name, input } of fields) input.value = bench.draft.notes[name];
    drawList();
    showDialog("drafts");
    bench.noteSiblings();
  }

  for (const { name, input } of fields)
    input.addEventListener("input", () => {
      bench.draft.note({ [name]: input.value.trim() });
      bench.refresh();
      drawList();
    });

  return {
    drafts: show,
    "open-draft": (/** @type {string} */ id) => bench.open(new Draft(store, id)),

    "new-draft"() {
      // An empty draft is as new as can be.
      if (bench.draft.blank && !bench.draft.notes.earlier) return;
      begin(bench, emptySketch(bench.sketch), { author: ownAuthor(game) });
      bench.setLayer(bench.layers[0]);
    },

    /** What is drawn in the place of someone else's puzzle is not theirs. */
    clear() {
      const [{ notes, id }, empty] = [bench.draft, emptySketch(bench.sketch)];
      if (notes.sources) begin(bench, empty, { author: ownAuthor(game), earlier: id });
      else bench.edit(empty);
    },

    /** @param {string} id */
    async "remove-draft"(id) {
      setText(find("#removed"), listed().find(({ draft }) => draft.id === id)?.name ?? "");
      if (!(await ask("ask-remove"))) return;
      new Draft(store, id).remove();
      if (bench.draft.removed) bench.open(draftToOpen(game));
      show();
    },
  };
}

/** @param {Draft} draft @param {string} name @param {boolean} open */
function row({ sketch, id, notes, editedAt }, name, open) {
  const givens = sayCount("{n} given", "{n} givens", sketch.givens.filter((given) => given !== null).length);
  const places = sketch.givens.map((given) => (given === null ? UNKNOWN : FILLED));
  const facts = [
    notes.author && say("by {author}", { author: notes.author }),
    `${sketch.width}×${sketch.height} · ${givens}`,
    editedAt ? spellMoment(editedAt) : "",
  ];
  return make(
    "li",
    {},
    make(
      "button",
      { type: "button", "data-action": "open-draft", "data-value": id, "aria-current": open },
      thumbnail(sketch, hasAnswer(sketch) ? sketch.answer : places.join("")),
      make(
        "span",
        {},
        make("bdi", {}, name),
        " ",
        ...facts.filter(Boolean).flatMap((fact) => [make("small", {}, fact), " "]),
      ),
    ),
    make(
      "button",
      {
        type: "button",
        class: "plain",
        "data-action": "remove-draft",
        "data-value": id,
        "data-stays": true,
        "aria-label": say("Remove {name}", { name }),
      },
      say("Remove"),
    ),
  );
}
