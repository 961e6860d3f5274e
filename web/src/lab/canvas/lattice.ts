/** Squares, hexagons and triangles: a block of two cells by two, repeated. */

import type { Lattice } from "../../explore/scene";
import { apart, between, type Point } from "../../shell/numbers";
import { type Box, type Geometry, OUTSIDE, rounded } from "./geometry";

/** A block is cut into this many spots each way, and a table gives the cell at each. */
const SPOTS = 64;
/** How far a diagonal step swerves from a corner that has a wall, as a share of the way in. */
const SWERVE = 0.4;

interface Polygon {
  centre: Point;
  corners: Point[];
  /** `step` leads to the cell behind the side, in columns and rows. */
  sides: { from: Point; to: Point; step: Point }[];
}

export class LatticeGeometry implements Geometry {
  readonly isSquare: boolean;
  readonly reach: number;
  private readonly polygons: Polygon[];
  private readonly spotColumns = new Int8Array(SPOTS * SPOTS);
  private readonly spotRows = new Int8Array(SPOTS * SPOTS);

  constructor(
    private readonly layout: Lattice,
    readonly extent: Point,
    private readonly openSides: (cell: number) => number,
  ) {
    const nearest = nearestCell(layout);
    this.polygons = layout.polygons.flat().map(({ centre, sides }, index) => ({
      centre,
      corners: cornersOf(centre, sides),
      sides: sides.map(([from, to]) => {
        const [x, y] = nearest(between(centre, between(from, to, 0.5), 2));
        return { from, to, step: [x - (index & 1), y - (index >> 1)] };
      }),
    }));
    const { centre, corners } = this.polygon(0, 0);
    this.isSquare = corners.length === 4;
    this.reach = Math.max(...corners.map((corner) => apart(centre, corner)));
    const [width, height] = layout.period;
    for (let spot = 0; spot < SPOTS * SPOTS; spot++) {
      const [x, y] = [(spot % SPOTS) + 0.5, Math.floor(spot / SPOTS) + 0.5];
      const [column, row] = nearest([(x * width) / SPOTS, (y * height) / SPOTS]);
      this.spotColumns[spot] = column;
      this.spotRows[spot] = row;
    }
  }

  centre(cell: number): Point {
    const { columns, period } = this.layout;
    const x = cell % columns;
    const y = (cell - x) / columns;
    const { centre } = this.polygon(x, y);
    return [centre[0] + (x >> 1) * period[0], centre[1] + (y >> 1) * period[1]];
  }

  sample(left: number, top: number, step: number, size: number): Int32Array {
    const { columns, rows, period } = this.layout;
    const { spotColumns, spotRows } = this;
    const cells = new Int32Array(size * size);
    const across = new Int32Array(size);
    for (let i = 0; i < size; i++) across[i] = Math.floor(((left + i * step) / period[0]) * SPOTS);
    for (let j = 0; j < size; j++) {
      const down = Math.floor(((top + j * step) / period[1]) * SPOTS);
      const firstSpot = (down & (SPOTS - 1)) * SPOTS;
      const firstRow = 2 * Math.floor(down / SPOTS);
      for (let i = 0; i < size; i++) {
        const at = across[i] ?? 0;
        const inBlock = at & (SPOTS - 1);
        const x = (((at - inBlock) * 2) / SPOTS + (spotColumns[firstSpot + inBlock] ?? 0)) | 0;
        const y = firstRow + (spotRows[firstSpot + inBlock] ?? 0);
        const isInside = x >= 0 && x < columns && y >= 0 && y < rows;
        cells[j * size + i] = isInside ? y * columns + x : OUTSIDE;
      }
    }
    return cells;
  }

  within([left, top, right, bottom]: Box): number[] {
    const { columns, rows, period } = this.layout;
    const spare = this.isSquare ? 0 : 1;
    const first = (at: number, block: number) => Math.max(0, Math.floor((2 * at) / block) - spare);
    const [firstX, firstY] = [first(left, period[0]), first(top, period[1])];
    const lastX = Math.min(columns - 1, (2 * right) / period[0]);
    const lastY = Math.min(rows - 1, (2 * bottom) / period[1]);
    const cells = [];
    for (let y = firstY; y <= lastY; y++) {
      for (let x = firstX; x <= lastX; x++) cells.push(y * columns + x);
    }
    return cells;
  }

  outline(path: CanvasPath, cell: number): void {
    const { polygon, left, top } = this.place(cell);
    const [x, y] = polygon.corners.at(-1) ?? [0, 0];
    path.moveTo(left + x, top + y);
    for (const corner of polygon.corners) path.lineTo(left + corner[0], top + corner[1]);
  }

  walls(path: CanvasPath, cell: number, open: number): void {
    const { columns, rows } = this.layout;
    const { polygon, x, y, left, top } = this.place(cell);
    let bit = 1;
    for (const { from, to, step } of polygon.sides) {
      const isOpen = open & bit;
      bit <<= 1;
      if (isOpen) continue;
      const column = x + step[0];
      const row = y + step[1];
      const isShared = column >= 0 && column < columns && row >= 0 && row < rows;
      if (isShared && row * columns + column < cell) continue;
      path.moveTo(left + from[0], top + from[1]);
      path.lineTo(left + to[0], top + to[1]);
    }
  }

  way(from: number, cell: number, to: number, isRounded: boolean): Point[] {
    const points = [this.centre(cell)];
    if (from !== OUTSIDE) points.unshift(this.door(cell, from));
    if (to !== OUTSIDE) points.push(this.door(cell, to));
    return isRounded ? rounded(points) : points;
  }

  private door(a: number, b: number): Point {
    const [here, there] = [this.centre(a), this.centre(b)];
    const middle = between(here, there, 0.5);
    const [across, down] = [Math.round(there[0] - here[0]), Math.round(there[1] - here[1])];
    if (!this.isSquare || Math.abs(across * down) !== 1) return middle;
    const [byRow, ...others] = [a + across, b - across].filter(
      (via) => this.leads(via, a) && this.leads(via, b),
    );
    if (byRow === undefined || others.length) return middle;
    return between(middle, this.centre(byRow), SWERVE);
  }

  private leads(from: number, to: number): boolean {
    const { columns } = this.layout;
    const { sides } = this.place(from).polygon;
    const side = sides.findIndex(({ step }) => from + step[1] * columns + step[0] === to);
    return side >= 0 && ((this.openSides(from) >> side) & 1) === 1;
  }

  private polygon(x: number, y: number): Polygon {
    return this.polygons[2 * (y & 1) + (x & 1)] as Polygon;
  }

  private place(cell: number) {
    const { columns, period } = this.layout;
    const x = cell % columns;
    const y = (cell - x) / columns;
    const polygon = this.polygon(x, y);
    return { polygon, x, y, left: (x >> 1) * period[0], top: (y >> 1) * period[1] };
  }
}

/** A search for the column and row at a point near the first block: the nearest centre's. */
function nearestCell({ polygons, period }: Lattice): (point: Point) => Point {
  const near = [-2, -1, 0, 1, 2, 3];
  const cells = near.flatMap((y) =>
    near.map((x) => {
      const [left, top] = polygons[y & 1]?.[x & 1]?.centre ?? [0, 0];
      const centre: Point = [left + (x >> 1) * period[0], top + (y >> 1) * period[1]];
      return { place: [x, y] as Point, centre };
    }),
  );
  return (point) => {
    let found: Point = [0, 0];
    let least = Infinity;
    for (const { place, centre } of cells) {
      const distance = apart(point, centre);
      if (distance >= least) continue;
      least = distance;
      found = place;
    }
    return found;
  };
}

/** A polygon's corners in turn, whatever the order and direction of its sides. */
function cornersOf(centre: Point, sides: [Point, Point][]): Point[] {
  const angle = ([x, y]: Point) => Math.atan2(y - centre[1], x - centre[0]);
  return sides
    .flat()
    .filter((end, index, ends) => ends.findIndex((other) => apart(end, other) < 0.01) === index)
    .sort((a, b) => angle(a) - angle(b));
}
