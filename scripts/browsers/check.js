// Fails if static/ uses a feature that one of the oldest supported browsers lacks.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cssUses } from "./css.js";
import { jsUses } from "./js.js";
import { lacking } from "./support.js";

/** Features that the site works without, and why. */
const ALLOWED = {
  "api.HTMLElement.autocapitalize": "Without it, the keypad only starts in lower case.",
  "api.NavigationActivation.navigationType": "It is read only where `window.navigation` exists.",
  "api.Navigator.share": "The call is in a `try`, which falls back to copying.",
  "css.at-rules.page": "The browser's own print margins serve.",
  "css.properties.cursor": "iOS has no pointer to change.",
  "css.properties.forced-color-adjust": "Safari has no forced colours.",
  "css.properties.resize": "A text box on iOS keeps its size.",
};

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

function faultsIn(folder) {
  const files = filesIn(folder);
  const scripts = files.filter((file) => file.endsWith(".js"));
  const inWorker = (file) => file.startsWith(join(folder, "worker"));
  return [
    ...files.filter((file) => file.endsWith(".css")).flatMap(cssUses),
    ...jsUses(
      scripts.filter((file) => !inWorker(file)),
      "dom",
    ),
    ...jsUses(scripts.filter(inWorker), "webworker"),
  ].filter(({ id, prefixes }) => lacking(id, prefixes).length);
}

const faults = faultsIn("static");
const problems = [
  ...faults
    .filter(({ id }) => !Object.keys(ALLOWED).some((allowed) => `${id}.`.startsWith(`${allowed}.`)))
    .map(
      ({ file, line, id, prefixes }) =>
        `${file}:${line}: ${id} is not in ${lacking(id, prefixes).join(", ")}`,
    ),
];

// New data or a new parser must not blind the check: each sample line that says "too new" must be caught, and no other.
const SAMPLES = join("scripts", "browsers", "samples");
const caught = new Set(faultsIn(SAMPLES).map(({ file, line }) => `${file}:${line}`));
for (const file of filesIn(SAMPLES)) {
  for (const [index, text] of readFileSync(file, "utf8").split("\n").entries()) {
    const place = `${file}:${index + 1}`;
    if (text.includes("too new") !== caught.has(place))
      problems.push(`${place}: the check misjudges this sample`);
  }
}

for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
