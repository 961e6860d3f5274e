/** Square mazes that can be shown without Python: a code, and walls packed two bits to a cell. */

import { MAX_DRAW_CELLS } from "../boundary/shared";
import { squareWalls } from "../stage/square-walls";
import type { ShownMaze } from "./types";

/** The maze to show for a code and its walls, unless they plainly do not belong together. */
export function unpack(code: unknown, walls: unknown): ShownMaze | undefined {
  if (typeof code !== "string" || typeof walls !== "string") return undefined;
  const size = /^square\.(\d+)x(\d+)\.[\w.-]{1,60}$/.exec(code);
  const [width, height] = [Number(size?.[1]), Number(size?.[2])];
  const bytes = Math.ceil((width * height) / 4);
  const fits = width * height <= MAX_DRAW_CELLS && walls.length === Math.ceil((bytes * 4) / 3);
  if (!fits || !/^[\w-]+$/.test(walls)) return undefined;
  const packed = atob(walls.replaceAll("-", "+").replaceAll("_", "/"));
  // A cell's two bits are for its right side and its bottom.
  const inner = squareWalls([width, height], (x, y, isLevel) => {
    const cell = y * width + x - (isLevel ? width : 1);
    return ((packed.charCodeAt(cell >> 2) >> (2 * (cell & 3))) & (isLevel ? 2 : 1)) > 0;
  }).map(([[x, y], to]) => `M${x} ${y}${to[1] === y ? `H${to[0]}` : `V${to[1]}`}`);
  return {
    code,
    walls,
    extent: [width, height],
    start: [0.5, 0.5],
    goals: [[width - 0.5, height - 0.5]],
    path: `M0 0H${width}V${height}H0Z${inner.join("")}`,
  };
}
