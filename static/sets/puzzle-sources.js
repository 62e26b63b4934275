// The dialogs that add puzzles to a set. Each turns its form into texts that the server can read as puzzles.

import { isoWeek, today } from "../core/dates.js";
import { say, sayCount, sentences } from "../core/messages.js";
import { pathOfDraft, playableDrafts } from "../editor/offered-drafts.js";
import { GAMES } from "../games/games.js";
import { act } from "../input/actions.js";
import { ApiError, request } from "../net/api.js";
import { showFailure } from "../site/notices.js";
import { showDialog } from "../view/dialogs.js";
import { find, findAll, make, setText } from "../view/dom.js";
import { puzzlesIn } from "./contents.js";

/** @import { Member } from "./contents.js" */
/** @import { SetList } from "./puzzle-list.js" */
/** @typedef {{fields: FormData, room: number, stop: AbortController, report: (text: string) => void}} Order */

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
    yield await Promise.all(
      fields.getAll("draft").map((choice) => {
        const [game, id] = JSON.parse(`${choice}`);
        return pathOfDraft(game, id, "regions" in find(`#draft-choices [data-game=${game}]`).dataset);
      }),
    );
  },

  async *fresh({ fields, room, stop, report }) {
    const { game, grade, side, count } = Object.fromEntries(fields);
    const order = { game, grade, width: Number(side), height: Number(side) };
    const wanted = Math.min(Number(count), room);
    for (let number = 1; number <= wanted; number++) {
      report(say("Drawing chart {count} of {total}… Close this to stop.", { count: number, total: wanted }));
      yield [(await request("internal/generate", order, { seconds: 120, stop })).link];
    }
  },
};

function listDrafts() {
  for (const [game, { title }] of Object.entries(GAMES)) {
    const choices = playableDrafts(game).map(({ id, notes, sketch }) => {
      const about = make("small", {}, `${title} · ${sketch.width}×${sketch.height}`);
      return make(
        "label",
        { class: "switch" },
        make("span", { class: "names" }, make("bdi", {}, notes.title || say("Untitled")), " ", about),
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
      const report = (/** @type {string} */ text) => setText(find("[role=status]", form), text);
      const stop = new AbortController();
      dialog.onclose = () => dialog.open || stop.abort();
      setText(find(".problem", form), "");
      report(say("Adding…"));
      const before = list.contents.members.length;
      try {
        for await (const puzzles of SOURCES[source]({
          fields: new FormData(form),
          room: list.room,
          stop,
          report,
        })) {
          if (puzzles.length === 0) throw new ApiError(say("Choose at least one."), 422);
          if (puzzles.length > list.room)
            throw new ApiError(say("The set has room for only {count} more.", { count: list.room }), 422);
          /** @type {(Member | {problem: string})[]} */
          const outcomes = await request("internal/sets/describe", { puzzles }, { seconds: 30, stop });
          list.add(
            outcomes.flatMap((outcome) => ("problem" in outcome ? [] : outcome)),
            before,
          );
          const unread = outcomes.flatMap((outcome, place) =>
            "problem" in outcome ? { ...outcome, text: puzzles[place] } : [],
          );
          if (unread.length === 0) continue;
          // What could not be read stays, to be mended.
          for (const box of form.querySelectorAll("textarea"))
            box.value = unread.map(({ text }) => text).join("\n");
          throw new ApiError(whatWasLeft(unread, puzzles.length), 422);
        }
        if (source === "atlas" || source === "links") form.reset();
        dialog.close();
      } catch (error) {
        showFailure(find(".problem", form), /** @type {ApiError} */ (error));
      }
      report("");
    },
  };
}

/** @param {{text: string, problem: string}[]} unread @param {number} asked */
const whatWasLeft = ([{ text, problem }, ...others], asked) =>
  sentences(
    say("“{name}”: {problem}", { name: text.slice(0, 60), problem }),
    others.length &&
      sayCount("{n} more cannot be read either.", "{n} more cannot be read either.", others.length),
    others.length + 1 < asked && say("The rest were added."),
  );
