/** The theme's colours as numbers. */

import { PAINT } from "../../explore/scene";
import { colour } from "../../shell/dom";
import { mix, type Tint } from "./pen";

export type Palette = ReturnType<typeof readPalette>;

export function blend(a: Tint, b: Tint, share: number): Tint {
  return [mix(a[0], b[0], share), mix(a[1], b[1], share), mix(a[2], b[2], share), a[3]];
}

export function faded([red, green, blue, alpha]: Tint, opacity: number): Tint {
  return [red, green, blue, alpha * opacity];
}

function read(token: string): Tint {
  const numbers = colour(token).match(/[\d.]+/g) ?? [];
  const [red = 0, green = 0, blue = 0] = numbers.map(Number);
  return [red, green, blue, 255];
}

export function readPalette() {
  const [ink, frontier, visited, path] = [
    read("ink"),
    read("frontier"),
    read("visited"),
    read("path"),
  ];
  /** The colour of a floor tile, by its paint. */
  const tiles: Tint[] = [];
  tiles[PAINT.visited] = visited;
  tiles[PAINT.frontier] = frontier;
  tiles[PAINT.path] = path;
  tiles[PAINT.backedOut] = read("backed-out");
  tiles[PAINT.solid] = read("solid");
  tiles[PAINT.head] = read("red");
  for (let paint: number = PAINT.heat; paint < 256; paint++) {
    const far = (2 * (paint - PAINT.heat)) / (255 - PAINT.heat);
    tiles[paint] = far < 1 ? blend(visited, frontier, far) : blend(frontier, path, far - 1);
  }
  // A colour that does for a tile is too pale for a thread.
  const threads = [...tiles];
  threads[PAINT.visited] = blend(visited, frontier, 0.6);
  threads[PAINT.backedOut] = blend(read("backed-out"), ink, 0.14);
  threads[PAINT.solid] = blend(read("solid"), ink, 0.14);
  return {
    ink,
    tiles,
    threads,
    paper: read("paper"),
    card: read("card"),
    wall: read("wall"),
    soft: read("soft"),
    amber: read("amber"),
    hint: read("hint"),
  };
}
