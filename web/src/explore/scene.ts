/** What Lab and Cube have to show, and what they need of whatever shows it. Lengths are in cells. */

import type { Plan } from "../boundary/explore";
import type { Point } from "../shell/numbers";

/** Its owner changes it in place, and then tells the scene. */
export interface Picture {
  plan: Plan;
  /** The buffer that a flat maze's layout names. */
  templates?: Uint8Array;
  /** Bit `n` is set when a cell's side `n` is open. */
  sides: Uint8Array;
  paint: Uint8Array;
  /** Lines of cells, any of which may be empty: a search's answer, the hint, and the way walked. */
  route: ArrayLike<number>;
  hint: ArrayLike<number>;
  trail: number[];
  walker: number;
  /** In a cube, the cells that the walker can reach without leaving its layer. */
  room?: number[];
}

/** The cells whose paint or sides have changed. Lines and the walker may always have. */
export interface Change {
  paint?: ArrayLike<number> | "all";
  sides?: ArrayLike<number> | "all";
}

/** A tap or a click. Without a `cell`, it was beside them all. */
export interface Tap {
  cell?: number;
  /** Another cell that the finger partly covered. */
  beside?: number;
  /** If it was on the walker: how far from its middle, in pixels. */
  by?: Point;
}

export interface SceneHooks {
  /** A stroke of one finger, in screen pixels, that was not a pan or a turn. */
  swipe(by: Point): void;
  tap(tap: Tap): void;
}

export interface Scene {
  /** Show a new picture, whole. */
  show(picture: Picture): void;
  update(change?: Change): void;
  zoomBy(factor: number): void;
  recentre(): void;
  /** Numbers that say how the picture is being looked at, at any size of screen. */
  viewpoint: number[];
}
