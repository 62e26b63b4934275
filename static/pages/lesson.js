import { teachLesson } from "../learn/lesson.js";
import { find } from "../view/dom.js";
import { game } from "./site.js";

teachLesson(game, JSON.parse(find("main").dataset.lesson ?? ""));
