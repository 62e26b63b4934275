// The Drafts dialog: which draft is open, its title and author, and making and removing others.

import { plural } from "../games/counting.js";
import { notify } from "../site/notices.js";
import { store } from "../site/saves.js";
import { Draft, draftsOf, newDraft } from "../state/draft.js";
import { FILLED, UNKNOWN } from "../state/marks.js";
import { emptySketch } from "../state/sketch.js";
import { hasAnswer, isEmpty } from "../state/sketching.js";
import { ask, showDialog } from "../view/dialogs.js";
import { find, make, recall, remember, setText } from "../view/dom.js";
import { thumbnail } from "../view/shapes.js";

/** @import { Opened } from "../site/open-link.js" */
/** @import { Workbench } from "./workbench.js" */

/** The one that this tab had open, or else the one last worked on. @param {string} game */
export function draftToOpen(game) {
  const drafts = draftsOf(store, game).sort((a, b) => b.editedAt - a.editedAt);
  const draft =
    drafts.find(({ key }) => key === recall(`draft:${game}`)) ?? drafts[0] ?? newDraft(store, game);
  remember(`draft:${game}`, draft.key);
  return draft;
}

/** @param {Workbench} bench @param {Draft} draft */
function turnTo(bench, draft) {
  remember(`draft:${bench.game.name}`, draft.key);
  notify("");
  bench.open(draft);
}

/**
 * A link opens as a new draft, with the earlier one an Undo away. Returns what to say.
 * @param {Workbench} bench @param {Omit<Opened, "path">} opened
 */
export function takeIn(bench, { layout, title, author }) {
  const { givens, borders } = layout;
  const { sketch, label } = bench.draft;
  const same =
    JSON.stringify([sketch.width, sketch.givens, sketch.borders]) ===
    JSON.stringify([layout.width, givens, borders]);
  if (same && [label.title, ""].includes(title)) return "";
  const occupied = !isEmpty(sketch) || label.title !== "";
  if (occupied) {
    turnTo(bench, newDraft(store, bench.game.name));
    bench.draft.edit(sketch);
  }
  if (title || author) bench.draft.relabel({ title, author });
  bench.edit({ ...emptySketch(layout), givens, borders });
  return occupied ? "Undo brings back your earlier draft, which is also under Drafts." : "";
}

/** Takes in what other tabs, a file or sync have done. @param {Workbench} bench */
export function catchUp(bench) {
  const { name } = bench.game;
  if (new Draft(store, name).separate()) notify("A draft from elsewhere has arrived. See Drafts.");
  else if (bench.draft.forked)
    notify("This draft was also changed elsewhere. The later board stands, and Undo leads to the other.");
  bench.refresh();
}

/** @param {Workbench} bench */
export function draftActions(bench) {
  const game = bench.game.name;
  const form = /** @type {HTMLFormElement} */ (find("#label"));
  const fields = /** @type {const} */ (["title", "author"]).map((name) => ({
    name,
    input: /** @type {HTMLInputElement} */ (find(`[name=${name}]`, form)),
  }));

  function drawList() {
    const drafts = draftsOf(store, game);
    if (!drafts.some(({ key }) => key === bench.draft.key)) drafts.push(bench.draft);
    find("#draft-list").replaceChildren(...drafts.map((draft) => row(draft, draft.key === bench.draft.key)));
  }

  function show() {
    for (const { name, input } of fields) input.value = bench.draft.label[name];
    drawList();
    showDialog("drafts");
  }

  for (const { name, input } of fields)
    input.addEventListener("input", () => {
      bench.draft.relabel({ [name]: input.value.trim() });
      bench.refresh();
      drawList();
    });

  return {
    drafts: show,
    "open-draft": (/** @type {string} */ key) => turnTo(bench, new Draft(store, key)),

    "new-draft"() {
      const { sketch, label } = bench.draft;
      // An empty draft is as new as can be.
      if (isEmpty(sketch) && !label.title) return;
      turnTo(bench, newDraft(store, game));
      bench.draft.relabel({ author: label.author });
      bench.edit(emptySketch(sketch));
      bench.setLayer(bench.layers[0]);
    },

    /** @param {string} key */
    async "remove-draft"(key) {
      const draft = new Draft(store, key);
      setText(find("#removed"), nameOf(draft));
      if (!(await ask("ask-remove"))) return;
      draft.remove();
      if (key === bench.draft.key) turnTo(bench, draftToOpen(game));
      show();
    },
  };
}

/** @param {Draft} draft */
const nameOf = ({ label }) => label.title || "Untitled";

/** @param {Draft} draft @param {boolean} open */
function row(draft, open) {
  const { sketch, key } = draft;
  const givens = plural(sketch.givens.filter((given) => given !== null).length, "given");
  const places = sketch.givens.map((given) => (given === null ? UNKNOWN : FILLED));
  return make(
    "li",
    {},
    make(
      "button",
      { type: "button", "data-action": "open-draft", "data-value": key, "aria-current": open },
      thumbnail(sketch, hasAnswer(sketch) ? sketch.answer : places.join("")),
      make(
        "span",
        {},
        make("bdi", {}, nameOf(draft)),
        " ",
        make("small", {}, `${sketch.width}×${sketch.height} · ${givens}`),
      ),
    ),
    make(
      "button",
      {
        type: "button",
        class: "plain",
        "data-action": "remove-draft",
        "data-value": key,
        "data-stays": true,
        "aria-label": `Remove ${nameOf(draft)}`,
      },
      "Remove",
    ),
  );
}
