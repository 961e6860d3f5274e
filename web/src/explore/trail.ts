/** The way walked, as it is shown: after a tap it catches up with the real one a cell at a time. */

/** In milliseconds: the time for one step, and the most for a whole way. */
const STEP_TIME = 70;
const WAY_TIME = 700;

export class Trail {
  /** The same array throughout, changed in place. */
  readonly shown: number[] = [];
  private readonly real: number[] = [];
  /** How many cells the two begin with in common. */
  private shared = 0;

  /** The steps that are yet to be shown. */
  get lag(): number {
    return this.shown.length + this.real.length - 2 * this.shared;
  }

  /** Steps a millisecond that will catch up in good time. */
  get pace(): number {
    return Math.max(1 / STEP_TIME, this.lag / WAY_TIME);
  }

  /** A function that shows as many steps as are due by a time. Unless `isWalked`, all are. */
  catchingUp(since: number, isWalked: boolean): (now: number) => void {
    const { pace } = this;
    let [last, owed] = [since, isWalked && this.lag > 2 ? 1 : Infinity];
    return (now) => {
      owed += Math.max(0, now - last) * pace;
      last = now;
      this.advance(Math.floor(owed));
      owed %= 1;
    };
  }

  /** The real trail is now the first `keep` cells of what it was, and then `add`. */
  change(keep: number, add: number[]): void {
    const { real, shown } = this;
    real.length = keep;
    for (const cell of add) real.push(cell);
    this.shared = Math.min(this.shared, keep);
    while (this.shared < real.length && real[this.shared] === shown[this.shared]) this.shared++;
  }

  /** Show so many more steps: back to where the ways part, and then on. */
  advance(steps = Infinity): void {
    const { real, shown } = this;
    const back = Math.min(steps, shown.length - this.shared);
    shown.length -= back;
    const end = Math.min(real.length, shown.length + steps - back);
    while (shown.length === this.shared && this.shared < end) shown.push(real[this.shared++] ?? 0);
  }
}
