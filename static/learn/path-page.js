// The solving path of a draft, which leads back to the editor.

import { say } from "../core/messages.js";
import { gameOfPage } from "../games/games.js";
import { fetchPath } from "../net/teaching.js";
import { mayShow } from "../site/spoilers.js";
import { find } from "../view/dom.js";
import { Classroom, saying } from "./classroom.js";
import { walkPath } from "./path.js";
import { Scrubber } from "./scrubber.js";

const game = gameOfPage();
const chart = JSON.parse(find("main").dataset.lesson ?? "");
const leave = () => find("#back").click();

function walk() {
  const room = new Classroom(game, chart);
  const scrubber = new Scrubber();
  find("[data-action=hint-close]").hidden = true;
  room.tell([saying(say("Solving path"), say("Working it out…"), "done")], leave);
  room.attempt(async () => walkPath(room, scrubber, (await fetchPath(chart)).steps, leave));
}

const wording = {
  title: say("Show the solving path?"),
  yes: say("Show it"),
  lead: say("It leads to the answer."),
};
mayShow("answer", [chart], wording).then((agreed) => (agreed ? walk() : leave()));
