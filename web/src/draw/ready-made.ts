/** Mazes that can be shown without Python: a code, and a bit for each inner wall. */

import { MAX_DRAW_CELLS } from "../boundary/shared";
import { squareWalls } from "../stage/square-walls";
import type { ShownMaze } from "./types";

/** What the mazes on one grid share, from `app/draw/ready_made.py`. Squares need none. */
export interface Plan extends Pick<ShownMaze, "extent" | "start" | "goals"> {
  border: string;
  walls: string[];
}

/** The bytes that URL-safe Base64 holds, one to a character. */
export function decodeBase64(text: string): string {
  return atob(text.replaceAll("-", "+").replaceAll("_", "/"));
}

/** The bytes that a text holds, if there are as many as expected. */
function bytesOf(text: unknown, count: number): string | undefined {
  if (typeof text !== "string" || text.length !== Math.ceil((count * 4) / 3)) return undefined;
  return /^[\w-]+$/.test(text) ? decodeBase64(text) : undefined;
}

/** The maze to show for a code and the bits that say which walls of a plan are open. */
export function unpackOn(plan: Plan, code: string, bits: unknown): ShownMaze | undefined {
  const { border, walls, ...places } = plan;
  const packed = bytesOf(bits, Math.ceil(walls.length / 8));
  if (!packed) return undefined;
  const shut = walls.filter((_, n) => !((packed.charCodeAt(n >> 3) >> (n & 7)) & 1));
  return { ...places, code, path: border + shut.join("") };
}

/** The square maze to show for a code and its walls, unless they plainly do not belong together. */
export function unpack(code: unknown, walls: unknown): ShownMaze | undefined {
  if (typeof code !== "string" || typeof walls !== "string") return undefined;
  const size = /^square\.(\d+)x(\d+)\.[\w.-]{1,60}$/.exec(code);
  const [width, height] = [Number(size?.[1]), Number(size?.[2])];
  const packed = bytesOf(walls, Math.ceil((width * height) / 4));
  if (!packed || width * height > MAX_DRAW_CELLS) return undefined;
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
