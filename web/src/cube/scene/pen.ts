/** What the marks are drawn with, whether in three dimensions or flat. */

import type { Point } from "../../shell/numbers";
import type { Colour } from "../../stage/palette";

/** In cells. A layer's floor is at a whole `z`, and cell (x, y) covers [x, x+1] × [y, y+1] of it. */
export type Point3 = readonly [x: number, y: number, z: number];
/** So many cells, but never fewer than so many pixels. */
export type Size = readonly [cells: number, pixels: number];
/** Glyphs face the viewer. Up is a filled triangle, and down is a hollow one. */
export type Glyph = "disc" | "ring" | "up" | "down";

/** Later marks cover earlier ones. */
export interface Pen {
  stroke(from: Point3, to: Point3, width: Size, tint: Colour): void;
  face(corners: readonly [Point3, Point3, Point3, Point3], tint: Colour): void;
  /** `shift` moves it right and up on the screen, in radii. */
  glyph(glyph: Glyph, at: Point3, radius: Size, tint: Colour, shift?: Point): void;
}

/** As shares of a glyph's radius. */
export const RING_WIDTH = 0.3;
export const HOLLOW_WIDTH = 0.24;

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;

export function between(a: Point3, b: Point3, share: number): Point3 {
  return [mix(a[0], b[0], share), mix(a[1], b[1], share), mix(a[2], b[2], share)];
}
