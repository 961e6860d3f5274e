/** Zoom and pan over a finite picture. Screen points are in pixels from the middle of the view. */

import { clamp, minus, type Point } from "../shell/numbers";

/** `zoom` is 1 when the whole picture fits, and `centre` is its point in the middle of the view. */
export interface Position {
  readonly zoom: number;
  readonly centre: Point;
}

/** How one kind of view frames its picture. */
export interface Framing {
  /** The scale that shows the whole picture. */
  fit(size: Point, extent: Point): number;
  mostZoom(fit: number): number;
  /** How many pixels past the picture's edge a view of this length may look. */
  margin(length: number, zoom: number): number;
  /** A point is well in sight within this share of the view's size from its middle. */
  inSight: number;
  /** The nearest scale that can be drawn sharply. */
  snap?(scale: number): number;
}

const perAxis = (value: (axis: 0 | 1) => number): Point => [value(0), value(1)];

export class Camera {
  /** The view's size in pixels, and the picture's in its own units. */
  size: Point = [0, 0];
  extent: Point = [1, 1];
  position: Position = { zoom: 1, centre: this.middle };

  constructor(private readonly framing: Framing) {}

  get fit(): number {
    return this.framing.fit(this.size, this.extent);
  }

  /** Pixels to a unit of the picture. */
  get scale(): number {
    return this.scaleAt(this.position.zoom);
  }

  get isZoomed(): boolean {
    return this.scale > this.fit;
  }

  get middle(): Point {
    return [this.extent[0] / 2, this.extent[1] / 2];
  }

  /** The zoom, and the centre in shares of the extent. */
  get viewpoint(): number[] {
    const { zoom, centre } = this.position;
    return [zoom, ...perAxis((axis) => centre[axis] / this.extent[axis] || 0.5)];
  }

  set viewpoint([zoom = 1, ...shares]: number[]) {
    const centre = perAxis((axis) => (shares[axis] ?? 0.5) * this.extent[axis]);
    this.moveTo(centre, clamp(zoom, 1, this.framing.mostZoom(this.fit)));
  }

  /** Show a picture whole. */
  reset(extent = this.extent): void {
    this.extent = extent;
    this.position = { zoom: 1, centre: this.middle };
  }

  /** Take new sizes, and stay as far from the picture's middle as its edges allow. */
  resize(size: Point, extent = this.extent): void {
    const growth = minus(extent, this.extent);
    [this.size, this.extent] = [size, extent];
    this.moveTo(perAxis((axis) => this.position.centre[axis] + growth[axis] / 2));
  }

  moveTo(centre: Point, zoom = this.position.zoom): void {
    this.position = { zoom, centre: this.confine(centre, zoom) };
  }

  toScreen(point: Point): Point {
    return perAxis((axis) => (point[axis] - this.position.centre[axis]) * this.scale);
  }

  fromScreen(at: Point): Point {
    return perAxis((axis) => this.position.centre[axis] + at[axis] / this.scale);
  }

  /** Bring what lies at one screen point to another, magnified by `factor`. */
  pinch(from: Point, to: Point, factor = 1): void {
    const point = this.fromScreen(from);
    const zoom = clamp(this.position.zoom * factor, 1, this.framing.mostZoom(this.fit));
    const centre = perAxis((axis) => point[axis] - to[axis] / this.scaleAt(zoom));
    this.moveTo(centre, zoom);
  }

  shows(point: Point): boolean {
    return this.toScreen(point).every((at, axis) => 2 * Math.abs(at) <= (this.size[axis] ?? 0));
  }

  /** The nearest centre from which a point is well in sight. */
  centreShowing(point: Point): Point {
    return perAxis((axis) => {
      const reach = (this.framing.inSight * this.size[axis]) / this.scale;
      return clamp(this.position.centre[axis], point[axis] - reach, point[axis] + reach);
    });
  }

  /** Pan as little as will bring a point well into sight. */
  reveal(point: Point): void {
    this.moveTo(this.centreShowing(point));
  }

  /** The nearest centre that leaves no more than the margin beyond the picture's edges. */
  confine(centre: Point, zoom = this.position.zoom): Point {
    return perAxis((axis) => {
      const [middle, length] = [this.middle[axis], this.size[axis]];
      const covered = (length / 2 - this.framing.margin(length, zoom)) / this.scaleAt(zoom);
      const slack = Math.max(0, middle - covered);
      return clamp(centre[axis], middle - slack, middle + slack);
    });
  }

  private scaleAt(zoom: number): number {
    const scale = this.fit * zoom;
    return this.framing.snap?.(scale) ?? scale;
  }
}
