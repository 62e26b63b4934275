import { teachLesson } from "../learn/lesson.js";
import { leadBackToSet } from "../site/way-back.js";
import { find } from "../view/dom.js";
import { game } from "./site.js";

teachLesson(game, JSON.parse(find("main").dataset.lesson ?? ""));
// A hint's title leads here.
if (document.referrer.includes("/sets/")) leadBackToSet(`${game.name}/`, "page");
