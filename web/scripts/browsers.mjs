// The oldest browsers that the site supports, in the forms that each tool takes.

import { readFileSync } from "node:fs";
import { transform } from "lightningcss";

/**
 * @typedef {object} Browsers
 * @property {Record<"chrome" | "firefox" | "safari" | "safari_ios", string>} oldest
 * @property {Record<string, string>} optional Newer features that may be used, by their names in
 *   MDN's compatibility data, each with what happens in a browser that lacks it.
 */

/** @type {Browsers} */
export const { oldest, optional } = JSON.parse(
  readFileSync(new URL("../browsers.json", import.meta.url), "utf8"),
);

export const ESBUILD_TARGET = [
  "es2022",
  `chrome${oldest.chrome}`,
  `firefox${oldest.firefox}`,
  `safari${oldest.safari}`,
  `ios${oldest.safari_ios}`,
];

/**
 * A version such as "16.4" as one number, which Lightning CSS takes and `<` can compare.
 * @param {string} version
 */
export function versionNumber(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return (major << 16) | (minor << 8);
}

/**
 * A stylesheet rewritten for the oldest browsers: prefixes added, and `light-dark()` and nesting
 * replaced.
 * @param {string} path
 */
export function lowerCss(path) {
  const targets = {
    chrome: versionNumber(oldest.chrome),
    firefox: versionNumber(oldest.firefox),
    safari: versionNumber(oldest.safari),
    ios_saf: versionNumber(oldest.safari_ios),
  };
  return transform({ filename: path, code: readFileSync(path), targets }).code.toString();
}
