// The dialogs that add puzzles to a set. Each turns its form into texts that the server can read as puzzles.

import { GAMES } from "../games/games.js";
import { act } from "../input/actions.js";
import { ApiError, request } from "../net/api.js";
import { store } from "../site/saves.js";
import { today } from "../state/dates.js";
import { Draft, draftsOf } from "../state/draft.js";
import { puzzlesIn } from "../state/sets.js";
import { hasGivens, regionsOf } from "../state/sketching.js";
import { isoWeek } from "../state/weeks.js";
import { showDialog } from "../view/dialogs.js";
import { find, findAll, make, setText } from "../view/dom.js";

/** @import { SetList } from "./set-list.js" */
/** @typedef {{fields: FormData, room: number, stop: AbortController, say: (text: string) => void}} Order */

/** Each yields texts as it has them. @type {Record<string, (order: Order) => AsyncGenerator<string[]>>} */
const SOURCES = {
  async *atlas({ fields }) {
    yield fields.getAll("chart").map(String);
  },

  async *calendar({ fields }) {
    const date = `${fields.get("date")}`;
    yield [`${fields.get("game")}-${fields.get("kind") === "weekly" ? isoWeek(date) : date}`];
  },

  async *links({ fields }) {
    yield puzzlesIn(`${fields.get("text")}`.trim());
  },

  async *drafts({ fields }) {
    yield await Promise.all(fields.getAll("draft").map((choice) => pathOfDraft(JSON.parse(`${choice}`))));
  },

  async *fresh({ fields, room, stop, say }) {
    const { game, grade, side, count } = Object.fromEntries(fields);
    const order = { game, grade, width: Number(side), height: Number(side) };
    const wanted = Math.min(Number(count), room);
    for (let number = 1; number <= wanted; number++) {
      say(`Drawing chart ${number} of ${wanted}… Close this to stop.`);
      yield [(await request("internal/generate", order, { seconds: 120, stop })).link];
    }
  },
};

/** @param {[game: string, id: string]} choice @returns {Promise<string>} */
async function pathOfDraft([game, id]) {
  const { sketch, notes } = new Draft(store, id);
  const { width, height, givens } = sketch;
  const regions = "regions" in find(`#draft-choices [data-game=${game}]`).dataset ? regionsOf(sketch) : null;
  const { title, author } = notes;
  return (await request("internal/link", { game, width, height, givens, regions, title, author })).path;
}

function listDrafts() {
  for (const [game, { title }] of Object.entries(GAMES)) {
    const choices = draftsOf(store, game)
      .filter(({ sketch }) => hasGivens(sketch) || sketch.borders.length > 0)
      .map(({ id, notes, sketch }) => {
        const about = make("small", {}, `${title} · ${sketch.width}×${sketch.height}`);
        return make(
          "label",
          { class: "switch" },
          make("span", { class: "names" }, make("bdi", {}, notes.title || "Untitled"), " ", about),
          make("input", { type: "checkbox", name: "draft", value: JSON.stringify([game, id]) }),
        );
      });
    find(`#draft-choices [data-game=${game}]`).replaceChildren(...choices);
  }
  const none = findAll("#draft-choices label").length === 0;
  find("#no-drafts").hidden = !none;
  find("#from-drafts .adding").hidden = none;
}

/** @param {SetList} list */
export function sourceActions(list) {
  /** @type {HTMLInputElement} */ (find("#date")).defaultValue = today();
  for (const form of findAll("[data-source]"))
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      act("add-from", form);
    });

  return {
    /** @param {string} source */
    add(source) {
      if (source === "drafts") listDrafts();
      setText(find(".problem", showDialog(`from-${source}`)), "");
    },

    /** @param {HTMLFormElement} form */
    async "add-from"(form) {
      const source = form.dataset.source ?? "";
      const dialog = /** @type {HTMLDialogElement} */ (find(`#from-${source}`));
      const say = (/** @type {string} */ text) => setText(find("[role=status]", form), text);
      const stop = new AbortController();
      dialog.onclose = () => dialog.open || stop.abort();
      setText(find(".problem", form), "");
      say("Adding…");
      const before = list.contents.members.length;
      /** @type {string[]} */
      let asked = [];
      try {
        for await (const puzzles of SOURCES[source]({
          fields: new FormData(form),
          room: list.room,
          stop,
          say,
        })) {
          if (puzzles.length === 0) throw new ApiError("Choose at least one.", 422);
          if (puzzles.length > list.room)
            throw new ApiError(`The set has room for only ${list.room} more.`, 422);
          asked = puzzles;
          list.add(await request("internal/sets/describe", { puzzles }, { seconds: 30, stop }), before);
        }
        if (source === "atlas" || source === "links") form.reset();
        dialog.close();
      } catch (error) {
        const { message } = /** @type {ApiError} */ (error);
        // The list that the server counts in is not one that the maker sees.
        const quoted = (/** @type {string} */ _, /** @type {string} */ place) =>
          `“${asked[Number(place) - 1].slice(0, 60)}”`;
        setText(find(".problem", form), message.replace(/^Puzzle (\d+) in the list/, quoted));
      }
      say("");
    },
  };
}
