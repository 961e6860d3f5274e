// The comments that HTML files use as placeholders: icon:NAME, mark and include:PATH.

import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} path */
function read(path) {
  if (!existsSync(WEB + path)) throw new Error(`There is no file web/${path}.`);
  return readFileSync(WEB + path, "utf8");
}

/**
 * A Lucide icon, ready to sit in a page as decoration.
 * @param {string} name
 */
function icon(name) {
  return read(`node_modules/lucide-static/icons/${name}.svg`)
    .replace(/<!--.*?-->/gs, "")
    .replace(/\s+/g, " ")
    .replace(/ (?=[<>]|\/>|$)/g, "")
    .replace(/ (xmlns|class)="[^"]*"/g, "")
    .replace("<svg", '<svg class="icon" aria-hidden="true"');
}

/**
 * An HTML file with its placeholders filled.
 * @param {string} path The file, from web/.
 * @param {string} mark The SVG of the site's mark.
 * @param {string[]} including The files that led here.
 * @returns {string}
 */
export function expand(path, mark, including = []) {
  if (including.includes(path)) throw new Error(`web/${path} includes itself.`);
  return read(path).replace(/<!-- (?:mark|icon:(\S+)|include:(\S+)) -->/g, (_, name, included) => {
    if (name) return icon(name);
    return included ? expand(included, mark, [...including, path]).trim() : mark;
  });
}
