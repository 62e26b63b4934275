// The solving path of a draft, which leads back to the editor.

import { Classroom, saying } from "../learn/classroom.js";
import { walkPath } from "../learn/path.js";
import { Scrubber } from "../learn/scrubber.js";
import { fetchPath } from "../net/teaching.js";
import { find } from "../view/dom.js";
import { game } from "./site.js";

const chart = JSON.parse(find("main").dataset.lesson ?? "");
const room = new Classroom(game, chart);
const scrubber = new Scrubber();
const leave = () => find("#back").click();

find("[data-action=hint-close]").hidden = true;
room.tell([saying("Solving path", "Working it out…", "done")], leave);
room.attempt(async () => walkPath(room, scrubber, (await fetchPath(chart)).steps, leave));
