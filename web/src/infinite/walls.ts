/** A zone's walls: crisp bars while its cells are large, and a soft bitmap once they are small. */

import { OPEN, SIDE } from "../boundary/infinite";
import { html } from "../shell/dom";
import type { Point } from "../shell/numbers";
import type { Pen } from "./lines";
import type { Zone } from "./zones";

/** The bitmaps that are kept at each number of pixels to a cell. */
const KEPT = { 4: 72, 8: 20 };
type Grain = keyof typeof KEPT;

/** The share of a cell's width that a wall has, while cells are small. */
export const DENSITY = 0.14;

export const wallWidth = (pitch: number) => Math.min(DENSITY * pitch, 0.45 * pitch ** 0.47, 5);

type Bar = (x: number, y: number, across: number, down: number) => void;

/** Each unbroken wall among the cells from `first` up to `last`, in cells. */
function eachWall(sides: Uint8Array, first: Point, last: Point, bar: Bar): void {
  const scan = (axis: 0 | 1, near: number, far: number, strides: Point) => {
    const other = axis ? 0 : 1;
    for (let line = first[other]; line <= last[other]; line++) {
      const [row, side] = line < SIDE ? [line, near] : [SIDE - 1, far];
      let start = -1;
      for (let at = first[axis]; at <= last[axis]; at++) {
        const isWall =
          at < last[axis] && !((sides[row * strides[1] + at * strides[0]] ?? 0) & side);
        if (isWall && start < 0) start = at;
        if (isWall || start < 0) continue;
        if (axis) bar(line, start, 0, at - start);
        else bar(start, line, at - start, 0);
        start = -1;
      }
    }
  };
  scan(0, OPEN.north, OPEN.south, [1, SIDE]);
  scan(1, OPEN.west, OPEN.east, [SIDE, 1]);
}

/** Every wall begins on a whole pixel of the device, so all look alike and none shimmers. */
export function drawBars(pen: Pen, zone: Zone, corner: Point, pitch: number, size: Point): void {
  const ratio = pen.canvas.width / size[0];
  const width = wallWidth(pitch);
  const cellAt = (axis: 0 | 1, pixel: number, extra: number) =>
    Math.min(SIDE, Math.max(0, Math.floor((pixel - corner[axis]) / pitch) + extra));
  const snapped = (axis: 0 | 1, cell: number) =>
    Math.round((corner[axis] + cell * pitch - width / 2) * ratio) / ratio;
  const first = [cellAt(0, 0, 0), cellAt(1, 0, 0)] as const;
  const last = [cellAt(0, size[0], 1), cellAt(1, size[1], 1)] as const;
  eachWall(zone.sides, first, last, (x, y, across, down) => {
    const [left, top] = [snapped(0, x), snapped(1, y)];
    const [right, bottom] = [snapped(0, x + across), snapped(1, y + down)];
    pen.fillRect(left, top, right - left + width, bottom - top + width);
  });
}

/** Walls are two pixels wide in a bitmap: any finer, and shrinking it would make moiré. */
export class Bitmaps {
  private readonly kept = {
    4: new Map<Zone, HTMLCanvasElement>(),
    8: new Map<Zone, HTMLCanvasElement>(),
  };
  private readonly ink: number;
  private readonly scratch = {
    4: new ImageData(4 * SIDE, 4 * SIDE),
    8: new ImageData(8 * SIDE, 8 * SIDE),
  };
  /** How many more may be made in this frame. Below zero, some had to wait. */
  allowance = 0;

  constructor(colour: string) {
    const [red = 0, green = 0, blue = 0] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
    this.ink = new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0] ?? 0;
  }

  /** The bitmap that suits a pitch, or the other one while that waits its turn. */
  get(zone: Zone, pitch: number): HTMLCanvasElement | undefined {
    const grain: Grain = pitch < 4.8 ? 4 : 8;
    const kept = this.kept[grain];
    let bitmap = kept.get(zone);
    if (!bitmap && this.allowance-- <= 0) return this.kept[grain === 4 ? 8 : 4].get(zone);
    if (!bitmap) {
      const [oldest] = kept.size < KEPT[grain] ? [] : kept;
      if (oldest) kept.delete(oldest[0]);
      bitmap = oldest?.[1] ?? html("canvas", { width: SIDE * grain, height: SIDE * grain });
      bitmap.getContext("2d")?.putImageData(this.paint(zone, grain), 0, 0);
    }
    kept.delete(zone);
    kept.set(zone, bitmap);
    return bitmap;
  }

  private paint(zone: Zone, grain: Grain): ImageData {
    const image = this.scratch[grain];
    const pixels = new Uint32Array(image.data.buffer).fill(0);
    const { width } = image;
    eachWall(zone.sides, [0, 0], [SIDE, SIDE], (x, y, across, down) => {
      const [left, right] = [Math.max(0, x * grain - 1), Math.min(width, (x + across) * grain + 1)];
      const bottom = Math.min(width, (y + down) * grain + 1);
      for (let row = Math.max(0, y * grain - 1); row < bottom; row++) {
        for (let column = left; column < right; column++) pixels[row * width + column] = this.ink;
      }
    });
    return image;
  }
}
