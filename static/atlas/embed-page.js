// A chart in another site's frame: the board, its marking tools and a finish.

import { say } from "../core/messages.js";
import { playChart } from "../play/playing.js";
import { lazily } from "../site/notices.js";
import { upgradeSaves } from "../site/saves.js";
import { firstShown } from "../site/visibility.js";
import { find } from "../view/dom.js";

lazily(async () => {
  await Promise.all([upgradeSaves(), firstShown()]);
  const path = `embed${location.search}`;
  playChart(JSON.parse(find("main").dataset.chart ?? ""), {
    path,
    notice: "",
    without: ["hint", "why", "share", "share-result", "print", "receive"],
    wayOn: () => ({ path, label: say("Replay") }),
  });
});
