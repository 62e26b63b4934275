import { teachFirstLesson } from "../learn/first-lesson.js";
import { leadBackToSet } from "../site/way-back.js";
import { find } from "../view/dom.js";
import { game } from "./site.js";

teachFirstLesson(game, JSON.parse(find("main").dataset.lesson ?? ""));
leadBackToSet(`${game.name}/`, "page");
