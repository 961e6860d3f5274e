/** Lines that run along corridors. */

import { type RouteView, SIDE, STEPS } from "../boundary/infinite";
import type { Point } from "../shell/numbers";

export type Pen = CanvasRenderingContext2D;

export const centreOf = (cell: number): Point => [
  (cell % SIDE) + 0.5,
  Math.floor(cell / SIDE) + 0.5,
];

/** Rises smoothly from 0 at `from` to 1 at `to`, on a logarithmic scale as zoom is. */
export function ramp(value: number, from: number, to: number): number {
  const share = Math.min(1, Math.max(0, Math.log(value / from) / Math.log(to / from)));
  return share * share * (3 - 2 * share);
}

/** The x and y of each turn of a crossing, in cells, from one edge of its zone to another. */
export function cornersOf({ path, wayIn, wayOut }: RouteView): Float32Array {
  const edge = (cell: number | undefined, way: number | null) => {
    const [[x, y], step] = [centreOf(cell ?? 0), STEPS[way ?? -1]];
    return step ? [x + step[0] / 2, y + step[1] / 2] : [];
  };
  const turns = path.filter((cell, n) => 2 * cell !== (path[n - 1] ?? 0.5) + (path[n + 1] ?? 0.25));
  const points = turns.flatMap(centreOf);
  return Float32Array.from([...edge(path[0], wayIn), ...points, ...edge(path.at(-1), wayOut)]);
}

/** A line with each end that lies within its zone made longer by so many cells. */
export function lengthened(corners: Float32Array, by: number): Float32Array {
  const longer = corners.slice();
  const lengthen = (end: number, inner: number) => {
    const [x = 0, y = 0] = corners.subarray(end);
    if (x % 1 === 0 || y % 1 === 0) return;
    longer[end] = x + by * Math.sign(x - (corners[inner] ?? x));
    longer[end + 1] = y + by * Math.sign(y - (corners[inner + 1] ?? y));
  };
  lengthen(0, 2);
  lengthen(corners.length - 2, corners.length - 4);
  return longer;
}

/** Draw the part of a line that is in sight. Thin lines are bars, which are far cheaper. */
export function drawLine(
  pen: Pen,
  corners: Float32Array,
  [left, top]: Point,
  pitch: number,
  width: number,
  size: Point,
): void {
  const half = width / 2;
  let isJoined = false;
  pen.beginPath();
  for (let n = 0; n + 3 < corners.length; n += 2) {
    const [ax, ay] = [left + (corners[n] ?? 0) * pitch, top + (corners[n + 1] ?? 0) * pitch];
    const [bx, by] = [left + (corners[n + 2] ?? 0) * pitch, top + (corners[n + 3] ?? 0) * pitch];
    const [x, y] = [Math.min(ax, bx) - half, Math.min(ay, by) - half];
    const [wide, high] = [Math.abs(bx - ax) + width, Math.abs(by - ay) + width];
    const isSeen = x < size[0] && y < size[1] && x + wide > 0 && y + high > 0;
    if (isSeen && width < 4) pen.fillRect(x, y, wide, high);
    else if (isSeen) {
      if (!isJoined) pen.moveTo(ax, ay);
      pen.lineTo(bx, by);
    }
    isJoined = isSeen;
  }
  pen.lineWidth = width;
  pen.stroke();
}
