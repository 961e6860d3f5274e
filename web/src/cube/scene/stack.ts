/** A picture read as a stack of layers. */

import { PAINT, type Picture } from "../../explore/scene";
import type { Spot } from "./pen";

/** The bit of each side. */
export const SIDE = { north: 1, east: 2, south: 4, west: 8, above: 16, below: 32 } as const;

export type Wall = readonly [from: Spot, to: Spot];

export class Stack {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** The number of cells in a layer. */
  readonly area: number;

  constructor(readonly picture: Picture) {
    const [width = 1, height = 1, depth = 1] = picture.plan.size;
    this.width = width;
    this.height = height;
    this.depth = depth;
    this.area = width * height;
  }

  has(cell: number): boolean {
    return cell >= 0 && cell < this.area * this.depth;
  }

  layerOf(cell: number): number {
    return Math.floor(cell / this.area);
  }

  cellsOf(layer: number): number[] {
    return Array.from({ length: this.area }, (_, index) => layer * this.area + index);
  }

  centre(cell: number): Spot {
    const row = Math.floor(cell / this.width) % this.height;
    return [(cell % this.width) + 0.5, row + 0.5, this.layerOf(cell)];
  }

  isOpen(cell: number, side: number): boolean {
    return ((this.picture.sides[cell] ?? 0) & side) !== 0;
  }

  /** Whether some cells are solid: not yet carved, or filled in. */
  hasRock(): boolean {
    return this.picture.paint.includes(PAINT.solid);
  }

  corners(z: number): [Spot, Spot, Spot, Spot] {
    return [
      [0, 0, z],
      [this.width, 0, z],
      [this.width, this.height, z],
      [0, this.height, z],
    ];
  }

  rim(z: number): Wall[] {
    return this.corners(z).map((corner, index, all) => [corner, all[(index + 1) % 4] ?? corner]);
  }

  /** A layer's inner walls, each as long as it runs straight. */
  walls(z: number): Wall[] {
    const cell = (x: number, y: number) => z * this.area + y * this.width + x;
    const walls: Wall[] = [];
    const add = (from: Spot, to: Spot) => walls.push([from, to]);
    for (let y = 1; y < this.height; y++) {
      const isWall = (x: number) => !this.isOpen(cell(x, y), SIDE.north);
      for (const [from, to] of runs(this.width, isWall)) add([from, y, z], [to, y, z]);
    }
    for (let x = 1; x < this.width; x++) {
      const isWall = (y: number) => !this.isOpen(cell(x, y), SIDE.west);
      for (const [from, to] of runs(this.height, isWall)) add([x, from, z], [x, to, z]);
    }
    return walls;
  }
}

function* runs(length: number, holds: (index: number) => boolean): Generator<[number, number]> {
  let from = 0;
  for (let index = 0; index <= length; index++) {
    if (index < length && holds(index)) continue;
    if (index > from) yield [from, index];
    from = index + 1;
  }
}
