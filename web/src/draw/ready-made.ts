/** Square mazes that can be shown without Python: a code, and walls packed two bits to a cell. */

import type { MazeView } from "./types";

const MOST_CELLS = 10_000;

/** Path data for every run of shut sides along `lines` lines of `length` cells. */
function runs(
  lines: number,
  length: number,
  isOpen: (line: number, along: number) => boolean,
  command: (line: number, from: number, to: number) => string,
): string {
  let path = "";
  for (let line = 1; line < lines; line++) {
    for (let from = 0, to = 0; to <= length; to++) {
      if (to < length && !isOpen(line, to)) continue;
      if (to > from) path += command(line, from, to);
      from = to + 1;
    }
  }
  return path;
}

/** The maze to show for a code and its walls, unless they plainly do not belong together. */
export function unpack(code: unknown, walls: unknown): MazeView | undefined {
  if (typeof code !== "string" || typeof walls !== "string") return undefined;
  const size = /^square\.(\d+)x(\d+)\.[\w.-]{1,60}$/.exec(code);
  const [width, height] = [Number(size?.[1]), Number(size?.[2])];
  const bytes = Math.ceil((width * height) / 4);
  const fits = width * height <= MOST_CELLS && walls.length === Math.ceil((bytes * 4) / 3);
  if (!fits || !/^[\w-]+$/.test(walls)) return undefined;
  const packed = atob(walls.replaceAll("-", "+").replaceAll("_", "/"));
  const isOpen = (x: number, y: number, bit: number) => {
    const cell = y * width + x;
    return ((packed.charCodeAt(cell >> 2) >> (2 * (cell & 3))) & bit) > 0;
  };
  const upright = runs(
    width,
    height,
    (x, y) => isOpen(x - 1, y, 1),
    (x, from, to) => `M${x} ${from}V${to}`,
  );
  const level = runs(
    height,
    width,
    (y, x) => isOpen(x, y - 1, 2),
    (y, from, to) => `M${from} ${y}H${to}`,
  );
  return {
    code,
    walls,
    extent: [width, height],
    start: [0.5, 0.5],
    goals: [[width - 0.5, height - 0.5]],
    path: `M0 0H${width}V${height}H0Z${upright}${level}`,
  };
}
