// The page on which a set is made, and the one at its secret link, on which it is changed.

import { keepingActions } from "../editor/set-keeping.js";
import { SetList } from "../editor/set-list.js";
import { Maker } from "../editor/set-secret.js";
import { sourceActions } from "../editor/set-sources.js";
import { act, handle } from "../input/actions.js";
import { address, insist } from "../net/api.js";
import { isSynced, watchSaves } from "../site/saves.js";
import { newSecret, secretIn, secretInAddress } from "../site/secrets.js";
import {
  forgetSet,
  keepSecret,
  keepSet,
  knownSet,
  listedSets,
  makerAddress,
  secretOf,
} from "../site/set-links.js";
import { ask } from "../view/dialogs.js";
import { find, make, recall, remember, setText } from "../view/dom.js";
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
  const rows = listedSets().map((set) => {
    const forget = { "data-action": "forget", "data-value": set.id, "aria-label": `Forget ${set.title}` };
    return make(
      "li",
      {},
      make(
        "a",
        { href: secretOf(set.id) ? makerAddress(set.id) : address(`sets/${set.id}`) },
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
      find("#forget-everywhere").hidden = !isSynced();
      find("#in-history").hidden = !knownSet(id)?.inHistory;
      if (!secretOf(id) || (await ask("ask-forget"))) forgetSet(id);
      listMade();
    },
  });
  // The same secret goes with every try, so that one whose answer was lost does not leave a second set.
  let secret = recall("new-set") ?? newSecret();
  wireForm(new SetList("", NOTHING), async (body) => {
    remember("new-set", secret);
    const made = await insist("internal/sets/make", { ...body, secret }, PATIENCE);
    keepSet(made.id, { title: made.title });
    // Only a browser that can store nothing needs the secret in the address.
    location.replace(makerAddress(made.id) + (keepSecret(made, secret) ? "" : `#${secret}`));
    remember("new-set", null);
    secret = newSecret();
    return NOTHING;
  });
}

/** @param {string} id @param {Maker} maker @param {Contents} opened */
function change(id, maker, opened) {
  let saved = opened;
  const { actions, refresh } = keepingActions(id, maker, () => saved.title);
  handle(actions);
  const list = new SetList(id, saved);
  wireForm(list, async (body) => {
    if (list.isOvertakenBy(await maker.ask("open")) && !(await ask("ask-replace")))
      throw new Error("The set has been saved elsewhere. Discard your changes to see it.");
    setText(find("#state"), "Saving…"); // The question may have replaced this.
    saved = await maker.ask("change", body);
    refresh();
    return saved;
  });
  find("#locked").hidden = true;
  find("#maker").hidden = false;
  // The page may come back by Back, after the set was forgotten.
  watchSaves(() => secretOf(id) || location.reload());
}

/** @param {string} id */
function unlock(id) {
  const maker = new Maker(id);
  const field = /** @type {HTMLInputElement} */ (find("#pasted-link"));
  let isOpen = false;

  /** @param {string} secret */
  async function open(secret) {
    try {
      const opened = await maker.open(secret);
      field.value = "";
      if (!isOpen) change(id, maker, opened);
      isOpen = true;
    } catch (error) {
      setText(find("#refusal"), /** @type {ApiError} */ (error).message);
      find("#unlock").hidden = false;
    }
  }

  find("#unlock").addEventListener("submit", (event) => {
    event.preventDefault();
    open(secretIn(field.value) || field.value.trim().slice(0, 32));
  });
  // Mending a secret that was cut short changes only the fragment.
  addEventListener("hashchange", () => location.reload());
  // Sync may bring the secret, or the one that has replaced it.
  /** @type {string | undefined} */
  let tried;
  watchSaves(() => {
    if (!isOpen && tried !== secretOf(id)) open(tried === undefined ? secretInAddress() : "");
    tried = secretOf(id);
  });
}

const { id } = find("#maker").dataset;
if (id) unlock(id);
else makeNew();
