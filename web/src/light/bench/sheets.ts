/**
 * Turns rays into sheets of light. Each stretch of a ray lights the bench half way to its neighbours
 * on either side, so that the sheets of a beam tile it exactly, however it is bent or parted.
 */

import type { Point } from "../../shell/numbers";
import type { Band, PieceView, RayView } from "../types";
import { apart } from "./space";

/** Neighbours that part by more than this cosine have left a prism by different faces. */
const ABREAST = 0.94;
const WIDEST_LONE_RAY = 6;

export interface Sheet {
  lamp: string;
  /** All the bands that run along exactly this stretch. */
  bands: Band[];
  from: Point;
  to: Point;
  corners: Point[];
  brightness: number;
  /** Its width at each end, against that at the lamp. They differ in sign across a focus. */
  spread: [from: number, to: number];
  /** Its width at the lamp. */
  spacing: number;
  /** Whether it ends on something, and goes no further. */
  isStopped: boolean;
}

interface Stretch {
  from: Point;
  to: Point;
  length: number;
  way: Point;
  met: string | null;
}

/** From a ray to its neighbour, at each end of a stretch. */
type Gap = [from: Point, to: Point];

const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
const along = (a: Point, b: Point, n: number): Point => [a[0] + n * b[0], a[1] + n * b[1]];
const opposite = (gap: Gap) => gap.map((end) => minus([0, 0], end)) as Gap;

function stretchesOf({ points, met }: RayView): Stretch[] {
  return met.map((piece, n) => {
    const [x = 0, y = 0, toX = 0, toY = 0] = points.slice(2 * n, 2 * n + 4);
    const length = apart([x, y], [toX, toY]) || 1;
    const way: Point = [(toX - x) / length, (toY - y) / length];
    return { from: [x, y], to: [toX, toY], length, way, met: piece };
  });
}

/** The gaps to a neighbour, for as many stretches as the two keep company. */
function gapsTo(own: Stretch[], other: Stretch[] = []): Gap[] {
  const gaps: Gap[] = [];
  for (const [n, a] of own.entries()) {
    const b = other[n];
    if (!b) break;
    const isLongEnoughToTell = Math.min(a.length, b.length) > 2;
    if (isLongEnoughToTell && a.way[0] * b.way[0] + a.way[1] * b.way[1] < ABREAST) break;
    const end = a.met === b.met ? b.to : along(b.from, b.way, a.length);
    gaps.push([minus(b.from, a.from), minus(end, a.to)]);
    if (a.met !== b.met) break;
  }
  return gaps;
}

function shapeOf({ from, to, way }: Stretch, spacing: number, before?: Gap, after?: Gap) {
  const lone = along([0, 0], [-way[1], way[0]], Math.min(spacing, WIDEST_LONE_RAY));
  const right = after ?? (before ? opposite(before) : ([lone, lone] as Gap));
  const left = before ?? opposite(right);
  const spreadAt = (end: 0 | 1) => {
    const [x, y] = minus(right[end], left[end]);
    return (way[0] * y - way[1] * x) / (2 * spacing);
  };
  const corners = [
    along(from, left[0], 0.5),
    along(to, left[1], 0.5),
    along(to, right[1], 0.5),
    along(from, right[0], 0.5),
  ];
  return { from, to, corners, spacing, spread: [spreadAt(0), spreadAt(1)] as Sheet["spread"] };
}

export function sheetsOf(rays: RayView[], pieces: Map<string, PieceView>): Sheet[] {
  const nameOf = ({ lamp, band, ray }: RayView, step = 0) => `${lamp} ${band} ${ray + step}`;
  const stretches = new Map(rays.map((ray) => [nameOf(ray), stretchesOf(ray)]));
  const sheets = new Map<string, Sheet>();
  for (const ray of rays) {
    const { lamp, band } = ray;
    const { width = 1, rays: count = 1 } = pieces.get(lamp) ?? {};
    const own = stretches.get(nameOf(ray)) ?? [];
    const [before, after] = [-1, 1].map((step) => gapsTo(own, stretches.get(nameOf(ray, step))));
    for (const [n, stretch] of own.entries()) {
      const place = `${lamp} ${ray.ray} ${n} ${stretch.from} ${stretch.to}`;
      const shared = sheets.get(place);
      if (shared) shared.bands.push(band);
      else {
        sheets.set(place, {
          ...shapeOf(stretch, width / count, before?.[n], after?.[n]),
          lamp,
          bands: [band],
          brightness: ray.brightness[n] ?? 1,
          isStopped: n === own.length - 1 && stretch.met !== null,
        });
      }
    }
  }
  return [...sheets.values()];
}
