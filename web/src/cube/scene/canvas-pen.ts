/** A pen for a 2D canvas. Marks of one style in a row become one path, which paints far faster. */

import type { Point } from "../../shell/numbers";
import {
  type Glyph,
  HOLLOW_WIDTH,
  type Pen,
  RING_WIDTH,
  type Size,
  type Spot,
  type Tint,
} from "./pen";

export class CanvasPen implements Pen {
  private tint?: Tint;
  /** Nothing for a fill. */
  private width = 0;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly unit: number,
    private readonly place: (spot: Spot) => Point,
  ) {
    context.lineCap = "round";
    context.beginPath();
  }

  stroke(from: Spot, to: Spot, width: Size, tint: Tint): void {
    this.style(tint, this.pixels(width));
    this.context.moveTo(...this.place(from));
    this.context.lineTo(...this.place(to));
  }

  face(corners: readonly Spot[], tint: Tint): void {
    this.style(tint, 0);
    this.polygon(corners.map(this.place));
  }

  glyph(glyph: Glyph, at: Spot, size: Size, tint: Tint, shift: Point = [0, 0]): void {
    const radius = this.pixels(size);
    const [left, top] = this.place(at);
    const [x, y] = [left + shift[0] * radius, top - shift[1] * radius];
    const width = { disc: 0, up: 0, ring: RING_WIDTH, down: HOLLOW_WIDTH }[glyph] * radius;
    this.style(tint, width);
    if (glyph === "disc" || glyph === "ring") {
      this.context.moveTo(x + radius - width / 2, y);
      this.context.arc(x, y, radius - width / 2, 0, 2 * Math.PI);
      return;
    }
    const tip = glyph === "up" ? -radius : radius - width;
    this.polygon([
      [x, y + tip],
      [x + tip * 0.866, y - tip / 2],
      [x - tip * 0.866, y - tip / 2],
    ]);
  }

  /** Paint what is pending. */
  lift(): void {
    if (!this.tint) return;
    const { context } = this;
    const [red, green, blue, alpha] = this.tint;
    context.fillStyle = context.strokeStyle = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
    context.lineWidth = this.width;
    if (this.width) context.stroke();
    else context.fill();
    context.beginPath();
    this.tint = undefined;
  }

  private pixels([cells, least]: Size): number {
    return Math.max(cells * this.unit, least);
  }

  private polygon(points: Point[]): void {
    for (const [index, point] of points.entries()) {
      if (index) this.context.lineTo(...point);
      else this.context.moveTo(...point);
    }
    this.context.closePath();
  }

  private style(tint: Tint, width: number): void {
    if (tint !== this.tint || width !== this.width) this.lift();
    this.tint = tint;
    this.width = width;
  }
}
