/** Runs along the legs that Python hands over, and keeps a few of them in hand. */

import { type LegStart, type LegView, SIDE, STEPS, type Waypoint } from "../boundary/infinite";
import type { Point } from "../shell/numbers";
import type { Atlas } from "./atlas";
import { ONE, type Place, placeOf } from "./camera";
import { centreOf } from "./lines";

const LEGS_AHEAD = 8;
const LEGS_BEHIND = 32;
const ZONES_BEHIND = 500;
/** At its top speed it spends what it has in hand over so many seconds, which evens out the pace. */
const CUSHION = 0.25;

export interface Leg extends LegView {
  zone: Place;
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
  readonly zones: { zone: Place; before: number }[] = [];
  /** The steps taken along the present leg. */
  along = 0;
  /** The steps a second that it has lately made. */
  pace = 0;
  /** It exists while autopilot runs, and aborting it gives up any planning. */
  private run?: AbortController;
  private readonly ahead: Leg[] = [];
  private next: Waypoint | null;
  private isFetching = false;

  constructor(
    private readonly askForLeg: Atlas["leg"],
    private readonly origin: Waypoint,
    private readonly onError: (error: unknown) => void,
  ) {
    this.next = origin;
  }

  get isRunning(): boolean {
    return this.run !== undefined;
  }

  get leg(): Leg | undefined {
    return this.legs.at(-1);
  }

  /** The count to show in this frame. The one that is kept is Python's, from `progress`. */
  get steps(): number {
    return (this.leg?.start.before ?? 0) + Math.floor(this.along);
  }

  get hasArrived(): boolean {
    return this.leg?.next === null && this.along >= this.leg.path.length - 1;
  }

  /** How far it has come, as Python is told of it. */
  get progress(): { leg: LegStart; along: number; cell: number } | undefined {
    const { leg } = this;
    const along = Math.floor(this.along);
    return leg && { leg: leg.start, along, cell: leg.path[along] ?? 0 };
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
  get coarsePosition(): Place {
    const [{ leg }, last] = [this, this.zones.at(-2)];
    if (!leg || !last) return this.position;
    const width = BigInt(SIDE) * ONE;
    const done = BigInt(Math.round((Number(width) * this.along) / leg.path.length));
    const fixed = (axis: 0 | 1) =>
      last.zone[axis] * width + width / 2n + (leg.zone[axis] - last.zone[axis]) * done;
    return [fixed(0), fixed(1)];
  }

  start(): void {
    this.run ??= new AbortController();
  }

  /** Come to rest in the cell last reached. */
  stop(): void {
    this.run?.abort();
    this.run = undefined;
    this.along = Math.floor(this.along);
  }

  advance(seconds: number, speed: number): void {
    if (this.run && !this.isFetching) this.fetch(this.run.signal).catch(this.onError);
    if (!this.leg) this.begin();
    let leg = this.leg;
    if (!leg || !seconds) return;
    const inHand = this.ahead.reduce((sum, { path }) => sum + path.length, leg.path.length);
    const most = Math.max(1000, (inHand - this.along) / CUSHION);
    const before = leg.start.before + this.along;
    this.along += Math.min(speed, most) * seconds;
    while (this.along >= leg.path.length && this.ahead[0]) {
      this.along -= leg.path.length;
      leg = this.ahead[0];
      this.begin();
    }
    if (!this.ahead.length) this.along = Math.min(this.along, leg.path.length - 1);
    const made = (leg.start.before + this.along - before) / seconds;
    this.pace += (made - this.pace) * (this.pace ? Math.min(1, seconds / 1.5) : 1);
  }

  private placeAt(steps: number): Place {
    const { leg } = this;
    const point = leg ? pointOn(leg, steps) : ([0.5, 0.5] as const);
    const fixed = (axis: 0 | 1) =>
      (leg ? leg.zone[axis] * BigInt(SIDE) : BigInt(this.origin[axis ? "y" : "x"])) * ONE +
      BigInt(Math.round(point[axis] * Number(ONE)));
    return [fixed(0), fixed(1)];
  }

  private begin(): void {
    const leg = this.ahead.shift();
    if (!leg) return;
    if (this.legs.push(leg) > LEGS_BEHIND) this.legs.shift();
    if (this.zones.push({ zone: leg.zone, before: leg.start.before }) > ZONES_BEHIND)
      this.zones.shift();
  }

  /** After any error but an abort it stays `isFetching`, so the question is not put again. */
  private async fetch(signal: AbortSignal): Promise<void> {
    this.isFetching = true;
    try {
      while (!signal.aborted && this.next && this.ahead.length < LEGS_AHEAD) {
        const leg = await this.askForLeg(this.next, { signal });
        this.ahead.push({ ...leg, zone: placeOf(leg.start.zone) });
        this.next = leg.next;
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    this.isFetching = false;
  }
}
