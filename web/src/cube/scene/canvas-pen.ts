/** A pen for a 2D canvas. Marks of one style in a row become one path, which paints far faster. */

import type { Point } from "../../shell/numbers";
import { type Colour, css } from "../../stage/palette";
import { type Glyph, HOLLOW_WIDTH, type Pen, type Point3, RING_WIDTH, type Size } from "./pen";

export class CanvasPen implements Pen {
  private tint?: Colour;
  /** Nothing for a fill. */
  private width = 0;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly unit: number,
    private readonly place: (point: Point3) => Point,
  ) {
    context.lineCap = "round";
    context.beginPath();
  }

  stroke(from: Point3, to: Point3, width: Size, tint: Colour): void {
    this.style(tint, this.pixels(width));
    this.context.moveTo(...this.place(from));
    this.context.lineTo(...this.place(to));
  }

  face(corners: readonly Point3[], tint: Colour): void {
    this.style(tint, 0);
    this.polygon(corners.map(this.place));
  }

  glyph(glyph: Glyph, at: Point3, size: Size, tint: Colour, shift: Point = [0, 0]): void {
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
  flush(): void {
    if (!this.tint) return;
    const { context } = this;
    context.fillStyle = context.strokeStyle = css(this.tint);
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

  private style(tint: Colour, width: number): void {
    if (tint !== this.tint || width !== this.width) this.flush();
    this.tint = tint;
    this.width = width;
  }
}
