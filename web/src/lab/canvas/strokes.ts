/** Lines and marks as shapes, on a context whose unit is one cell. */

import type { Point } from "../../shell/numbers";
import type { Line } from "./line";
import type { Look } from "./look";
import type { Box } from "./patterns";
import { along, lengthOf } from "./polyline";

type Context = CanvasRenderingContext2D;

export function disc(context: Context, [x, y]: Point, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function diamond(context: Context, [x, y]: Point, radius: number): void {
  context.moveTo(x - radius, y);
  context.lineTo(x, y - radius);
  context.lineTo(x + radius, y);
  context.lineTo(x, y + radius);
}

/** A line's colour, its width in pixels, and the colour of an edge that sets it off from paint. */
export interface Pen {
  colour: string;
  width: number;
  edge?: string;
}

/** How much wider than its line an edge is. */
const EDGE = 1.55;

export function solidLine(context: Context, line: Line, box: Box, look: Look, pen: Pen): void {
  let last = -2;
  context.beginPath();
  line.within(box, (index) => {
    line.way(index, look.isClose).forEach(([x, y], step) => {
      if (step) context.lineTo(x, y);
      else if (index !== last + 1) context.moveTo(x, y);
    });
    last = index;
  });
  context.lineCap = look.isClose ? "round" : "butt";
  context.lineJoin = look.isClose ? "round" : "bevel";
  const stroke = (colour: string, width: number) => {
    context.strokeStyle = colour;
    context.lineWidth = strokeWidth(width, look);
    context.stroke();
  };
  if (pen.edge) stroke(pen.edge, EDGE * pen.width);
  stroke(pen.colour, pen.width);
}

/** Each cell spaces its own dots, so they match across tiles and stay put as the line shortens. */
export function dottedLine(context: Context, line: Line, box: Box, look: Look, pen: Pen): void {
  const radius = Math.max(Math.min(0.55 * pen.width, 0.1 * look.scale), 1) / look.scale;
  const dot = (at: Point, colour: string, size: number) => {
    context.fillStyle = colour;
    context.beginPath();
    if (look.scale >= 6) disc(context, at, size);
    else context.rect(at[0] - size, at[1] - size, 2 * size, 2 * size);
    context.fill();
  };
  line.within(box, (index) => {
    const way = line.way(index, look.isClose);
    const length = lengthOf(way);
    const dots = Math.max(1, Math.round(length / (4.2 * radius)));
    for (let place = 0.5; place < dots; place++) {
      const at = along(way, (length * place) / dots);
      if (pen.edge) dot(at, pen.edge, EDGE * radius);
      dot(at, pen.colour, radius);
    }
  });
}

/** Pixels as cells. Just under one pixel wide, a line is drawn by a far quicker method. */
export function strokeWidth(pixels: number, { scale }: Look): number {
  return (pixels > 1 ? pixels : 0.99) / scale;
}
