/** Plays a film onto a picture, forward or back. `app/explore/films.py` gives the format. */

import type { Change, Picture } from "./scene";

const [COUNTS, STEP, SIDE] = [1 << 6, 1 << 7, 1 << 30];
/** Past this many changes, a scene does better to look at everything. */
const MANY = 100_000;

export class Film {
  step = 0;
  expanded = 0;
  private position = 0;

  constructor(
    private readonly picture: Picture,
    private readonly changes: Uint32Array,
    readonly steps: number,
  ) {}

  /** Say that the picture shows the film's last frame, not its first. */
  startAtEnd(): void {
    this.step = this.steps;
    this.position = this.changes.length;
  }

  seek(target: number): Change {
    const { changes } = this;
    const { paint, sides } = this.picture;
    const goal = Math.min(target, this.steps);
    const [painted, opened]: [number[], number[]] = [[], []];
    const apply = (change: number, direction: number) => {
      const cell = (change & ~SIDE) >>> 8;
      if (change & STEP) this.step += direction;
      if (change & COUNTS) this.expanded += direction;
      if (change & SIDE) sides[cell] = (sides[cell] ?? 0) ^ (1 << (change & 7));
      else paint[cell] = (direction > 0 ? change : change >> 3) & 7;
      const touched = change & SIDE ? opened : painted;
      if (touched.length < MANY) touched.push(cell);
    };
    while (this.step > goal) apply(changes[--this.position] ?? 0, -1);
    for (; this.position < changes.length; this.position++) {
      const change = changes[this.position] ?? 0;
      if (change & STEP && this.step === goal) break;
      apply(change, 1);
    }
    const listed = (cells: number[]) => (cells.length < MANY ? cells : "all");
    return { paint: listed(painted), sides: opened.length ? listed(opened) : undefined };
  }
}
