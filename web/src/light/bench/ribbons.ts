/**
 * Turns rays into ribbons of light. Neighbouring rays that run from one piece to the same next piece
 * make one ribbon, which reaches half a gap beyond the outermost of them.
 */

import type { PieceView, RayView } from "../../boundary/light";
import { between, type Point } from "../../shell/numbers";
import type { Band } from "./demands";

/** Neighbours that part by more than this cosine have left a prism by different faces. */
const ABREAST = 0.94;
const WIDEST_LONE_RAY = 6;
/** A lamp any wider spreads the same light more thinly. */
export const NARROW = 24;

/** One straight part of one ray. */
export interface Segment {
  from: Point;
  to: Point;
  length: number;
  way: Point;
  met: string | null;
  brightness: number;
  isLast: boolean;
  /** The next ray across the beam, if it has come the same way so far. */
  next?: Segment;
  previous?: Segment;
}

export interface Ribbon {
  /** All the bands that run exactly here. */
  bands: Band[];
  rays: Segment[];
  /** The ends of its middle line. */
  from: Point;
  to: Point;
  outline: Point[];
  brightness: number;
  /** The width that its rays had at the lamp. */
  width: number;
  /** Its width at each end, against that. They differ in sign across a focus. */
  spread: [from: number, to: number];
  /** Whether it ends on something, and goes no further. */
  isStopped: boolean;
}

const along = (a: Point, b: Point, n: number): Point => [a[0] + n * b[0], a[1] + n * b[1]];

function segmentsOf({ tenths, met, percents }: RayView): Segment[] {
  const corner = (n: number): Point => [(tenths[2 * n] ?? 0) / 10, (tenths[2 * n + 1] ?? 0) / 10];
  return met.map((piece, n) => {
    const [from, to] = [corner(n), corner(n + 1)];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
    const way: Point = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    const isLast = n === met.length - 1;
    const brightness = (percents[n] ?? 100) / 100;
    return { from, to, length, way, met: piece, brightness, isLast };
  });
}

/** Link two neighbouring rays, for as many segments as they keep company. */
function link(ray: Segment[], next: Segment[]): void {
  for (const [n, a] of ray.entries()) {
    const b = next[n];
    if (!b) return;
    const isLongEnoughToTell = Math.min(a.length, b.length) > 2;
    if (isLongEnoughToTell && a.way[0] * b.way[0] + a.way[1] * b.way[1] < ABREAST) return;
    a.next = b;
    b.previous = a;
    if (a.met !== b.met) return;
  }
}

/** A ribbon's edge: half way to the ray outside it, or else as far out as half way to the one inside. */
function edge(
  ray: Segment,
  outside: Segment | undefined,
  inside: Segment | undefined,
  lone: number,
) {
  const other = outside ?? inside;
  if (!other) {
    const across: Point = [-ray.way[1], ray.way[0]];
    return [along(ray.from, across, lone), along(ray.to, across, lone)] as const;
  }
  const end = other.met === ray.met ? other.to : along(other.from, other.way, ray.length);
  const share = outside ? 0.5 : -0.5;
  return [between(ray.from, other.from, share), between(ray.to, end, share)] as const;
}

function ribbonFrom(first: Segment, band: Band, spacing: number): Ribbon {
  const rays = [first];
  let last = first;
  while (last.next && last.next.met === first.met) {
    last = last.next;
    rays.push(last);
  }
  const lone = Math.min(spacing, WIDEST_LONE_RAY) / 2;
  const left = edge(first, first.previous, first.next, -lone);
  const right = edge(last, last.next, last.previous, lone);
  const width = spacing * rays.length;
  const [x, y] = between(first.way, last.way, 0.5);
  const spreadAt = (end: 0 | 1) =>
    (x * (right[end][1] - left[end][1]) - y * (right[end][0] - left[end][0])) / width;
  return {
    bands: [band],
    rays,
    from: between(first.from, last.from, 0.5),
    to: between(first.to, last.to, 0.5),
    outline: [...left, ...rays.map(({ to }) => to), right[1], right[0]],
    brightness: first.brightness,
    width,
    spread: [spreadAt(0), spreadAt(1)],
    isStopped: first.isLast && first.met !== null,
  };
}

function coincide(a: Ribbon, b: Ribbon): boolean {
  const isSame = (p: Point, q: Point) => p[0] === q[0] && p[1] === q[1];
  return a.width === b.width && isSame(a.from, b.from) && isSame(a.to, b.to);
}

export function ribbonsOf(rays: RayView[], pieces: Map<string, PieceView>): Ribbon[] {
  const ribbons: Ribbon[] = [];
  for (const { id, bands = [], width = 1, rays: count = 1 } of pieces.values()) {
    for (const band of bands) {
      const beam = rays.filter((ray) => ray.lamp === id && ray.band === band).map(segmentsOf);
      for (const [n, ray] of beam.entries()) link(ray, beam[n + 1] ?? []);
      for (const segment of beam.flat()) {
        if (segment.previous && segment.previous.met === segment.met) continue;
        const ribbon = ribbonFrom(segment, band, width / count);
        ribbon.brightness *= Math.min(1, NARROW / width) ** 0.2;
        const twin = ribbons.find((other) => coincide(other, ribbon));
        if (twin) twin.bands.push(band);
        else ribbons.push(ribbon);
      }
    }
  }
  return ribbons;
}
