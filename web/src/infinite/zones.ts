/** The zones that have been fetched from Python, and the fetching of those that are wanted next. */

import { SIDE } from "../boundary/infinite";
import type { Point } from "../shell/numbers";
import type { Atlas } from "./atlas";
import type { Layer, Place } from "./camera";
import { cornersOf } from "./lines";

const KEPT = 320;

export interface Zone {
  sides: Uint8Array;
  /** When it came, so that it can fade in. */
  since: number;
  route?: { corners: Float32Array; since: number };
}

/** A zone's place in the maze, and the pixel of its top left corner. */
export interface Tile {
  key: string;
  level: number;
  zone: Place;
  corner: Point;
}

/** The tiles of a layer within `reach` pixels of the middle of the screen, nearest first. */
export function tilesOf(layer: Layer, size: Point, reach: Point, zones: bigint): Tile[] {
  const { level, pitch, zone, corner } = layer;
  const span = pitch * SIDE;
  const along = (axis: 0 | 1) => {
    const index = (sign: number) =>
      Math.floor((size[axis] / 2 + sign * reach[axis] - corner[axis]) / span);
    const steps = Array.from({ length: index(1) - index(-1) + 1 }, (_, n) => index(-1) + n);
    return steps
      .map((n) => ({ at: zone[axis] + BigInt(n), pixel: corner[axis] + n * span }))
      .filter(({ at }) => at >= 0n && at < zones)
      .map((each) => ({ ...each, name: each.at.toString(32) }));
  };
  const [columns, rows] = [along(0), along(1)];
  const away = ({ corner: [x, y] }: Tile) =>
    Math.hypot(x + (span - size[0]) / 2, y + (span - size[1]) / 2);
  const tiles = rows.flatMap((y) =>
    columns.map((x): Tile => {
      const key = `${level} ${x.name} ${y.name}`;
      return { key, level, zone: [x.at, y.at], corner: [x.pixel, y.pixel] };
    }),
  );
  return tiles.sort((a, b) => away(a) - away(b));
}

export class Zones {
  private readonly kept = new Map<string, Zone>();
  private wanted: [tile: Tile, withRoute: boolean][] = [];
  private isFetching = false;

  constructor(
    readonly atlas: Atlas,
    private readonly onArrival: () => void,
  ) {}

  get(tile: Tile): Zone | undefined {
    return this.kept.get(tile.key);
  }

  /** Fetch these in order, in place of all that was wanted before. */
  want(seen: Tile[], ahead: Tile[], withRoute: boolean): void {
    const pass = (tiles: Tile[], route: boolean) =>
      tiles.map((tile): [Tile, boolean] => [tile, route]);
    // More than can be kept would be fetched for ever.
    const spare = ahead.slice(0, Math.max(0, KEPT - seen.length));
    this.wanted = [...pass(seen, false), ...pass([...seen, ...spare], withRoute)];
    for (const { key } of [...spare, ...seen]) {
      const zone = this.kept.get(key);
      if (zone && this.kept.delete(key)) this.kept.set(key, zone);
    }
    if (!this.isFetching) void this.fetchAll();
  }

  /** The first tile that lacks its zone, or a route that is wanted. */
  private get next(): Tile | undefined {
    const lacks = ([tile, withRoute]: [Tile, boolean]) =>
      !this.get(tile) || (withRoute && !this.get(tile)?.route);
    return this.wanted.find(lacks)?.[0];
  }

  private async fetchAll(): Promise<void> {
    this.isFetching = true;
    try {
      for (let tile = this.next; tile; tile = this.next) {
        const zone = this.get(tile);
        await (zone ? this.fetchRoute(tile, zone) : this.fetchZone(tile));
        this.onArrival();
      }
    } finally {
      this.isFetching = false;
    }
  }

  /** A route may take long. It is given up at the first slice after which it is no longer next. */
  private async fetchRoute(tile: Tile, zone: Zone): Promise<void> {
    const task = new AbortController();
    const onProgress = () => {
      if (this.next?.key !== tile.key) task.abort();
    };
    try {
      const route = await this.atlas.route(tile, { signal: task.signal, onProgress });
      zone.route = { corners: cornersOf(route), since: performance.now() };
    } catch (error) {
      if (!task.signal.aborted) throw error;
    }
  }

  private async fetchZone(tile: Tile): Promise<void> {
    const sides = await this.atlas.zone(tile);
    this.kept.set(tile.key, { sides, since: performance.now() });
    const [oldest] = this.kept.keys();
    if (oldest && this.kept.size > KEPT) this.kept.delete(oldest);
  }
}
