// The page on which a set is made, and the one at its secret link, on which it is changed.

import { keepingActions } from "../editor/set-keeping.js";
import { SetList } from "../editor/set-list.js";
import { sourceActions } from "../editor/set-sources.js";
import { act, handle } from "../input/actions.js";
import { address, request } from "../net/api.js";
import { watchSaves } from "../site/saves.js";
import { secretInAddress } from "../site/secrets.js";
import { keepSet, knownSets, secretAddress, secretOf } from "../site/set-links.js";
import { ask } from "../view/dialogs.js";
import { find, make, setText } from "../view/dom.js";
import "./site.js";

/** @import { ApiError } from "../net/api.js" */
/** @import { Contents } from "../state/sets.js" */
/** @typedef {(body: {title: string, puzzles: string[]}) => Promise<Contents>} Save */

/** @type {Contents} */
const NOTHING = { title: "", members: [] };
const PATIENCE = { seconds: 30 };

/** @param {SetList} list @param {Save} save */
function wireForm(list, save) {
  handle(list.actions, sourceActions(list), {
    async save() {
      const sent = list.contents;
      const refuse = (/** @type {string} */ problem) => setText(find("#problem"), problem);
      if (!sent.title.trim()) {
        find("#title").focus();
        return refuse("Give the set a title.");
      }
      if (sent.members.length === 0) return refuse("Add at least one puzzle.");
      refuse("");
      setText(find("#state"), "Saving…");
      try {
        list.markSaved(
          sent,
          await save({ title: sent.title, puzzles: sent.members.map(({ path }) => path) }),
        );
      } catch (error) {
        setText(find("#state"), "Not saved yet.");
        refuse(/** @type {ApiError} */ (error).message);
      }
    },
  });
  find("#contents").addEventListener("submit", (event) => {
    event.preventDefault();
    act("save");
  });
}

function listMade() {
  const rows = knownSets().map((set) => {
    const forget = { "data-action": "forget", "data-value": set.id, "aria-label": `Forget ${set.title}` };
    return make(
      "li",
      {},
      make(
        "a",
        { href: set.secret ? secretAddress(set) : address(`sets/${set.id}`) },
        make("bdi", {}, set.title),
      ),
      make("button", { type: "button", class: "plain", ...forget }, "Forget"),
    );
  });
  find("#made").hidden = rows.length === 0;
  find("#made ul").replaceChildren(...rows);
}

function makeNew() {
  watchSaves(listMade);
  handle({
    /** A classroom's computer should not stay the maker's. @param {string} id */
    async forget(id) {
      if (!secretOf(id) || (await ask("ask-forget"))) keepSet(id, null);
      listMade();
    },
  });
  wireForm(new SetList("", NOTHING), async (body) => {
    const { path, edit_path } = await request("api/sets", body, PATIENCE);
    // Kept before the next page is asked for, in case that never comes.
    keepSet(path.split("/").at(-1), { title: body.title, secret: edit_path.split("#")[1] });
    location.replace(edit_path);
    return NOTHING;
  });
}

/** @param {string} id */
async function change(id) {
  const secret = secretInAddress() || secretOf(id);
  /** @param {string} route */
  const asMaker = (route, body = {}) =>
    request(`internal/sets/${id}/${route}`, { ...body, secret }, PATIENCE);
  /** @type {Contents} */
  let saved = await asMaker("open");

  function keep() {
    const kept = keepSet(id, { title: saved.title, secret });
    const advice = kept ? "This browser remembers it, but keep a copy too." : "Keep a copy now.";
    setText(find("#kept"), advice);
    // The address bar may be on a classroom's wall, or be copied for the players.
    history.replaceState(null, "", kept ? location.pathname : secretAddress({ id, secret }));
  }

  const { actions, refresh } = keepingActions({ id, secret }, asMaker, () => saved.title);
  handle(actions);
  const list = new SetList(id, saved);
  wireForm(list, async (body) => {
    if (list.isOvertakenBy(await asMaker("open")) && !(await ask("ask-replace")))
      throw new Error("The set has been saved elsewhere. Discard your changes to see it.");
    setText(find("#state"), "Saving…"); // The question may have replaced this.
    saved = await asMaker("change", body);
    keep();
    refresh();
    return saved;
  });
  keep();
  find("#refusal").hidden = true;
  find("#maker").hidden = false;
}

const { id } = find("#maker").dataset;
if (id) {
  change(id).catch((/** @type {ApiError} */ error) => setText(find("#refusal"), error.message));
  // Mending a secret that was cut short changes only the fragment.
  addEventListener("hashchange", () => location.reload());
} else makeNew();
