/** Lines and marks as shapes, on a context whose unit is one cell. */

import type { Point } from "../../shell/numbers";
import { along, type Box, lengthOf } from "./geometry";
import type { Line } from "./line";
import type { Look } from "./look";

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

export function solidLine(context: Context, line: Line, box: Box, look: Look, width: number): void {
  let last = -2;
  context.beginPath();
  line.within(box, (index) => {
    line.way(index, look.isClose).forEach(([x, y], step) => {
      if (step) context.lineTo(x, y);
      else if (index !== last + 1) context.moveTo(x, y);
    });
    last = index;
  });
  context.lineWidth = width / look.scale;
  context.lineCap = look.isClose ? "round" : "butt";
  context.lineJoin = look.isClose ? "round" : "bevel";
  context.stroke();
}

/** Each cell spaces its own dots, so they match across tiles and stay put as the line shortens. */
export function dottedLine(context: Context, line: Line, box: Box, look: Look): void {
  const radius = Math.max(0.55 * look.line, 1) / look.scale;
  line.within(box, (index) => {
    const way = line.way(index, look.isClose);
    const length = lengthOf(way);
    const dots = Math.max(1, Math.round(length / (4.2 * radius)));
    for (let dot = 0; dot < dots; dot++) {
      const at = along(way, (length * (dot + 0.5)) / dots);
      if (look.isClose) {
        context.beginPath();
        disc(context, at, radius);
        context.fill();
      } else context.fillRect(at[0] - radius, at[1] - radius, 2 * radius, 2 * radius);
    }
  });
}
