/** Autopilot's rainbow, and in grey the cells that its search reached and did not use. */

import { SIDE } from "../boundary/infinite";
import { html } from "../shell/dom";
import type { Point } from "../shell/numbers";
import { type Autopilot, type Leg, pointOn } from "./autopilot";
import type { Layer, Place } from "./camera";
import { type Pen, ramp } from "./lines";

/** The steps in which the colours come round, among cells and among zones. */
const CELL_CYCLE = 900;
const ZONE_CYCLE = 90_000;
/** The pixels to a cell in a leg's bitmap, and the pitch below which that is shown. */
const GRAIN = 4;
const SMALL = 8;
/** The steps that are drawn in one colour. */
const STRETCH = 5;

const HUES = Array.from({ length: 180 }, (_, n) => `oklch(0.7 0.165 ${40 + 2 * n})`);
const hue = (turns: number) => HUES[Math.floor(turns * HUES.length) % HUES.length] ?? "";

function cornerOf({ zone, corner, pitch }: Layer, [x, y]: Place, cellsToAZone: bigint): Point {
  const pixel = (at: bigint, axis: 0 | 1) =>
    corner[axis] + (Number(at - zone[axis] * cellsToAZone) / Number(cellsToAZone)) * SIDE * pitch;
  return [pixel(x, 0), pixel(y, 1)];
}

const isSeen = ([x, y]: Point, before: number, after: number, size: Point) =>
  x > -after && y > -after && x < size[0] + before && y < size[1] + before;

export class Trail {
  private readonly bitmaps = new Map<Leg, { pen: Pen; painted: number }>();

  constructor(private readonly grey: string) {}

  /** The trail from cell to cell. */
  drawCells(pen: Pen, pilot: Autopilot, layer: Layer, size: Point): void {
    const { pitch } = layer;
    for (const leg of this.bitmaps.keys()) if (!pilot.legs.includes(leg)) this.bitmaps.delete(leg);
    let allowance = 3;
    for (const leg of pilot.legs.toReversed()) {
      const corner = cornerOf(layer, leg.zone, 1n);
      if (!isSeen(corner, pitch, (SIDE + 1) * pitch, size)) continue;
      const steps = leg === pilot.leg ? pilot.along : leg.path.length;
      if (pitch >= SMALL) {
        this.drawUnused(pen, leg, corner, pitch, size);
        drawSteps(pen, leg, [0, steps], corner, pitch, size);
      } else if (this.bitmaps.has(leg) || allowance-- > 0) {
        const bitmap = this.bitmap(leg, steps);
        if (bitmap) pen.drawImage(bitmap, ...corner, SIDE * pitch, SIDE * pitch);
      }
    }
  }

  /** The trail from zone to zone, on the layer in which a zone is a cell. */
  drawZones(pen: Pen, pilot: Autopilot, layer: Layer, size: Point): void {
    const { pitch } = layer;
    let from: Point | undefined;
    pen.lineWidth = Math.max(1.5, pitch * 0.4);
    for (const { zone, before } of pilot.zones) {
      const [x, y] = cornerOf(layer, zone, BigInt(SIDE));
      const share =
        from && before === pilot.leg?.start.before ? pilot.along / pilot.leg.path.length : 1;
      const [fromX, fromY] = from ?? [0, 0];
      const to: Point = [
        fromX + (x + pitch / 2 - fromX) * share,
        fromY + (y + pitch / 2 - fromY) * share,
      ];
      if (isSeen(to, 2 * pitch, 2 * pitch, size)) {
        pen.strokeStyle = hue(before / ZONE_CYCLE);
        pen.beginPath();
        pen.moveTo(...(from ?? to));
        pen.lineTo(...to);
        pen.stroke();
      }
      from = to;
    }
  }

  private bitmap(leg: Leg, steps: number): HTMLCanvasElement | undefined {
    const size = [SIDE * GRAIN, SIDE * GRAIN] as const;
    let kept = this.bitmaps.get(leg);
    if (!kept) {
      const pen = html("canvas", { width: size[0], height: size[1] }).getContext("2d");
      if (!pen) return undefined;
      pen.lineCap = "square";
      this.drawUnused(pen, leg, [0, 0], GRAIN, size);
      kept = { pen, painted: 0 };
      this.bitmaps.set(leg, kept);
    }
    drawSteps(kept.pen, leg, [kept.painted, Math.floor(steps)], [0, 0], GRAIN, size);
    kept.painted = Math.floor(steps);
    return kept.pen.canvas;
  }

  private drawUnused(pen: Pen, leg: Leg, [left, top]: Point, pitch: number, size: Point): void {
    const ratio = pen.canvas.width / size[0];
    const snapped = (from: number, cells: number) =>
      Math.round((from + cells * pitch) * ratio) / ratio;
    pen.fillStyle = this.grey;
    for (let row = 0; row < SIDE; row++) {
      const [y, below] = [snapped(top, row), snapped(top, row + 1)];
      if (below < 0 || y > size[1]) continue;
      for (const run of leg.unused.slice(row * SIDE, (row + 1) * SIDE).matchAll(/1+/g)) {
        const x = snapped(left, run.index);
        pen.fillRect(x, y, snapped(left, run.index + run[0].length) - x, below - y);
      }
    }
  }
}

function drawSteps(
  pen: Pen,
  leg: Leg,
  [from, to]: Point,
  corner: Point,
  pitch: number,
  size: Point,
) {
  const pixel = (steps: number): Point => {
    const [x, y] = pointOn(leg, steps);
    return [corner[0] + x * pitch, corner[1] + y * pitch];
  };
  const reach = (STRETCH + 1) * pitch;
  pen.lineWidth = pitch * (0.66 - 0.26 * ramp(pitch, GRAIN, 16));
  for (let first = from; first < to; first += STRETCH) {
    const start = pixel(first);
    if (!isSeen(start, reach, reach, size)) continue;
    pen.strokeStyle = hue((leg.start.before + first) / CELL_CYCLE);
    pen.beginPath();
    pen.moveTo(...start);
    for (let n = first + 1; n <= first + STRETCH && n < to + 1; n++) {
      pen.lineTo(...pixel(Math.min(n, to)));
    }
    pen.stroke();
  }
}
