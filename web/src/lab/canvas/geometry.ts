/** The outlines, walls and doors of any flat maze, as Python describes them. Lengths are in cells. */

import type { Layout } from "../../boundary/explore";
import { apart, between, type Point } from "../../shell/numbers";
import { bearing, OUTSIDE, type Pattern, partOf, patternOf } from "./patterns";
import { rounded } from "./polyline";
import { type Copy, Templates } from "./templates";

/** How far a diagonal step swerves from a corner that has a wall, as a share of the way in. */
const SWERVE = 0.4;
/** The greatest angle that one straight piece of a line may stand in for. */
const CHORD = 0.08;
/** Points closer than this are one point, rounded in two ways. */
const SAME = 0.001;

/** Takes a wall. `isOutline` says that it bounds a maze that fills only a part of its grid. */
export type WallVisitor = (
  from: Point,
  to: Point,
  radius: number,
  cell: number,
  isOutline: boolean,
) => void;

export class Geometry {
  readonly extent: Point;
  readonly pattern: Pattern;
  /** Whether every cell is a unit square on whole coordinates, so walls can lie on whole pixels. */
  readonly isSquare: boolean;
  /** No part of a cell is further than this from its centre. */
  readonly reach: number;
  private readonly middle: Point;

  constructor(
    layout: Layout,
    bytes: Uint8Array,
    private readonly openSides: Uint8Array,
  ) {
    const numbers = new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    const kept = numbers.subarray(0, 2 * (layout.kept ?? 0));
    const templates = new Templates(numbers.subarray(kept.length));
    ({ extent: this.extent, middle: this.middle } = layout);
    ({ isSquare: this.isSquare, reach: this.reach } = templates);
    const whole = patternOf(layout, templates);
    this.pattern = kept.length ? partOf(whole, kept) : whole;
  }

  centre(cell: number): Point {
    const copy = this.pattern.place(cell);
    return copy.move(copy.template.centre);
  }

  outline(path: CanvasPath, cell: number): void {
    const copy = this.pattern.place(cell);
    for (const side of copy.template.sides) {
      const from = copy.move(side.from);
      path.lineTo(from[0], from[1]);
      if (side.radius) this.trace(path, from, copy.move(side.to), side.radius);
    }
    path.closePath();
  }

  /** Visit a cell's shut sides. Each shared one is left to just one of its two cells. */
  walls(cell: number, visit: WallVisitor): void {
    const copy = this.pattern.place(cell);
    const open = this.openSides[cell] ?? 0;
    for (const { isOwn, bit, from, to, radius } of copy.template.sides) {
      if (open & bit || !(isOwn || copy.cut & bit)) continue;
      visit(copy.move(from), copy.move(to), radius, cell, (copy.cut & bit) !== 0);
    }
  }

  /** Continue a path that is at `from` along a side. */
  trace(path: CanvasPath, from: Point, to: Point, radius: number): void {
    const { middle } = this;
    if (radius) {
      const start = bearing(middle, from);
      path.arc(middle[0], middle[1], Math.abs(radius), start, bearing(middle, to), radius < 0);
    } else path.lineTo(to[0], to[1]);
  }

  /** A line across `cell` from door to door. It ends at the centre where a cell is OUTSIDE. */
  way(from: number, cell: number, to: number, isRounded: boolean): Point[] {
    const { middle } = this;
    const copy = this.pattern.place(cell);
    const centre = copy.move(copy.template.centre);
    const start = from === OUTSIDE ? centre : this.door(copy, cell, from);
    const end = to === OUTSIDE ? centre : this.door(copy, cell, to);
    const lane = apart(centre, middle);
    const isCurved = lane > SAME && copy.template.sides.some(({ radius }) => radius);
    if (!isCurved) return tidied([start, centre, end], isRounded);

    // A curved cell is unrolled, so that its arcs are straight while the corners are rounded.
    const facing = bearing(middle, centre);
    const a: Point = [bearing(middle, start, facing) * lane, apart(start, middle)];
    const b: Point = [bearing(middle, end, facing) * lane, apart(end, middle)];
    const points: Point[] = [];
    let before = a;
    for (const stop of tidied([a, [a[0], lane], [b[0], lane], b], isRounded)) {
      const pieces = Math.max(1, Math.ceil(Math.abs(stop[0] - before[0]) / lane / CHORD));
      for (let piece = 1; piece <= pieces; piece++) {
        const at = between(before, stop, piece / pieces);
        const angle = facing + at[0] / lane;
        points.push([middle[0] + at[1] * Math.cos(angle), middle[1] + at[1] * Math.sin(angle)]);
      }
      before = stop;
    }
    return points;
  }

  /** Where a line passes from cell `a` to the next: the doorway that both have. */
  private door(here: Copy, a: number, b: number): Point {
    if (this.isSquare) return this.squareDoor(a, b);
    const there = this.pattern.place(b);
    const theirs = there.template.sides.map(({ door }) => there.move(door));
    let best = this.middle;
    let least = Infinity;
    for (const side of here.template.sides) {
      const door = here.move(side.door);
      for (const other of theirs) {
        const gap = apart(door, other);
        if (gap < SAME) return door;
        if (gap < least) best = door;
        least = Math.min(least, gap);
      }
    }
    return best;
  }

  /** A diagonal step passes through a corner, or beside it if only one way round is open. */
  private squareDoor(a: number, b: number): Point {
    const here = this.centre(a);
    const there = this.centre(b);
    const corner = between(here, there, 0.5);
    if (here[0] === there[0] || here[1] === there[1]) return corner;
    const vias: Point[] = [
      [there[0], here[1]],
      [here[0], there[1]],
    ];
    const [via, other] = vias.filter((via) => this.isOpenTo(a, via) && this.isOpenTo(b, via));
    return via && !other ? between(corner, via, SWERVE) : corner;
  }

  private isOpenTo(cell: number, centre: Point): boolean {
    const copy = this.pattern.place(cell);
    const side = copy.template.sides.find(
      ({ door }) => apart(copy.move(door), centre) < 0.5 + SAME,
    );
    return Boolean((side?.bit ?? 0) & (this.openSides[cell] ?? 0));
  }
}

/** A line without repeated points, and with its corners rounded if that is asked for. */
function tidied(points: Point[], isRounded: boolean): Point[] {
  const distinct = points.filter((at, n) => !n || apart(at, points[n - 1] ?? at) > SAME);
  return isRounded ? rounded(distinct) : distinct;
}
