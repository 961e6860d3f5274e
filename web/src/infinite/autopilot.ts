/** Runs along the legs that Python hands over, and keeps a few of them in hand. */

import { engine, reportRefusal } from "../shell/engine";
import type { Point } from "../shell/numbers";
import { ONE } from "./camera";
import { centreOf } from "./lines";
import { type LegAnswer, type MazeName, type Place, SIDE, type Sliced, STEPS } from "./types";

const LEGS_AHEAD = 8;
const LEGS_BEHIND = 32;
const ZONES_BEHIND = 500;
/** At its top speed it spends what it has in hand over so many seconds, which evens out the pace. */
const CUSHION = 0.25;

export interface Leg extends Omit<LegAnswer, "zone"> {
  zone: Place;
  /** The steps taken before its first cell. */
  before: number;
}

/** Where a leg is after so many steps, in the cells of its zone. Its last step leaves the zone. */
export function pointOn({ path, wayOut }: Leg, steps: number): Point {
  const index = Math.min(Math.floor(steps), path.length - 1);
  const [[x, y], next] = [centreOf(path[index] ?? 0), path[index + 1]];
  const [dx, dy] = STEPS[wayOut ?? -1] ?? [0, 0];
  const [toX, toY] = next === undefined ? [x + dx, y + dy] : centreOf(next);
  return [x + (toX - x) * (steps - index), y + (toY - y) * (steps - index)];
}

export class Autopilot {
  /** The legs begun, the present one last, and a longer memory of only their zones. */
  readonly legs: Leg[] = [];
  readonly zones: Pick<Leg, "zone" | "before">[] = [];
  /** The steps taken along the present leg. */
  along = 0;
  /** The steps a second that it has lately made. */
  pace = 0;
  isRunning = false;
  private readonly ahead: Leg[] = [];
  private next: readonly string[] | null;
  private isFetching = false;

  constructor(
    private readonly maze: MazeName,
    private readonly start: Place,
    private fetchedSteps: number,
  ) {
    this.next = start.map(String);
  }

  get leg(): Leg | undefined {
    return this.legs.at(-1);
  }

  get steps(): number {
    return (this.leg?.before ?? 0) + Math.floor(this.along);
  }

  get hasArrived(): boolean {
    return this.leg?.next === null && this.along >= this.leg.path.length - 1;
  }

  /** About how many steps are left, in Giant. */
  get stepsLeft(): number | null {
    const { leg } = this;
    return leg && leg.beyond !== null ? leg.beyond + leg.path.length - 1 - this.along : null;
  }

  get cell(): Place {
    const [x, y] = this.placeAt(Math.floor(this.along));
    return [x / ONE, y / ONE];
  }

  /** In fixed point, between two cells if need be. */
  get position(): Place {
    return this.placeAt(this.along);
  }

  /** Its progress as the level above sees it: evenly, from the last zone's middle to this one's. */
  get course(): Place {
    const [{ leg }, last] = [this, this.zones.at(-2)];
    if (!leg || !last) return this.position;
    const width = BigInt(SIDE) * ONE;
    const done = BigInt(Math.round((Number(width) * this.along) / leg.path.length));
    const fixed = (axis: 0 | 1) =>
      last.zone[axis] * width + width / 2n + (leg.zone[axis] - last.zone[axis]) * done;
    return [fixed(0), fixed(1)];
  }

  advance(seconds: number, speed: number): void {
    if (!this.isFetching) void this.fetch().catch(reportRefusal);
    if (!this.leg) this.begin();
    let leg = this.leg;
    if (!leg || !seconds) return;
    const inHand = this.ahead.reduce((sum, { path }) => sum + path.length, leg.path.length);
    const most = Math.max(1000, (inHand - this.along) / CUSHION);
    const before = leg.before + this.along;
    this.along += Math.min(speed, most) * seconds;
    while (this.along >= leg.path.length && this.ahead[0]) {
      this.along -= leg.path.length;
      leg = this.ahead[0];
      this.begin();
    }
    if (!this.ahead.length) this.along = Math.min(this.along, leg.path.length - 1);
    const made = (leg.before + this.along - before) / seconds;
    this.pace += (made - this.pace) * (this.pace ? Math.min(1, seconds / 1.5) : 1);
  }

  private placeAt(steps: number): Place {
    const { leg } = this;
    const point = leg ? pointOn(leg, steps) : ([0.5, 0.5] as const);
    const fixed = (axis: 0 | 1) =>
      (leg ? leg.zone[axis] * BigInt(SIDE) : this.start[axis]) * ONE +
      BigInt(Math.round(point[axis] * Number(ONE)));
    return [fixed(0), fixed(1)];
  }

  private begin(): void {
    const leg = this.ahead.shift();
    if (!leg) return;
    if (this.legs.push(leg) > LEGS_BEHIND) this.legs.shift();
    if (this.zones.push({ zone: leg.zone, before: leg.before }) > ZONES_BEHIND) this.zones.shift();
  }

  private async fetch(): Promise<void> {
    this.isFetching = true;
    while (this.isRunning && this.next && this.ahead.length < LEGS_AHEAD) {
      const [x, y] = this.next;
      const leg = await engine.ask<Sliced<LegAnswer>>("infinite", "leg", { ...this.maze, x, y });
      if ("wait" in leg) continue;
      const zone = [BigInt(leg.zone[0]), BigInt(leg.zone[1])] as const;
      this.ahead.push({ ...leg, zone, before: this.fetchedSteps });
      this.fetchedSteps += leg.path.length;
      this.next = leg.next;
    }
    this.isFetching = false;
  }
}
