/** Plays a film onto a picture, forward or back. `app/explore/films.py` gives the format. */

import { FILM } from "../boundary/explore";
import type { Change, Picture } from "./scene";

/** Past this many changes, a scene does better to look at everything. */
const MANY = 100_000;

export class Film {
  step = 0;
  expanded = 0;
  private position = 0;

  constructor(
    private readonly picture: Pick<Picture, "paint" | "sides">,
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
      const cell = (change & ~FILM.side) >>> FILM.cellShift;
      if (change & FILM.step) this.step += direction;
      if (change & FILM.counts) this.expanded += direction;
      if (change & FILM.side) sides[cell] = (sides[cell] ?? 0) ^ (1 << (change & FILM.lowBits));
      else paint[cell] = (direction > 0 ? change : change >> FILM.oldPaintShift) & FILM.lowBits;
      const touched = change & FILM.side ? opened : painted;
      if (touched.length < MANY) touched.push(cell);
    };
    while (this.step > goal) apply(changes[--this.position] ?? 0, -1);
    for (; this.position < changes.length; this.position++) {
      const change = changes[this.position] ?? 0;
      if (change & FILM.step && this.step === goal) break;
      apply(change, 1);
    }
    const listed = (cells: number[]) => (cells.length < MANY ? cells : "all");
    return { paint: listed(painted), sides: opened.length ? listed(opened) : undefined };
  }
}
