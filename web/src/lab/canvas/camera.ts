/** Which part of the maze is in view. Screen lengths are in device pixels from the top left. */

import { between, clamp, type Point } from "../../shell/numbers";
import type { Geometry } from "./geometry";

/** `zoom` is 1 when the whole maze fits, and `centre` is the point in the middle of the view. */
export interface Camera {
  readonly zoom: number;
  readonly centre: Point;
}

/** In CSS pixels: the largest that a cell is made, unless it was over half of that to begin with. */
const LARGEST_CELL = 96;
/** The walker is kept within this share of the view's size from its middle. */
const IN_SIGHT = 0.3;

export class View {
  size: Point = [0, 0];
  camera: Camera = { zoom: 1, centre: [0, 0] };
  private shape: Pick<Geometry, "extent" | "isSquare"> = { extent: [1, 1], isSquare: false };

  get isZoomed(): boolean {
    return this.scale > this.fit;
  }

  /** Pixels to a cell. */
  get scale(): number {
    return this.sharpened(this.fit * this.camera.zoom, Math.round);
  }

  /** Where the maze's top left corner is, on a whole pixel. */
  get origin(): Point {
    const { size, scale } = this;
    const [x, y] = this.camera.centre;
    return [Math.round(size[0] / 2 - x * scale), Math.round(size[1] / 2 - y * scale)];
  }

  reset(shape = this.shape): void {
    this.shape = shape;
    this.camera = { zoom: 1, centre: this.middle };
  }

  set({ zoom, centre: [x, y] }: Camera): void {
    const [width, height] = this.shape.extent;
    const most = Math.max(2, (LARGEST_CELL * devicePixelRatio) / this.fit);
    this.camera = { zoom: clamp(zoom, 1, most), centre: [clamp(x, 0, width), clamp(y, 0, height)] };
  }

  /** Bring what lies at one screen point to another, magnified by `factor`. */
  pinch(from: Point, to: Point, factor: number): void {
    const { zoom, centre } = this.camera;
    const before = this.scale;
    this.set({ zoom: zoom * factor, centre });
    const moved = (axis: 0 | 1) => {
      const half = this.size[axis] / 2;
      return centre[axis] + (from[axis] - half) / before - (to[axis] - half) / this.scale;
    };
    // Zooming out further than the whole maze draws it back to the middle.
    const excess = Math.min(1, zoom * factor);
    const pulled = between(this.middle, [moved(0), moved(1)], excess ** 6);
    this.set({ zoom: this.camera.zoom, centre: pulled });
  }

  shows([x, y]: Point): boolean {
    const { size, scale } = this;
    const [middleX, middleY] = this.camera.centre;
    return (
      Math.max(Math.abs(x - middleX) / size[0], Math.abs(y - middleY) / size[1]) * scale <= 0.5
    );
  }

  /** Pan as little as will bring a point well into sight, and say whether any was needed. */
  reveal(point: Point): boolean {
    const { zoom, centre } = this.camera;
    const nearer = (axis: 0 | 1) => {
      const reach = (IN_SIGHT * this.size[axis]) / this.scale;
      return clamp(centre[axis], point[axis] - reach, point[axis] + reach);
    };
    const [x, y] = [nearer(0), nearer(1)];
    this.set({ zoom, centre: [x, y] });
    return x !== centre[0] || y !== centre[1];
  }

  get middle(): Point {
    return [this.shape.extent[0] / 2, this.shape.extent[1] / 2];
  }

  private get fit(): number {
    const { size, shape } = this;
    const margin = clamp(0.045 * Math.min(...size), 8 * devicePixelRatio, 40 * devicePixelRatio);
    const room = (axis: 0 | 1) => Math.max(1, size[axis] - 2 * margin) / shape.extent[axis];
    return this.sharpened(Math.min(room(0), room(1), LARGEST_CELL * devicePixelRatio), Math.floor);
  }

  /** Squares are a whole number of pixels wide, or their walls would beat against the screen's. */
  private sharpened(scale: number, round: (scale: number) => number): number {
    return this.shape.isSquare && scale >= 2 ? round(scale) : scale;
  }
}
