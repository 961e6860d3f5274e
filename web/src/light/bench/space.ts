/** Distances on the bench, for pointing at things and for keeping labels off them. */

import { HEIGHT, type PieceView, WIDTH } from "../../boundary/light";
import { clamp, type Point } from "../../shell/numbers";

const RADIANS = Math.PI / 180;

export type Pose = NonNullable<PieceView["pose"]>;
export type Outline = Pick<PieceView, "body">;

/** A rectangle that reaches so far each way from the origin, clockwise. */
export function slab(x: number, y: number): Point[] {
  return [
    [x, -y],
    [x, y],
    [-x, y],
    [-x, -y],
  ];
}

/** In degrees, from a piece to a point. */
export function bearing([x, y]: Pose, to: Point): number {
  return Math.atan2(to[1] - y, to[0] - x) / RADIANS;
}

/** Where a point of a piece comes to lie on the bench. */
export function placed([px, py]: Point, [x, y, angle]: Pose): Point {
  const [cos, sin] = [Math.cos(angle * RADIANS), Math.sin(angle * RADIANS)];
  return [x + px * cos - py * sin, y + px * sin + py * cos];
}

export function transformOf([x, y, angle]: Pose): string {
  return `translate(${x} ${y}) rotate(${angle})`;
}

/** How far a piece reaches from its origin. */
export function reach({ body }: PieceView): number {
  return Math.max(...body.map((corner) => Math.hypot(...corner)));
}

/** From a point to a piece: nothing, if the point is on it. */
export function distanceTo({ body }: Outline, pose: Pose, [x, y]: Point): number {
  const corners = body.map((corner) => placed(corner, pose));
  let isInside = true;
  const distances = corners.map(([ax, ay], n) => {
    const [bx, by] = corners[(n + 1) % corners.length] ?? [ax, ay];
    const [dx, dy] = [bx - ax, by - ay];
    isInside &&= dx * (y - ay) >= dy * (x - ax);
    const share = clamp(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0, 1);
    return Math.hypot(ax + share * dx - x, ay + share * dy - y);
  });
  return isInside ? 0 : Math.min(...distances);
}

export function isOnBench([x, y]: Point, margin = 0): boolean {
  return x >= margin && x <= WIDTH - margin && y >= margin && y <= HEIGHT - margin;
}
