/** A picture read as a stack of layers. */

import { CUBE_SIDE, PAINT } from "../../boundary/explore";
import type { Picture } from "../../explore/scene";
import type { Point } from "../../shell/numbers";
import { squareWalls } from "../../stage/square-walls";
import type { Point3 } from "./pen";

export type Wall = readonly [from: Point3, to: Point3];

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

  centre(cell: number): Point3 {
    const row = Math.floor(cell / this.width) % this.height;
    return [(cell % this.width) + 0.5, row + 0.5, this.layerOf(cell)];
  }

  cellAt([x, y]: Point, layer: number): number | undefined {
    const isInside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return isInside ? layer * this.area + Math.floor(y) * this.width + Math.floor(x) : undefined;
  }

  isOpen(cell: number, side: number): boolean {
    return ((this.picture.sides[cell] ?? 0) & side) !== 0;
  }

  /** The cells of the walker's layer that it cannot walk to. A show has the floor to itself. */
  cutOff(layer: number): Set<number> {
    const { room = [], paint } = this.picture;
    const isShown = this.layerOf(room[0] ?? -1) === layer && !paint.some(Boolean);
    const cells = new Set(isShown ? this.cellsOf(layer) : []);
    for (const cell of room) cells.delete(cell);
    return cells;
  }

  /** Whether some cells are solid: not yet carved, or filled in. */
  hasSolid(): boolean {
    return this.picture.paint.includes(PAINT.solid);
  }

  corners(z: number): [Point3, Point3, Point3, Point3] {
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
    const isOpen = (x: number, y: number, isLevel: boolean) =>
      this.isOpen(z * this.area + y * this.width + x, isLevel ? CUBE_SIDE.north : CUBE_SIDE.west);
    return squareWalls([this.width, this.height], isOpen).map(([from, to]) => [
      [...from, z],
      [...to, z],
    ]);
  }
}
