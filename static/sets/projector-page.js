// A set on a classroom's wall: its code, its clock and its table. Nothing here is secret.

import { address } from "../net/api.js";
import { showQr, wholeAddress } from "../site/share.js";
import { find, setText } from "../view/dom.js";
import { Following } from "./following.js";
import { joinAddress } from "./joining.js";
import { TableView } from "./table.js";

const { id = "", news = "" } = find("#projector").dataset;
const set = new Following(id, JSON.parse(news));

function draw() {
  const { title, closed, phase } = set.state;
  setText(find("h1 bdi"), title);
  setText(find("#contest-clock"), set.progress);
  find("#invitation").hidden = closed || phase === "ended";
}

setText(find("#join-address"), joinAddress());
showQr(find("#qr"), wholeAddress(address(`sets/${id}`)));
draw();
setInterval(draw, 500);
set.follow(draw);
new TableView().follow(id);
