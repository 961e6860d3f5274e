/** Circular mazes. Angles are the canvas's: clockwise from the right, so the top is at −π/2. */

import type { Rings } from "../../explore/scene";
import { apart, between, clamp, type Point } from "../../shell/numbers";
import { type Box, type Geometry, OUTSIDE, rounded } from "./geometry";

const TURN = 2 * Math.PI;
const TOP = -Math.PI / 2;
/** The greatest angle that one straight piece of a line may stand in for. */
const CHORD = 0.08;

interface Ring {
  first: number;
  count: number;
  inner: number;
  outer: number;
}

interface Sector {
  ring: Ring;
  from: number;
  to: number;
}

/** `angle`, give or take whole turns, as near to zero as it can be. */
const wrapped = (angle: number) => angle - TURN * Math.round(angle / TURN);

export class RingGeometry implements Geometry {
  readonly isSquare = false;
  readonly reach: number;
  private readonly rings: Ring[];
  private readonly middle: Point;

  constructor(
    { counts, radii }: Rings,
    readonly extent: Point,
  ) {
    let cells = 0;
    this.rings = counts.map((count, index) => {
      cells += count;
      return {
        first: cells - count,
        count,
        inner: radii[index - 1] ?? 0,
        outer: radii[index] ?? 0,
      };
    });
    this.middle = [extent[0] / 2, extent[1] / 2];
    this.reach = this.rings.reduce((most, { first, outer }) => {
      return Math.max(most, apart(this.centre(first), this.point(TOP, outer)));
    }, 0);
  }

  centre(cell: number): Point {
    if (cell === 0) return this.middle;
    const { ring, from, to } = this.sector(cell);
    return this.point((from + to) / 2, (ring.inner + ring.outer) / 2);
  }

  sample(left: number, top: number, step: number, size: number): Int32Array {
    const { rings, middle } = this;
    const cells = new Int32Array(size * size).fill(OUTSIDE);
    const rim = rings.at(-1)?.outer ?? 0;
    let index = 0;
    let ring = rings[0] as Ring;
    for (let j = 0; j < size; j++) {
      const y = top + j * step - middle[1];
      for (let i = 0; i < size; i++) {
        const x = left + i * step - middle[0];
        const radius = Math.sqrt(x * x + y * y);
        if (radius >= rim) continue;
        while (radius >= ring.outer) ring = rings[++index] as Ring;
        while (radius < ring.inner) ring = rings[--index] as Ring;
        const share = 0.5 - Math.atan2(x, y) / TURN;
        cells[j * size + i] = ring.first + (Math.floor(share * ring.count) % ring.count);
      }
    }
    return cells;
  }

  within([left, top, right, bottom]: Box): number[] {
    const [x, y] = this.middle;
    const corners = [left, right].flatMap((a) => [top, bottom].map((b): Point => [a - x, b - y]));
    const near = apart(this.middle, [clamp(x, left, right), clamp(y, top, bottom)]);
    const far = Math.max(...corners.map((corner) => Math.hypot(...corner)));
    const facing = Math.atan2((top + bottom) / 2 - y, (left + right) / 2 - x);
    const turns = corners.map(
      ([a, b]) => (facing + wrapped(Math.atan2(b, a) - facing) - TOP) / TURN,
    );
    const [least, most] = near ? [Math.min(...turns), Math.max(...turns)] : [0, 1];
    const cells = [];
    for (const { first, count, inner, outer } of this.rings) {
      if (outer < near || inner > far) continue;
      const start = Math.floor(least * count);
      const end = Math.min(start + count - 1, Math.floor(most * count));
      for (let index = start; index <= end; index++) cells.push(first + ((index + count) % count));
    }
    return cells;
  }

  outline(path: CanvasPath, cell: number): void {
    const { ring, from, to } = this.sector(cell);
    this.arc(path, ring.outer, from, to);
    if (cell === 0) return;
    path.arc(...this.middle, ring.inner, to, from, true);
    path.lineTo(...this.point(from, ring.outer));
  }

  walls(path: CanvasPath, cell: number, open: number): void {
    const { ring, from, to } = this.sector(cell);
    const outward = cell === 0 ? 0b1 : 0b1000;
    if (ring === this.rings.at(-1) && !(open & outward)) this.arc(path, ring.outer, from, to);
    if (cell === 0) return;
    if (!(open & 0b1)) this.arc(path, ring.inner, from, to);
    if (open & 0b10) return;
    path.moveTo(...this.point(from, ring.inner));
    path.lineTo(...this.point(from, ring.outer));
  }

  way(from: number, cell: number, to: number, isRounded: boolean): Point[] {
    const soften = (points: Point[]) => (isRounded ? rounded(points) : points);
    const here = this.sector(cell);
    if (cell === 0) {
      const door = (other: number) =>
        other === OUTSIDE ? [] : [this.point(...this.door(here, other))];
      return soften([...door(from), this.middle, ...door(to)]);
    }
    // The ring is unrolled, so that its arcs are straight while the corners are rounded.
    const lane = (here.ring.inner + here.ring.outer) / 2;
    const [[a, inAt], [b, outAt]] = [this.door(here, from), this.door(here, to)];
    const stops: Point[] = [
      [a * lane, inAt],
      [a * lane, lane],
      [b * lane, lane],
      [b * lane, outAt],
    ];
    const distinct = stops.filter((stop, i) => !i || apart(stop, stops[i - 1] ?? stop) > 1e-6);
    const points: Point[] = [];
    soften(distinct).forEach((stop, index, all) => {
      const before = all[index - 1] ?? stop;
      const pieces = Math.max(1, Math.ceil(Math.abs(stop[0] - before[0]) / lane / CHORD));
      for (let piece = 1; piece <= pieces; piece++) {
        const [length, radius] = between(before, stop, piece / pieces);
        points.push(this.point(length / lane, radius));
      }
    });
    return points;
  }

  /** The middle of the side that faces `other`, or the cell's own middle if that is OUTSIDE. */
  private door({ ring, from, to }: Sector, other: number): [angle: number, radius: number] {
    const [angle, lane] = [(from + to) / 2, (ring.inner + ring.outer) / 2];
    if (other === OUTSIDE) return [angle, lane];
    const there = this.sector(other);
    const facing = (there.from + there.to) / 2;
    if (there.ring === ring) return [wrapped(facing - angle) > 0 ? to : from, lane];
    return there.ring.first > ring.first ? [facing, ring.outer] : [angle, ring.inner];
  }

  private sector(cell: number): Sector {
    let low = 0;
    let high = this.rings.length - 1;
    while (low < high) {
      const probe = (low + high + 1) >> 1;
      if ((this.rings[probe] as Ring).first <= cell) low = probe;
      else high = probe - 1;
    }
    const ring = this.rings[low] as Ring;
    const from = TOP + (TURN * (cell - ring.first)) / ring.count;
    return { ring, from, to: from + TURN / ring.count };
  }

  private point(angle: number, radius: number): Point {
    return [this.middle[0] + radius * Math.cos(angle), this.middle[1] + radius * Math.sin(angle)];
  }

  private arc(path: CanvasPath, radius: number, from: number, to: number): void {
    path.moveTo(...this.point(from, radius));
    path.arc(this.middle[0], this.middle[1], radius, from, to);
  }
}
