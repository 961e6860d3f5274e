// The features that a stylesheet still uses once the build has lowered it.

import { parse, walk } from "css-tree";
import { lowerCss } from "../browsers.mjs";
import { children, isKnown } from "./support.mjs";

const TYPES = ["css.types", ...children("css.types"), "css.types.color.system-color"];

/**
 * Every name under which MDN might list a node.
 * @param {import("css-tree").CssNode} node
 * @param {import("css-tree").WalkContext} context
 */
function names(node, { declaration, atrule }) {
  const property = `css.properties.${declaration?.property}`;
  const rule = `css.at-rules.${atrule?.name}`;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`${rule}.${node.name}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Declaration":
      return atrule && ["font-face", "page"].includes(atrule.name)
        ? [`${rule}.${node.property}`]
        : [`css.properties.${node.property}`];
    case "Identifier":
      return [`${property}.${node.name}`, `css.types.global_keywords.${node.name}`];
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    case "Function": {
      const first = node.children.first;
      const isRelative = first?.type === "Identifier" && first.name === "from";
      const name = isRelative ? `${node.name}.relative_syntax` : node.name;
      const candidates = [property, ...TYPES].map((parent) => `${parent}.${name}`);
      return candidates.filter(isKnown).slice(0, 1);
    }
    default:
      return [];
  }
}

/**
 * @param {string} path
 * @returns {import("./check.mjs").Use[]}
 */
export function usesInStylesheet(path) {
  /** @type {import("./check.mjs").Use[]} */
  const uses = [];
  walk(parse(lowerCss(path), { parseCustomProperty: true }), function (node) {
    const property = (node.type === "Declaration" ? node : this.declaration)?.property;
    const siblings = this.block?.children.toArray() ?? [];
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
      siblings.some((each) => each.type === "Declaration" && each.property === prefix + property),
    );
    // A name with a vendor's prefix is meant for that vendor's browser alone.
    const features = names(node, this).filter((name) => !/\.-(webkit|moz)-/.test(name));
    for (const feature of features) uses.push({ place: path, feature, prefixes });
  });
  return uses;
}
