import { teachFirstLesson } from "../learn/first-lesson.js";
import { find } from "../view/dom.js";
import { game } from "./site.js";

teachFirstLesson(game, JSON.parse(find("main").dataset.lesson ?? ""));
