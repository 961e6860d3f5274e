/** What the marks are drawn with, whether in three dimensions or flat. */

import type { Point } from "../../shell/numbers";

/** In cells. A layer's floor is at a whole `z`, and cell (x, y) covers [x, x+1] × [y, y+1] of it. */
export type Spot = readonly [x: number, y: number, z: number];
/** Each from 0 to 255. */
export type Tint = readonly [red: number, green: number, blue: number, alpha: number];
/** So many cells, but never fewer than so many pixels. */
export type Size = readonly [cells: number, pixels: number];
/** Glyphs face the viewer. Up is a filled triangle, and down is a hollow one. */
export type Glyph = "disc" | "ring" | "up" | "down";

/** Later marks cover earlier ones. */
export interface Pen {
  stroke(from: Spot, to: Spot, width: Size, tint: Tint): void;
  face(corners: readonly [Spot, Spot, Spot, Spot], tint: Tint): void;
  /** `shift` moves it right and up on the screen, in radii. */
  glyph(glyph: Glyph, at: Spot, radius: Size, tint: Tint, shift?: Point): void;
}

/** As shares of a glyph's radius. */
export const RING_WIDTH = 0.3;
export const HOLLOW_WIDTH = 0.24;

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;

export function between(a: Spot, b: Spot, share: number): Spot {
  return [mix(a[0], b[0], share), mix(a[1], b[1], share), mix(a[2], b[2], share)];
}
