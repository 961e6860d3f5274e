/** Lab's colours: the theme's, the heat map's, and either as the packed pixels of a bitmap. */

import { paintColours } from "../../stage/paints";
import { type Colour, type Palette, readPalette } from "../../stage/palette";

export interface Colours extends Palette {
  /** By a cell's paint. */
  paints: Colour[];
  isStark: boolean;
}

/** A pixel of ImageData, read as one little-endian word. */
export const packed = ([red, green, blue]: Colour) =>
  (255 << 24) | (blue << 16) | (green << 8) | red;

export function readColours(): Colours {
  const palette = readPalette();
  const paints = paintColours(palette, palette.ink, "fill").map((c) => c ?? palette.paper);
  return { ...palette, paints, isStark: "contrast" in document.documentElement.dataset };
}
