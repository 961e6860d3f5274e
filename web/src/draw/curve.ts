/**
 * A smooth curve through a pen's samples: a centripetal Catmull-Rom spline, as cubic Béziers.
 * Each segment only ever advances along its chord, so it cannot loop or run past its ends.
 * Lengths are in cells, and no two samples in a row may be equal.
 */

import { apart, minus, type Point } from "../shell/numbers";

/** A segment's shape depends on its two ends, and on so many samples beyond each. */
export const SUPPORT = 2;
/** A curve strays at most 3/4 of this from its chord: from a corridor's middle, short of a wall. */
const MAX_HANDLE_OFFSET = 0.4;
/** A turn of fewer radians than this is only the rounding of a straight line's samples. */
const STRAIGHT = 0.01;

export type Bezier = readonly [from: Point, first: Point, second: Point, to: Point];

/** The curve from sample `n` to the next. */
export function segment(samples: readonly Point[], n: number): Bezier {
  const [from, to] = [samples[n], samples[n + 1]];
  if (!from || !to) throw new RangeError(`No segment begins at sample ${n}`);
  const before = isCorner(samples, n) ? undefined : samples[n - 1];
  const after = isCorner(samples, n + 1) ? undefined : samples[n + 2];
  return [from, handle(before, from, to), handle(after, to, from), to];
}

/** A close estimate: halfway between the lengths of the chord and of the control polygon. */
export function arcLength([from, first, second, to]: Bezier): number {
  return (apart(from, to) + apart(from, first) + apart(first, second) + apart(second, to)) / 2;
}

/** Two straight runs meet at a corner, as in a line made by keys. Curving it would bend both. */
function isCorner(samples: readonly Point[], n: number): boolean {
  return isStraight(samples, n - 1) && isStraight(samples, n + 1);
}

function isStraight(samples: readonly Point[], n: number): boolean {
  const [before, at, after] = [samples[n - 1], samples[n], samples[n + 1]];
  if (!before || !at || !after) return false;
  return apart(direction(before, at), direction(at, after)) < STRAIGHT;
}

/** The control point beside `at`, on the way to `next`. It bisects the turn from `previous`. */
function handle(previous: Point | undefined, at: Point, next: Point): Point {
  const [outX, outY] = direction(at, next);
  const [inX, inY] = previous ? direction(previous, at) : [outX, outY];
  const chord = apart(at, next);
  const share = previous ? 1 / (1 + Math.sqrt(chord / apart(previous, at))) : 0.5;
  const sine = Math.abs(inX * outY - inY * outX);
  const reach = Math.min((share * chord) / 3, MAX_HANDLE_OFFSET / sine);
  return [at[0] + (inX + outX) * reach, at[1] + (inY + outY) * reach];
}

function direction(from: Point, to: Point): Point {
  const [[x, y], length] = [minus(to, from), apart(from, to)];
  return [x / length, y / length];
}
