// What MDN's compatibility data says of the oldest browsers in package.json's `browserslist`.

import { createRequire } from "node:module";
import browserslist from "browserslist";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const MDN_NAMES = { ios_saf: "safari_ios" };

const compare = (a, b) => a.replace("≤", "").localeCompare(b.replace("≤", ""), "en", { numeric: true });

/** Each browser's oldest version. The list runs from new to old, so the last entry wins. */
const OLDEST = new Map(
  browserslist().map((entry) => {
    const [name, versions] = entry.split(" ");
    return [MDN_NAMES[name] ?? name, versions.split("-")[0]];
  }),
);

/** The data under an id such as `css.properties.content`, if there is any. */
export const feature = (id) =>
  id.split(".").reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);

/** The ids directly under an id. */
export const children = (id) =>
  Object.keys(feature(id) ?? {}).flatMap((key) => (key === "__compat" ? [] : `${id}.${key}`));

/** The oldest browsers that lack a feature, given the vendor prefixes with which it is also written. */
export function lacking(id, prefixes = []) {
  const support = feature(id)?.__compat?.support;
  if (!support) return [];
  const works = (version, { version_added: added, version_removed: removed, ...how }) =>
    /\d/.test(added) &&
    compare(added, version) <= 0 &&
    !(removed && compare(removed, version) <= 0) &&
    !how.flags &&
    !how.alternative_name &&
    (!how.prefix || prefixes.includes(how.prefix));
  return [...OLDEST]
    .filter(([name, version]) => ![support[name]].flat().some((statement) => works(version, statement)))
    .map((browser) => browser.join(" "));
}
