/** Lines of straight pieces. Lengths are in cells. */

import { apart, between, type Point } from "../../shell/numbers";

/** How far from a corner a line begins to turn. */
const ROUNDING = 0.36;
const TURN_STEPS = [0, 0.17, 0.33, 0.5, 0.67, 0.83, 1];

/** The same line with soft corners. Neighbouring points must differ. */
export function rounded(points: Point[]): Point[] {
  return points.flatMap((corner, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return [corner];
    const [back, on] = [apart(before, corner), apart(corner, after)];
    if (back + on - apart(before, after) < 1e-6) return [corner];
    // A stretch between two corners gives half of its length to each.
    const a = between(corner, before, Math.min(ROUNDING / back, index > 1 ? 0.5 : 1));
    const b = between(corner, after, Math.min(ROUNDING / on, points[index + 2] ? 0.5 : 1));
    return TURN_STEPS.map((t) => between(between(a, corner, t), between(corner, b, t), t));
  });
}

export function lengthOf(points: Point[]): number {
  return points.reduce((sum, point, index) => sum + apart(points[index - 1] ?? point, point), 0);
}

/** The point that lies `distance` along a line, or else its end. */
export function along(points: Point[], distance: number): Point {
  let at = points[0] ?? [0, 0];
  let left = distance;
  for (const next of points) {
    const length = apart(at, next);
    if (left < length) return between(at, next, left / length);
    left -= length;
    at = next;
  }
  return at;
}
