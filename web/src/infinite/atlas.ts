/** What Python can be asked about one maze. */

import type { LegView, MazeName, RouteView, Waypoint } from "../boundary/infinite";
import { engine } from "../shell/engine";
import type { TaskOptions } from "../shell/protocol";
import type { Tile } from "./zones";

export interface Atlas {
  maze: MazeName;
  zone(tile: Tile): Promise<Uint8Array>;
  route(tile: Tile, options: TaskOptions): Promise<RouteView>;
  leg(start: Waypoint, options: TaskOptions): Promise<LegView>;
}

export function atlasOf({ seed, giant }: MazeName): Atlas {
  const maze = { seed, giant };
  const named = ({ level, zone: [x, y] }: Tile) => ({ maze, level, x: String(x), y: String(y) });
  return {
    maze,
    zone: (tile) => engine.ask("infinite", "zone", named(tile)),
    route: (tile, options) => engine.ask("infinite", "route", named(tile), options),
    leg: (start, options) => engine.ask("infinite", "leg", { maze, start }, options),
  };
}
