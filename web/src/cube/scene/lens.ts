/** Zoom and pan over a picture that fits its canvas. Points are pixels from the canvas's middle. */

import { clamp, type Point } from "../../shell/numbers";

const MOST_ZOOM = 16;
/** The share of the canvas that a followed point is kept within. */
const MIDDLE = 0.7;

export class Lens {
  size: Point = [0, 0];
  zoom = 1;
  pan: Point = [0, 0];

  reset(): void {
    this.zoom = 1;
    this.pan = [0, 0];
  }

  /** Bring what lay at `from` to `to`, magnified by `factor`, as far as the edges allow. */
  move(from: Point, to: Point, factor = 1): void {
    const zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    const along = (axis: 0 | 1) => {
      const slack = ((zoom - 1) * this.size[axis]) / 2;
      return clamp(to[axis] - ((from[axis] - this.pan[axis]) * zoom) / this.zoom, -slack, slack);
    };
    this.pan = [along(0), along(1)];
    this.zoom = zoom;
  }

  reveal(at: Point): void {
    const [x, y] = [(this.size[0] * MIDDLE) / 2, (this.size[1] * MIDDLE) / 2];
    this.move(at, [clamp(at[0], -x, x), clamp(at[1], -y, y)]);
  }
}
