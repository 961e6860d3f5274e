/** How thick and how dark things are at a given scale. Sizes are in device pixels. */

import { OUTLINE_WEIGHT } from "../../boundary/explore";
import { clamp } from "../../shell/numbers";
import type { Colours } from "./colours";
import type { Geometry } from "./geometry";

export interface Look {
  /** Pixels to a cell. */
  scale: number;
  /** Walls would be too close to tell apart, so they only shade their cells. */
  isDistant: boolean;
  /** Cells are so large that filling their outlines is quicker, and smoother, than sampling. */
  isClose: boolean;
  wall: number;
  /** The width of a wall that is a part of an outline. */
  outline: number;
  /** A wall cannot be thinner than a pixel, so crowded ones are paler instead. */
  wallOpacity: number;
  line: number;
  /** The radius of the start's dot and of a goal's ring. */
  mark: number;
}

export function lookAt(scale: number, { isSquare }: Geometry, { isStark }: Colours): Look {
  const pixel = devicePixelRatio;
  const wall = Math.min(0.085 * scale, Math.max(1.75 * pixel, 0.035 * scale));
  const outline = Math.max(OUTLINE_WEIGHT * Math.max(1, Math.round(wall)), 1.5 * pixel);
  const line = Math.max(Math.min(0.3 * scale, Math.max(4.5 * pixel, 0.13 * scale)), 1);
  return {
    scale,
    isDistant: scale < (isSquare ? 2 : 3.5),
    isClose: scale >= 12,
    wall: Math.max(1, Math.round(wall)),
    outline: Math.max(1, Math.round(Math.min(outline, 0.3 * scale))),
    wallOpacity: isStark ? 1 : clamp(0.13 * scale, 0.3, 1),
    line: isSquare && scale < 12 ? Math.ceil(line) : line,
    mark: Math.max(Math.min(0.33 * scale, 1.9 * line), 4 * pixel),
  };
}
