/** A line of cells, indexed so that the part in a box is quickly found however long it is. */

import type { Point } from "../../shell/numbers";
import type { Geometry } from "./geometry";
import { type Box, OUTSIDE } from "./patterns";

/** Cells to a stretch. Each stretch has its bounding box. */
const STRETCH = 64;
/** The most cells that are indexed in one frame. */
const BATCH = 30_000;
/** From so many cells on, a line covers ground like paint. */
const DENSE = 20_000;

export class Line {
  /** Whether a broad stroke would turn it to a blot, from a distance. */
  isDense = false;
  private length = 0;
  private cells = new Int32Array(0);
  private xs = new Float32Array(0);
  private ys = new Float32Array(0);
  private readonly boxes: Box[] = [];

  /** A line that changes at its start, as a hint does, is best kept `backwards`. */
  constructor(
    private readonly geometry: Geometry,
    private readonly backwards = false,
  ) {}

  /** Catch up with `source`, report the boxes that change, and say whether that is all done. */
  follow(source: ArrayLike<number>, changed: (box: Box) => void): boolean {
    const [origin, step] = this.backwards ? [source.length - 1, -1] : [0, 1];
    const shared = Math.min(this.length, source.length);
    let same = 0;
    while (same < shared && this.cells[same] === source[origin + step * same]) same++;
    if (same === this.length && same === source.length) return true;

    const isDense = source.length >= DENSE;
    if (isDense !== this.isDense) for (const box of this.boxes) changed(box);
    this.isDense = isDense;

    // The last cell that stays gains or loses a neighbour, so it changes too.
    const first = Math.floor(Math.max(0, same - 1) / STRETCH);
    for (const box of this.boxes.splice(first)) changed(box);
    this.reserve(source.length);
    this.length = Math.min(source.length, same + BATCH);
    for (let index = same; index < this.length; index++) {
      const cell = source[origin + step * index] ?? 0;
      const centre = this.geometry.centre(cell);
      this.cells[index] = cell;
      this.xs[index] = centre[0];
      this.ys[index] = centre[1];
    }
    for (let start = first * STRETCH; start < this.length; start += STRETCH) {
      const box = this.bounds(start, Math.min(this.length, start + STRETCH));
      this.boxes.push(box);
      changed(box);
    }
    return this.length === source.length;
  }

  /** Visit, in order, each place on the line whose cell has its centre in a box. */
  within([left, top, right, bottom]: Box, visit: (index: number, x: number, y: number) => void) {
    if (this.length < 2) return;
    this.boxes.forEach((box, stretch) => {
      if (box[0] > right || box[1] > bottom || box[2] < left || box[3] < top) return;
      const end = Math.min(this.length, (stretch + 1) * STRETCH);
      for (let index = stretch * STRETCH; index < end; index++) {
        const x = this.xs[index] ?? 0;
        const y = this.ys[index] ?? 0;
        if (x >= left && x <= right && y >= top && y <= bottom) visit(index, x, y);
      }
    });
  }

  /** The line's way across one of its cells. */
  way(index: number, isRounded: boolean): Point[] {
    const cell = this.cells[index] ?? 0;
    const beside = (at: number) => {
      const other = at < this.length ? (this.cells[at] ?? OUTSIDE) : OUTSIDE;
      return other === cell ? OUTSIDE : other;
    };
    return this.geometry.way(beside(index - 1), cell, beside(index + 1), isRounded);
  }

  private bounds(start: number, end: number): Box {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let index = start; index < end; index++) {
      left = Math.min(left, this.xs[index] ?? 0);
      right = Math.max(right, this.xs[index] ?? 0);
      top = Math.min(top, this.ys[index] ?? 0);
      bottom = Math.max(bottom, this.ys[index] ?? 0);
    }
    return [left, top, right, bottom];
  }

  private reserve(length: number): void {
    if (length <= this.cells.length) return;
    const { cells, xs, ys } = this;
    const room = Math.max(length, 2 * cells.length);
    this.cells = new Int32Array(room);
    this.xs = new Float32Array(room);
    this.ys = new Float32Array(room);
    this.cells.set(cells);
    this.xs.set(xs);
    this.ys.set(ys);
  }
}
