/** Keeps the page's address in step with the map, without writing over a link just followed. */

import type { MazeName } from "../boundary/infinite";
import { currentAddress, setAddress, WRITE_INTERVAL } from "../shell/address";
import type { MazeMap } from "./map";

/** Marks an address that the page wrote itself, as against a link that was followed. */
const OWN = "own";

export class Address {
  private maze?: MazeName;
  /** The address as it was last left. Any other is a link that Python has yet to follow. */
  private written?: string;
  private timer = 0;

  constructor(private readonly map: MazeMap) {}

  /** The link for Python to follow. Nothing is written until it has answered. */
  read(parameters: URLSearchParams): Record<string, string> {
    this.written = undefined;
    return { ...Object.fromEntries(parameters), ...(history.state === OWN && { own: "1" }) };
  }

  /** Python has sent a view of this maze. */
  answered(maze: MazeName, hasArrived: boolean): void {
    this.maze = maze;
    const isFirst = this.written === undefined && currentAddress().startsWith("#/infinite");
    if (isFirst) this.written = currentAddress();
    if (isFirst || hasArrived) this.write();
  }

  writeSoon(): void {
    this.timer ||= window.setTimeout(() => {
      this.timer = 0;
      this.write();
    }, WRITE_INTERVAL);
  }

  write(): void {
    const { maze, map } = this;
    if (!maze || currentAddress() !== this.written) return;
    const zoom = Number(map.camera.zoom.toFixed(2));
    const parameters = {
      seed: maze.seed,
      at: map.place.join(),
      ...(maze.giant && { giant: "1" }),
      ...(zoom && { zoom: String(zoom) }),
    };
    setAddress("infinite", parameters, OWN);
    this.written = currentAddress();
  }
}
