// The page on which a set is made, and the one at its secret link, on which it is changed.

import { say } from "../core/messages.js";
import { newSecret, secretIn } from "../core/secrets.js";
import { act, handle } from "../input/actions.js";
import { address } from "../net/api.js";
import { insist } from "../net/retry.js";
import { showFailure } from "../site/notices.js";
import { isSynced, upgradeSaves, watchSaves } from "../site/saves.js";
import { ask } from "../view/dialogs.js";
import { find, make, setText } from "../view/dom.js";
import { TabMemory } from "../view/tab-memory.js";
import { conductingActions } from "./conducting.js";
import {
  forgetSet,
  keepSecret,
  keepSet,
  knownSet,
  listedSets,
  makerAddress,
  secretOf,
} from "./known-sets.js";
import { keepingActions } from "./maker-actions.js";
import { Maker } from "./maker-secret.js";
import { SetList } from "./puzzle-list.js";
import { sourceActions } from "./puzzle-sources.js";

/** @import { ApiError } from "../net/api.js" */
/** @import { Contents } from "./contents.js" */
/** @typedef {(body: object) => Promise<Contents>} Save */

/** @type {Contents} */
const NOTHING = { title: "", members: [], contest: false, minutes: null };
const PATIENCE = { seconds: 30 };

/** @param {SetList} list @param {Save} save */
function wireForm(list, save) {
  handle(list.actions, sourceActions(list), {
    async save() {
      const sent = list.contents;
      const { title, members, contest, minutes } = sent;
      const refuse = (/** @type {string} */ problem) => setText(find("#problem"), problem);
      if (!sent.title.trim()) {
        find("#title").focus();
        return refuse(say("Give the set a title."));
      }
      if (sent.members.length === 0) return refuse(say("Add at least one puzzle."));
      if (!(/** @type {HTMLInputElement} */ (find("#minutes")).reportValidity())) return;
      refuse("");
      setText(find("#state"), say("Saving…"));
      try {
        list.markSaved(
          sent,
          await save({
            title,
            contest,
            minutes,
            puzzles: members.map(({ path }) => path),
            labels: members.map(({ label }) => label),
          }),
        );
      } catch (error) {
        setText(find("#state"), say("Not saved yet."));
        showFailure(find("#problem"), /** @type {ApiError} */ (error));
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
    const forget = {
      "data-action": "forget",
      "data-value": set.id,
      "aria-label": say("Forget {title}", { title: set.title }),
    };
    return make(
      "li",
      {},
      make(
        "a",
        { href: secretOf(set.id) ? makerAddress(set.id) : address(`sets/${set.id}`) },
        make("bdi", {}, set.title),
      ),
      make("button", { type: "button", class: "plain", ...forget }, say("Forget")),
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
  /** @type {TabMemory<string>} */
  const pending = new TabMemory("new-set");
  let secret = pending.get() ?? newSecret();
  wireForm(new SetList("", NOTHING), async (body) => {
    pending.set(secret);
    const made = await insist("internal/sets/make", { ...body, secret }, PATIENCE);
    keepSet(made.id, { title: made.title });
    // Only a browser that can store nothing needs the secret in the address.
    location.replace(makerAddress(made.id) + (keepSecret(made, secret) ? "" : `#${secret}`));
    pending.set(null);
    secret = newSecret();
    return NOTHING;
  });
}

/** @param {string} id @param {Maker} maker @param {Contents} opened */
function change(id, maker, opened) {
  let saved = opened;
  const list = new SetList(id, saved);
  const { actions, refresh } = conductingActions(id, maker, () => list.isSaved);
  handle(
    actions,
    keepingActions(id, maker, () => saved.title),
  );
  wireForm(list, async (body) => {
    if (list.isOvertakenBy(await maker.ask("open")) && !(await ask("ask-replace")))
      throw new Error(say("The set has been saved elsewhere. Discard your changes to see it."));
    setText(find("#state"), say("Saving…")); // The question may have replaced this.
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
    if (!isOpen && tried !== secretOf(id)) open(tried === undefined ? secretIn(location.hash) : "");
    tried = secretOf(id);
  });
}

await upgradeSaves();
const { id } = find("#maker").dataset;
if (id) unlock(id);
else makeNew();
