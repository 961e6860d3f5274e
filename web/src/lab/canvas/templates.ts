/** The cells that Python describes in full, and the other cells that are copies of them. */

import { apart, type Point } from "../../shell/numbers";

export interface Template {
  centre: Point;
  sides: { bit: number; isOwn: boolean; radius: number; from: Point; to: Point; door: Point }[];
}

/** A cell: its template, turned about the origin by an angle's `cos` and `sin`, and then shifted. */
export class Copy {
  /** The bits of the sides behind which a sub-grid has left a cell out. */
  cut = 0;

  constructor(
    readonly template: Template,
    private readonly x = 0,
    private readonly y = 0,
    private readonly cos = 1,
    private readonly sin = 0,
  ) {}

  move(point: Point): Point {
    const { x, y, cos, sin } = this;
    return [x + point[0] * cos - point[1] * sin, y + point[0] * sin + point[1] * cos];
  }
}

/** Templates stay packed until they are asked for, because there may be one for every cell. */
export class Templates {
  readonly centres: Point[] = [];
  reach = 0;
  isSquare = true;
  private readonly starts: number[] = [];

  constructor(private readonly numbers: Float32Array) {
    for (let start = 0; start < this.numbers.length; ) {
      const { centre, sides } = this.get(this.starts.push(start) - 1);
      this.centres.push(centre);
      for (const { from, to, radius } of sides) {
        const isUnit = !radius && apart(from, to) === 1 && from.every(Number.isInteger);
        this.isSquare &&= sides.length === 4 && isUnit && centre.every((at) => at % 1 === 0.5);
        this.reach = Math.max(this.reach, apart(centre, from));
      }
      start += 3 + 9 * sides.length;
    }
  }

  get(index: number): Template {
    let at = this.starts[index] ?? 0;
    const next = () => this.numbers[at++] ?? 0;
    const point = (): Point => [next(), next()];
    const side = () => {
      const [bit, isOwn, radius] = [next(), next() > 0, next()];
      return { bit, isOwn, radius, from: point(), to: point(), door: point() };
    };
    return { centre: point(), sides: Array.from({ length: next() }, side) };
  }
}
