// Brings the help page into the Rules dialog, since leaving a chart for it would count as time away.

import { address } from "../net/api.js";
import { find, findAll, make } from "../view/dom.js";
import { drawDiagram } from "./diagrams.js";

/** @param {string} game */
export async function showWholeHelp(game) {
  const brief = find("#help");
  if (brief.classList.contains("help")) return;
  const response = await fetch(address(`${game}/help`));
  const help = find("#help", new DOMParser().parseFromString(await response.text(), "text/html"));
  const sheet = make("link", { rel: "stylesheet", href: new URL("../css/help.css", import.meta.url) });
  await new Promise((loaded, failed) => {
    sheet.onload = loaded;
    sheet.onerror = failed;
    document.head.append(sheet);
  });
  brief.replaceWith(help);
  findAll("[data-board]", help).forEach(drawDiagram);
}
