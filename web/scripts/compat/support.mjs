// Questions to MDN's browser compatibility data. A feature is named by its path there.

import { createRequire } from "node:module";
import { oldest, versionNumber } from "../browsers.mjs";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Identifier */
/** @typedef {import("@mdn/browser-compat-data").SimpleSupportStatement} Statement */

/** @type {Identifier} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * @param {string} feature Such as "css.selectors.has".
 * @returns {Identifier | undefined}
 */
function entry(feature) {
  /** @type {Identifier | undefined} */
  let found = data;
  for (const key of feature.split(".")) {
    found = found && Object.hasOwn(found, key) ? found[key] : undefined;
  }
  return found;
}

/** @param {string} feature */
export const isKnown = (feature) => entry(feature) !== undefined;

/**
 * The features directly below this one.
 * @param {string} feature
 */
export function children(feature) {
  const keys = Object.keys(entry(feature) ?? {}).filter((key) => key !== "__compat");
  return keys.map((key) => `${feature}.${key}`);
}

/**
 * Partial support counts, since its gaps are described only in prose.
 * @param {Statement} statement
 * @param {string} version
 * @param {string[]} prefixes
 */
function covers(statement, version, prefixes) {
  const { version_added: added, version_removed: removed, prefix } = statement;
  if (!added || added === "preview" || statement.flags || statement.alternative_name) return false;
  if (prefix && !prefixes.includes(prefix)) return false;
  const reached = (/** @type {string} */ release) =>
    versionNumber(release.replace("≤", "")) <= versionNumber(version);
  return reached(added) && !(removed && reached(removed));
}

/**
 * Those of the oldest browsers that lack a feature. None lacks a name that MDN does not list.
 * @param {string} feature
 * @param {string[]} prefixes The vendor prefixes with which it is written as well.
 */
export function lacking(feature, prefixes = []) {
  /** @type {Partial<Record<string, Statement | Statement[]>> | undefined} */
  const support = entry(feature)?.__compat?.support;
  if (!support) return [];
  return Object.entries(oldest)
    .filter(([browser, version]) => {
      const statements = [support[browser] ?? []].flat();
      return !statements.some((statement) => covers(statement, version, prefixes));
    })
    .map((browser) => browser.join(" "));
}
