/** The theme's colours as numbers, for whatever is painted on a canvas. */

import { colour } from "../shell/dom";

/** Each from 0 to 255. */
export type Colour = readonly [red: number, green: number, blue: number, alpha: number];

// biome-ignore format: a line for the page, one for ink and lines, and one for painted cells
const TOKENS = [
  "paper", "card", "ink", "wall", "soft",
  "amber", "hint", "red", "grey", "faint-red", "faint-grey",
  "visited", "frontier", "path", "backed-out", "solid",
] as const;

export type Token = (typeof TOKENS)[number];
export type Palette = Record<Token, Colour>;

/** The colours as they are now, or as they would be on white paper. */
export function readPalette(onWhite = false): Palette {
  const read = (token: Token) => {
    const numbers = colour(token, onWhite).match(/[\d.]+/g) ?? [];
    const [red = 0, green = 0, blue = 0] = numbers.map(Number);
    return [token, [red, green, blue, 255]];
  };
  return Object.fromEntries(TOKENS.map(read));
}

export function css([red, green, blue, alpha]: Colour): string {
  return `rgba(${red},${green},${blue},${alpha / 255})`;
}

export function blend(a: Colour, b: Colour, share: number): Colour {
  const part = (index: 0 | 1 | 2) => Math.round(a[index] + (b[index] - a[index]) * share);
  return [part(0), part(1), part(2), a[3]];
}

export function faded([red, green, blue, alpha]: Colour, opacity: number): Colour {
  return [red, green, blue, alpha * opacity];
}
