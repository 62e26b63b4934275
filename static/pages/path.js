// The solving path of a draft, which leads back to the editor.

import { Classroom, saying } from "../learn/classroom.js";
import { walkPath } from "../learn/path.js";
import { Scrubber } from "../learn/scrubber.js";
import { fetchPath } from "../net/teaching.js";
import { mayShow } from "../site/spoilers.js";
import { find } from "../view/dom.js";
import { game } from "./site.js";

const chart = JSON.parse(find("main").dataset.lesson ?? "");
const leave = () => find("#back").click();

function walk() {
  const room = new Classroom(game, chart);
  const scrubber = new Scrubber();
  find("[data-action=hint-close]").hidden = true;
  room.tell([saying("Solving path", "Working it out…", "done")], leave);
  room.attempt(async () => walkPath(room, scrubber, (await fetchPath(chart)).steps, leave));
}

const wording = { title: "Show the solving path?", yes: "Show it", lead: "It leads to the answer." };
mayShow("answer", [chart], wording).then((agreed) => (agreed ? walk() : leave()));
