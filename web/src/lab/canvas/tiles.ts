/**
 * The canvas: a grid of tiles a little larger than the view. Panning only slides it, until it is
 * a whole tile out; then its contents are copied back by a tile, and the bare edge is painted.
 */

import { html } from "../../shell/dom";
import type { Point } from "../../shell/numbers";
import type { Camera } from "../../stage/camera";
import { type Painter, TILE, type Tile } from "./painter";
import type { Box } from "./patterns";

/** Pixels beyond a cell's own that a change to it may touch, or the marks beyond the maze's. */
const SPILL = 8;

interface Slot extends Tile {
  isStale: boolean;
  /** Whether nothing of it is on the canvas, not even a stretched or outdated picture. */
  isBare: boolean;
  /** Which round of painting last reached it. */
  round: number;
}

export class TileCanvas {
  readonly canvas = html("canvas", { "aria-hidden": "true" });
  private readonly context: CanvasRenderingContext2D;
  private slots: Slot[] = [];
  private columns = 0;
  private rows = 0;
  /** The scale that it is painted at, and the maze's pixel that is at its top left. */
  private scale = 0;
  private corner: Point = [0, 0];
  private round = 0;

  constructor(private readonly camera: Camera) {
    const context = this.canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("This browser cannot draw on a canvas");
    this.context = context;
    this.canvas.style.cssText =
      "position:absolute;left:0;top:0;max-width:none;transform-origin:0 0;" +
      "will-change:transform;image-rendering:pixelated;visibility:hidden";
  }

  /** Where the maze's top left corner is in the view, on a whole pixel. */
  get origin(): Point {
    const [[x, y], { size }] = [this.camera.toScreen([0, 0]), this.camera];
    return [Math.round(size[0] / 2 + x), Math.round(size[1] / 2 + y)];
  }

  /** Forget all that is painted. */
  clear(): void {
    this.scale = 0;
    this.slots = [];
  }

  invalidateAll(): void {
    for (const slot of this.slots) slot.isStale = true;
  }

  /** Have the tiles painted again that lie within `reach` of a box. Both are in cells. */
  invalidate(box: Box, reach: number): void {
    const { scale, corner, columns, rows } = this;
    const spill = reach * scale * 1.1 + SPILL;
    const left = Math.max(0, Math.floor((box[0] * scale - spill - corner[0]) / TILE));
    const top = Math.max(0, Math.floor((box[1] * scale - spill - corner[1]) / TILE));
    const right = Math.min(columns - 1, (box[2] * scale + spill - corner[0]) / TILE);
    const bottom = Math.min(rows - 1, (box[3] * scale + spill - corner[1]) / TILE);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const slot = this.slots[y * columns + x];
        if (slot) slot.isStale = true;
      }
    }
  }

  /** Follow a zoom by stretching alone, if the canvas still fills the view and is not too coarse. */
  stretch(): boolean {
    const { camera, canvas } = this;
    const ratio = camera.scale / this.scale;
    const [x, y] = this.position(ratio);
    const isFull =
      Math.max(x, y) <= 0 &&
      x + canvas.width * ratio >= camera.size[0] &&
      y + canvas.height * ratio >= camera.size[1];
    if (ratio === 1 || ratio > 2 || !isFull) return false;
    this.place(ratio);
    return true;
  }

  /** Lay the canvas under the view at the view's scale, and keep what can be kept of it. */
  align(painter: Painter): void {
    const { origin, camera } = this;
    const { scale } = camera;
    this.resize();
    const first = (at: number) => (Math.floor(-at / TILE) - 1) * TILE;
    const corner: Point = [first(origin[0]), first(origin[1])];
    if (scale !== this.scale || corner[0] !== this.corner[0] || corner[1] !== this.corner[1]) {
      painter.setScale(scale);
      this.move(scale, corner, painter.paper);
    }
    this.place(1);
  }

  /**
   * Paint stale tiles until `deadline`, and with `isWhole` all that are in view whatever the
   * time. Those that have waited longest go first. Says whether none is left.
   */
  paint(painter: Painter, deadline: number, isWhole: boolean): boolean {
    const { context, corner, origin } = this;
    const { size } = this.camera;
    const [width, height] = painter.geometry.extent;
    const spill = SPILL * devicePixelRatio;
    const offset = ({ left, top }: Tile): Point => [
      Math.abs(left + origin[0] + (TILE - size[0]) / 2),
      Math.abs(top + origin[1] + (TILE - size[1]) / 2),
    ];
    const queue = this.slots
      .filter((slot) => slot.isStale)
      .map((slot) => {
        const [x, y] = offset(slot);
        const isHidden = 2 * x >= size[0] + TILE || 2 * y >= size[1] + TILE;
        return { slot, isHidden, distance: Math.hypot(x, y) };
      })
      .sort(
        (a, b) =>
          +a.isHidden - +b.isHidden || a.slot.round - b.slot.round || a.distance - b.distance,
      );
    this.round++;
    context.fillStyle = painter.paper;
    for (const [place, { slot, isHidden }] of queue.entries()) {
      const [x, y] = [slot.left - corner[0], slot.top - corner[1]];
      const isBlank =
        Math.min(slot.left, slot.top) + TILE < -spill ||
        slot.left > width * this.scale + spill ||
        slot.top > height * this.scale + spill;
      if (isBlank) context.fillRect(x, y, TILE, TILE);
      else if (!place || (isWhole && !isHidden) || performance.now() < deadline) {
        context.drawImage(painter.paint(slot), x, y);
      } else {
        if (slot.isBare && !isHidden) context.drawImage(painter.preview(slot), x, y, TILE, TILE);
        slot.isBare &&= isHidden;
        continue;
      }
      slot.isStale = slot.isBare = false;
      slot.round = this.round;
    }
    return !queue.some(({ slot }) => slot.isStale);
  }

  private resize(): void {
    const { canvas, camera } = this;
    const [columns = 0, rows = 0] = camera.size.map((length) => Math.ceil(length / TILE) + 3);
    if (columns === this.columns && rows === this.rows) return;
    [this.columns, this.rows] = [columns, rows];
    [canvas.width, canvas.height] = [columns * TILE, rows * TILE];
    canvas.style.width = `${canvas.width}px`;
    canvas.style.height = `${canvas.height}px`;
    canvas.style.visibility = "";
    this.clear();
  }

  private move(scale: number, corner: Point, paper: string): void {
    const { canvas, context, columns, rows } = this;
    const ratio = this.scale && scale / this.scale;
    const [x, y] = [this.corner[0] * ratio - corner[0], this.corner[1] * ratio - corner[1]];
    const [width, height] = [canvas.width * ratio, canvas.height * ratio];
    // Smoothing a whole canvas takes longer than a frame without a graphics card.
    context.imageSmoothingEnabled = false;
    if (ratio) context.drawImage(canvas, x, y, width, height);

    const old = this.slots;
    const oldSlot = (left: number, top: number) => {
      const [across, down] = [(left - x) / ratio / TILE, (top - y) / ratio / TILE];
      if (!ratio || across < 0 || across >= columns) return undefined;
      return old[Math.floor(down) * columns + Math.floor(across)];
    };
    context.fillStyle = paper;
    this.slots = Array.from({ length: columns * rows }, (_, index) => {
      const [left, top] = [(index % columns) * TILE, Math.floor(index / columns) * TILE];
      const [first, last] = [oldSlot(left, top), oldSlot(left + TILE - 1, top + TILE - 1)];
      if (first && ratio === 1) return first;
      const isBare = first?.isBare !== false || last?.isBare !== false;
      if (isBare) context.fillRect(left, top, TILE, TILE);
      return { left: corner[0] + left, top: corner[1] + top, isStale: true, isBare, round: 0 };
    });
    this.scale = scale;
    this.corner = corner;
  }

  private position(ratio: number): Point {
    const { origin } = this;
    return [origin[0] + this.corner[0] * ratio, origin[1] + this.corner[1] * ratio];
  }

  private place(ratio: number): void {
    const [x, y] = this.position(ratio);
    const shrink = `scale(${1 / devicePixelRatio})`;
    this.canvas.style.transform = `${shrink} translate(${x}px,${y}px) scale(${ratio})`;
  }
}
