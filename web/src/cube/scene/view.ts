/** What the scene needs of its two ways of drawing. */

import type { Change } from "../../explore/scene";
import type { Point } from "../../shell/numbers";
import type { Lens } from "./lens";
import type { Subject } from "./marks";
import type { Angle } from "./orbit";
import type { Spot } from "./pen";

/** One moment of the scene's motion. */
export interface Pose {
  angle: Angle;
  lens: Lens;
  walker: Spot | undefined;
  /** The layer in full ink; between two while it passes from one to the next. */
  level: number;
  focus: number | null;
  /** From 0, the whole cube, to 1, the layer at `level` alone. */
  isolation: number;
}

export interface View {
  readonly canvas: HTMLCanvasElement;
  show(subject: Subject): void;
  update(change: Change): void;
  /** Where a spot would be drawn, in pixels from the canvas's middle. */
  locate(spot: Spot, pose: Pose): Point;
  render(pose: Pose): void;
  dispose(): void;
}
