// A review is only for a chart that is finished. Any other is played first.

import { review } from "../learn/review.js";
import { address } from "../net/api.js";
import { store } from "../site/saves.js";
import { leadBackToSet } from "../site/way-back.js";
import { find } from "../view/dom.js";
import { game } from "./site.js";

const chart = JSON.parse(find("main").dataset.lesson ?? "");
const save = store.read("chart", chart.key);
leadBackToSet(chart.key, "page");
if (save?.results.length) review(game, chart, save);
else location.replace(address(chart.path));
