// A result to show to friends: a few lines, and a picture if they want one. Neither has a mark or a given.

import { dateOf, today, weekOf } from "../core/dates.js";
import { say, sentences } from "../core/messages.js";
import { finishedDays, playedIn, streakEndingIn } from "../core/saves/progress.js";
import { address } from "../net/api.js";
import { store } from "../site/saves.js";
import { copyFrom, saveAsFile, wholeAddress } from "../site/share.js";
import { showDialog } from "../view/dialogs.js";
import { find, make, setText } from "../view/dom.js";
import { daysRunning, finishedIn, spellDate } from "../view/words.js";

/** @import { Chart } from "../core/board/puzzle.js" */
/** @import { Screen } from "./screen.js" */

const [WIDTH, HEIGHT] = [1200, 630];
const COLOURS = { paper: "#f5f0e4", ink: "#1c2b36", sea: "#0d6670", wash: "#cde6e3", gold: "#8a6200" };

/** @param {Screen} screen @param {Chart} chart */
export async function shareResult({ board: { result }, game }, chart) {
  const played = playedIn(store, game.name);
  const time = result ? finishedIn(result) : "";
  const running = daysRunning(streakEndingIn(played, chart.id, today()));
  const { site } = document.body.dataset;
  const lines = [
    `${chart.title} · ${chart.subtitle}`,
    time,
    running,
    site,
    wholeAddress(address(chart.path)),
  ];
  const text = lines.filter(Boolean).join("\n");
  const picture = paint(chart, time, running, finishedDays(played));
  const blob = await new Promise((done) => picture.toBlob(done));
  const files = [new File([blob], `${chart.id || game.name}.png`, { type: "image/png" })];
  const takesPictures = navigator.canShare?.({ files });
  if (!takesPictures && (await wasHandedOver({ text }))) return;

  const dialog = showDialog("share-result");
  const [field, report] = [
    /** @type {HTMLTextAreaElement} */ (find("textarea", dialog)),
    find("[role=status]", dialog),
  ];
  const copy = async () => setText(report, await copyFrom(field));
  const send = (/** @type {ShareData} */ data) => async () => (await wasHandedOver(data)) || copy();
  const button = (/** @type {string} */ label, /** @type {() => unknown} */ onclick, kind = "") =>
    Object.assign(make("button", { type: "button", class: kind }, label), { onclick });
  const ways = takesPictures
    ? [
        button(say("Share"), send({ text }), "primary"),
        button(say("Share with the picture"), send({ text, files })),
      ]
    : [
        button(say("Copy"), copy, "primary"),
        button(say("Save the picture"), () => saveAsFile(files[0].name, "image/png", blob)),
      ];
  field.value = text;
  find(".row", dialog).replaceChildren(...ways);
  dialog.querySelector("canvas")?.remove();
  field.before(picture);
  ways[0].focus();
  if (takesPictures) setText(report, "");
  else await copy();
}

/** To the system's share sheet, where the player may yet cancel. @param {ShareData} data */
const wasHandedOver = async (data) =>
  navigator.share?.(data).then(
    () => true,
    ({ name }) => name === "AbortError",
  );

/** @param {Chart} chart @param {string} time @param {string} running @param {Set<string>} finished */
function paint({ id, title, subtitle, width, height }, time, running, finished) {
  const canvas = /** @type {HTMLCanvasElement} */ (
    make("canvas", { width: WIDTH, height: HEIGHT, role: "img", "aria-label": sentences(title, time) })
  );
  canvas.style.width = "100%";
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const serif = getComputedStyle(document.body).getPropertyValue("--serif");
  /** @param {keyof typeof COLOURS} colour @param {number[]} box @param {number} radius */
  function fill(colour, [x, y, across, down], radius) {
    pen.fillStyle = COLOURS[colour];
    pen.beginPath();
    pen.roundRect(x, y, across, down, radius);
    pen.fill();
  }
  /** @param {string} words @param {keyof typeof COLOURS} colour @param {string} font @param {number} y */
  function write(words, colour, font, y, x = 560) {
    Object.assign(pen, { fillStyle: COLOURS[colour], font: `${font} ${serif}` });
    pen.fillText(words, x, y, WIDTH - x - 50);
  }

  fill("paper", [0, 0, WIDTH, HEIGHT], 0);
  // An empty board of the chart's size, under a seal.
  const side = 420 / Math.max(width, height);
  for (let cell = 0; cell < width * height; cell++) {
    const [x, y] = [(cell % width) - width / 2, Math.floor(cell / width) - height / 2];
    fill("wash", [285 + x * side, 315 + y * side, 0.9 * side, 0.9 * side], side / 6);
  }
  fill("sea", [172, 202, 220, 220], 110);
  Object.assign(pen, { strokeStyle: COLOURS.paper, lineWidth: 22, lineCap: "round", lineJoin: "round" });
  pen.stroke(new Path2D("M228 316l38 38 72-82"));

  write(title, "ink", "700 64px", 165);
  write(subtitle, "sea", "34px", 220);
  write(time, "ink", "700 54px", 330);
  write(running, "gold", "700 36px", 385);
  write(document.body.dataset.site ?? "", "ink", "700 30px", 535);
  write(location.host, "sea", "28px", 575);
  pen.textAlign = "center";
  for (const [place, day] of (dateOf(id) ? weekOf(dateOf(id)) : []).entries()) {
    const isDone = finished.has(day);
    fill(isDone ? "gold" : "wash", [560 + place * 72, 425, 60, 60], 30);
    write(spellDate(day, { weekday: "narrow" }), isDone ? "paper" : "sea", "700 28px", 465, 590 + place * 72);
  }
  return canvas;
}
