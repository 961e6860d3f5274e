/** The outlines, walls and doors of any flat maze, as Python describes them. Lengths are in cells. */

import type { Layout } from "../../boundary/explore";
import { apart, between, type Point } from "../../shell/numbers";
import {
  bearing,
  OUTSIDE,
  type Pattern,
  partOf,
  patternOf,
  type Template,
  Templates,
} from "./patterns";
import { rounded } from "./polyline";

/** How far a diagonal step swerves from a corner that has a wall, as a share of the way in. */
const SWERVE = 0.4;
/** The greatest angle that one straight piece of a line may stand in for. */
const CHORD = 0.08;
/** Points closer than this are one point, rounded in two ways. */
const SAME = 0.001;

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
    const { template, move } = this.pattern.place(cell);
    return move(template.centre);
  }

  outline(path: CanvasPath, cell: number): void {
    const { template, move } = this.pattern.place(cell);
    for (const { from, to, radius } of template.sides) {
      path.lineTo(...move(from));
      this.trace(path, move(from), move(to), radius);
    }
  }

  /** Visit a cell's shut sides. Each shared one is left to just one of its two cells. */
  walls(cell: number, visit: (from: Point, to: Point, radius: number) => void): void {
    const { template, move, cut = 0 } = this.pattern.place(cell);
    const open = this.openSides[cell] ?? 0;
    for (const { isOwn, bit, from, to, radius } of template.sides) {
      if ((isOwn || cut & bit) && !(open & bit)) visit(move(from), move(to), radius);
    }
  }

  /** Continue a path that is at `from` along a side. */
  trace(path: CanvasPath, from: Point, to: Point, radius: number): void {
    const { middle } = this;
    if (!radius) path.lineTo(...to);
    else
      path.arc(...middle, Math.abs(radius), bearing(middle, from), bearing(middle, to), radius < 0);
  }

  /** A line across `cell` from door to door. It ends at the centre where a cell is OUTSIDE. */
  way(from: number, cell: number, to: number, isRounded: boolean): Point[] {
    const { template, move } = this.pattern.place(cell);
    const centre = move(template.centre);
    const door = (other: number) => (other === OUTSIDE ? centre : this.door(cell, other));
    const soften = (points: Point[]) => {
      const distinct = points.filter((at, n) => !n || apart(at, points[n - 1] ?? at) > SAME);
      return isRounded ? rounded(distinct) : distinct;
    };
    const lane = apart(centre, this.middle);
    if (lane < SAME || !isCurved(template)) return soften([door(from), centre, door(to)]);

    // A curved cell is unrolled, so that its arcs are straight while the corners are rounded.
    const facing = bearing(this.middle, centre);
    const unroll = (at: Point): Point => [
      bearing(this.middle, at, facing) * lane,
      apart(at, this.middle),
    ];
    const [a, b] = [unroll(door(from)), unroll(door(to))];
    return soften([a, [a[0], lane], [b[0], lane], b]).flatMap((stop, index, stops) => {
      const before = stops[index - 1] ?? stop;
      const length = Math.max(1, Math.ceil(Math.abs(stop[0] - before[0]) / lane / CHORD));
      return Array.from({ length }, (_, piece): Point => {
        const [along, radius] = between(before, stop, (piece + 1) / length);
        const angle = facing + along / lane;
        const [x, y] = this.middle;
        return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      });
    });
  }

  /** Where a line passes from one cell to the next: the doorway that both have. */
  private door(a: number, b: number): Point {
    if (this.isSquare) return this.squareDoor(a, b);
    const theirs = this.doors(b);
    let [best, least] = [this.middle, Infinity];
    for (const door of this.doors(a)) {
      for (const other of theirs) {
        const gap = apart(door, other);
        if (gap < least) [best, least] = [door, gap];
      }
    }
    return best;
  }

  private doors(cell: number): Point[] {
    const { template, move } = this.pattern.place(cell);
    return template.sides.map(({ door }) => move(door));
  }

  /** A diagonal step passes through a corner, or beside it if only one way round is open. */
  private squareDoor(a: number, b: number): Point {
    const [here, there] = [this.centre(a), this.centre(b)];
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
    const { template, move } = this.pattern.place(cell);
    const side = template.sides.find(({ door }) => apart(move(door), centre) < 0.5 + SAME);
    return Boolean((side?.bit ?? 0) & (this.openSides[cell] ?? 0));
  }
}

const isCurved = ({ sides }: Template) => sides.some(({ radius }) => radius);
