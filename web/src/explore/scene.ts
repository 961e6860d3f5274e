/** What Lab and Cube have to show, and what they need of whatever shows it. Lengths are in cells. */

import type { Point } from "../shell/numbers";

/**
 * Cells in rows. Cell `y * columns + x` is `polygons[y % 2][x % 2]`, moved by
 * `(floor(x / 2) * period[0], floor(y / 2) * period[1])`. Side `n` joins `sides[n]`'s two points.
 */
export interface Lattice {
  kind: "lattice";
  columns: number;
  rows: number;
  period: Point;
  polygons: { centre: Point; sides: [Point, Point][] }[][];
}

/**
 * Rings about the middle of the extent, numbered outward from cell 0 at the centre. Ring `r` has
 * `counts[r]` equal cells, clockwise from the top, and its outer edge is at `radii[r]`. A cell's
 * side 0 faces inward, 1 anticlockwise and 2 clockwise; its outward sides follow, clockwise. The
 * centre has only outward sides, from side 0.
 */
export interface Rings {
  kind: "rings";
  counts: number[];
  radii: number[];
}

export interface Plan {
  code: string | null;
  shape: string;
  /** A cube's is width, height and depth, and its cell is `(z * height + y) * width + x`. */
  size: number[];
  cells: number;
  start: number;
  goals: number[];
  /** A cube has neither. Its sides are y − 1, x + 1, y + 1, x − 1, z + 1 (above) and z − 1. */
  extent?: Point;
  layout?: Lattice | Rings;
  /** Squares with no walls between them, of which one with no open side is a solid block. */
  tiles?: true;
}

/** What a cell may be painted. From `heat` to 255 is a scale of distance, from near to far. */
export const PAINT = {
  none: 0,
  visited: 1,
  frontier: 2,
  path: 3,
  backedOut: 4,
  solid: 5,
  head: 6,
  heat: 16,
} as const;

/** Its owner changes it in place, and then tells the scene. */
export interface Picture {
  plan: Plan;
  /** Bit `n` is set when a cell's side `n` is open. */
  sides: Uint8Array;
  paint: Uint8Array;
  /** Lines of cells, any of which may be empty: a search's answer, the hint, and the way walked. */
  route: ArrayLike<number>;
  hint: ArrayLike<number>;
  trail: number[];
  walker: number;
}

/** The cells whose paint or sides have changed. Lines and the walker may always have. */
export interface Change {
  paint?: ArrayLike<number> | "all";
  sides?: ArrayLike<number> | "all";
}

export interface SceneHooks {
  /** A quick flick of one finger, in screen pixels, that was not a pan or a turn. */
  swipe(by: Point): void;
}

export interface Scene {
  /** Show a new picture, whole. */
  show(picture: Picture): void;
  update(change?: Change): void;
  zoomBy(factor: number): void;
  recentre(): void;
  dispose(): void;
}
