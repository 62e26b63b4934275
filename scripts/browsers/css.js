// Names the features that a style sheet uses, by their ids in MDN's data.

import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { children, feature } from "./support.js";

const descendants = (id) => children(id).flatMap((child) => [child, ...descendants(child)]);
const TYPES = descendants("css.types").sort((a, b) => a.split(".").length - b.split(".").length);

/** Forms of a value that the data files under a description, not under a keyword. */
const FORMS = {
  "css.properties.content.alt_text": (parts) =>
    parts.some((part) => part.value === "/" && part.type === "Operator"),
  "css.properties.text-decoration.includes_color-and-style": (parts) =>
    parts.some((part) => !/^(none|underline|overline|line-through|inherit|initial|unset)$/.test(part.name)),
};
for (const id of Object.keys(FORMS)) if (!feature(id)) throw new Error(`MDN's data no longer has ${id}.`);

function declared({ property, value }, prefixes) {
  const id = `css.properties.${property}`;
  const parts = value.children?.toArray() ?? [];
  const keywords = parts.flatMap(({ name }) => name ?? []);
  // The data for a keyword does not always allow for the prefixed property.
  if (prefixes.length) return [id];
  return [
    id,
    ...keywords.map((keyword) => `${id}.${keyword}`),
    ...Object.keys(FORMS).filter((form) => form.startsWith(`${id}.`) && FORMS[form](parts)),
  ];
}

function used(node, prefixes) {
  switch (node.type) {
    case "Declaration":
      return declared(node, prefixes);
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${node.kind}.${node.name}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    case "Function": {
      const id = TYPES.find((type) => type.endsWith(`.${node.name}`));
      if (!id) return [];
      return node.children.first?.name === "from" ? [id, `${id}.relative_syntax`] : [id];
    }
    default:
      return [];
  }
}

export function cssUses(file) {
  const uses = [];
  walk(parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true }), function (node) {
    const siblings = node.type === "Declaration" ? (this.block?.children.toArray() ?? []) : [];
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
      siblings.some(({ property }) => property === prefix + node.property),
    );
    // A prefixed property is meant for some browsers only.
    if (node.type === "Declaration" && /^-\w/.test(node.property)) return;
    for (const id of used(node, prefixes)) uses.push({ file, line: node.loc.start.line, id, prefixes });
  });
  return uses;
}
