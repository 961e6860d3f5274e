/** What the scene needs of its two ways of drawing. */

import type { Change } from "../../explore/scene";
import type { Point } from "../../shell/numbers";
import type { Camera } from "../../stage/camera";
import type { Subject } from "./marks";
import type { Angle } from "./orbit";
import type { Point3 } from "./pen";

/** One moment of the scene's motion. */
export interface Pose {
  angle: Angle;
  /** Its picture is the view itself, unzoomed, so each view fits the cube to its size. */
  camera: Camera;
  walker: Point3 | undefined;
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
  /** Where a point is drawn, in pixels from the canvas's middle. */
  locate(point: Point3, pose: Pose): Point;
  render(pose: Pose): void;
  dispose(): void;
}
