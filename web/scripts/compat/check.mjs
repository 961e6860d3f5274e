// Fails if the page's styles or scripts use a feature that one of the oldest browsers lacks.
//
//   node check.mjs STYLESHEET_OR_TSCONFIG…

import { relative, resolve } from "node:path";
import { optional } from "../browsers.mjs";
import { usesInProject } from "./scripts.mjs";
import { usesInStylesheet } from "./styles.mjs";
import { lacking } from "./support.mjs";

/**
 * @typedef {object} Use
 * @property {string} place A file, and its line if that is known.
 * @property {string} feature
 * @property {string[]} [prefixes] The vendor prefixes with which it is written as well.
 */

/** @param {string} feature */
const isOptional = (feature) =>
  Object.keys(optional).some((name) => `${feature}.`.startsWith(`${name}.`));

const uses = process.argv
  .slice(2)
  .flatMap((path) => (path.endsWith(".css") ? usesInStylesheet : usesInProject)(resolve(path)));

const complaints = new Set();
for (const { place, feature, prefixes } of uses) {
  const browsers = isOptional(feature) ? [] : lacking(feature, prefixes);
  if (browsers.length) {
    complaints.add(`${relative(".", place)}: ${feature} is missing from ${browsers.join(", ")}`);
  }
}
if (complaints.size) {
  console.log([...complaints].join("\n"));
  console.log('If the site works without a feature, list it as "optional" in web/browsers.json.');
  process.exitCode = 1;
}
