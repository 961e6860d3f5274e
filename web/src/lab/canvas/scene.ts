/** Shows any flat maze on a canvas, and asks for frames only while something is left to do. */

import type { Change, Picture, Scene, SceneHooks, Tap } from "../../explore/scene";
import { html } from "../../shell/dom";
import { Drags } from "../../shell/drags";
import { between, clamp, minus, type Point } from "../../shell/numbers";
import { onSettings } from "../../shell/settings";
import { isTouched } from "../../shell/steering";
import { Camera, type Position } from "../../stage/camera";
import { FrameLoop, watchSize } from "../../stage/frames";
import { readColours } from "./colours";
import { Geometry } from "./geometry";
import { Painter } from "./painter";
import { OUTSIDE } from "./patterns";
import { TileCanvas } from "./tiles";
import { Walker } from "./walker";

/** In CSS pixels: the largest that a cell is made, unless it was over half of that to begin with. */
const LARGEST_CELL = 96;
/** Up to this many cells, every frame is painted whole, however long that takes. */
const SMALL = 12_000;
/** Past this many changed cells, painting everything is quicker than finding their tiles. */
const MANY = 20_000;
/** In milliseconds: the painting that all scenes may do in a frame, and the end of a zoom. */
const BUDGET = 6;
const ZOOM_REST = 90;
/** How far a finger may miss by: in CSS pixels, and at most in cells, so that a middle is sure. */
const [FINGER_PIXELS, FINGER_CELLS] = [8, 0.25];

/** The scenes that have painting left, and share the budget. */
const busy = new Set<FlatScene>();

export class FlatScene implements Scene {
  /** Called when the view moves, unless by `setCamera` or `show`. */
  onCamera?: (position: Position) => void;
  private readonly frame = html("div");
  /** Its pixels are the device's. */
  private readonly camera = new Camera({
    fit: (size, extent) => {
      const margin = clamp(0.045 * Math.min(...size), 8 * devicePixelRatio, 40 * devicePixelRatio);
      const room = (axis: 0 | 1) => Math.max(1, size[axis] - 2 * margin) / extent[axis];
      return this.sharpen(Math.min(room(0), room(1), LARGEST_CELL * devicePixelRatio), Math.floor);
    },
    snap: (scale) => this.sharpen(scale, Math.round),
    mostZoom: (fit) => Math.max(2, (LARGEST_CELL * devicePixelRatio) / fit),
    margin: (length) => length / 2,
    inSight: 0.3,
  });
  private readonly tiles = new TileCanvas(this.camera);
  private readonly walker = new Walker();
  private readonly frames = new FrameLoop(() => {
    const isBusy = this.draw();
    if (!isBusy) busy.delete(this);
    return isBusy;
  });
  private painter?: Painter;
  private linesMayDiffer = false;
  private lastZoom = { scale: 0, time: 0 };

  constructor(host: HTMLElement, hooks: SceneHooks) {
    this.frame.style.cssText = "position:absolute;inset:0;overflow:clip;contain:strict";
    this.frame.append(this.tiles.canvas, this.walker.element);
    host.append(this.frame);
    new Drags(this.frame, {
      finger: () => (this.camera.isZoomed ? "either" : "swipe"),
      begin: () => {
        const { position } = this.camera;
        return () => {
          this.camera.position = position;
          this.moved();
        };
      },
      drag: (by) => this.pinch([0, 0], by, 1),
      pinch: (from, to, factor) => this.pinch(from, to, factor),
      swipe: (by) => hooks.swipe(by),
      tap: (at) => hooks.tap(this.tapAt(at)),
      recentre: () => this.recentre(),
    });
    watchSize(this.frame, () => this.measure());
    // The browser may take a canvas's memory back, and leave it blank.
    this.tiles.canvas.addEventListener("contextrestored", () => this.update({ paint: "all" }));
    onSettings(() => {
      this.painter?.setColours(readColours());
      this.update({ paint: "all" });
    });
  }

  get viewpoint(): number[] {
    return this.camera.viewpoint;
  }

  set viewpoint(numbers: number[]) {
    this.measure();
    this.camera.viewpoint = numbers;
  }

  show(picture: Picture): void {
    const { layout, shape } = picture.plan;
    if (!layout || !picture.templates) throw new Error(`A ${shape} maze is not flat`);
    const geometry = new Geometry(layout, picture.templates, picture.sides);
    this.painter = new Painter(picture, geometry, readColours());
    this.camera.reset(geometry.extent);
    this.tiles.clear();
    this.walker.jump(picture.walker, geometry);
    this.update();
  }

  update({ paint = [], sides = [] }: Change = {}): void {
    if (!this.painter) return;
    const { geometry, picture } = this.painter;
    for (const cells of [paint, sides]) {
      if (cells === "all" || cells.length > MANY) this.tiles.invalidateAll();
      else {
        for (let index = 0; index < cells.length; index++) {
          const [x, y] = geometry.centre(cells[index] ?? 0);
          this.tiles.invalidate([x, y, x, y], geometry.reach);
        }
      }
    }
    this.walker.head(picture.walker, geometry);
    this.linesMayDiffer = true;
    this.wake();
  }

  /** Zoom about the middle of the view. From the whole maze, that is towards the walker. */
  zoomBy(factor: number): void {
    const { camera, walker } = this;
    const isWatching = walker.isShown && camera.shows(walker.at);
    this.zoom([0, 0], [0, 0], factor);
    if (!camera.isZoomed) camera.moveTo(camera.middle);
    else if (isWatching) camera.reveal(walker.at);
    this.moved();
  }

  recentre(): void {
    this.camera.reset();
    this.moved();
  }

  setCamera({ centre, zoom }: Position): void {
    this.camera.moveTo(centre, zoom);
    this.wake();
  }

  private tapAt([x, y]: Point): Tap {
    const cell = this.cellAt([x, y]);
    if (!isTouched()) return { cell };
    const reach = Math.min(FINGER_PIXELS, (FINGER_CELLS * this.camera.scale) / devicePixelRatio);
    const beside = [reach / 2, reach]
      .flatMap((by): Point[] => [
        [x - by, y],
        [x + by, y],
        [x, y - by],
        [x, y + by],
      ])
      .map((at) => this.cellAt(at))
      .find((other) => other !== undefined && other !== cell);
    return cell === undefined ? { cell: beside } : { cell, beside };
  }

  private cellAt(at: Point): number | undefined {
    const [{ origin }, { scale }] = [this.tiles, this.camera];
    const along = (axis: 0 | 1) => (at[axis] * devicePixelRatio - origin[axis]) / scale;
    const [cell] = this.painter?.geometry.pattern.sample(along(0), along(1), 1 / scale, 1) ?? [];
    return cell === OUTSIDE ? undefined : cell;
  }

  /** Squares are a whole number of pixels wide, or their walls would beat against the screen's. */
  private sharpen(scale: number, round: (scale: number) => number): number {
    return this.painter?.geometry.isSquare && scale >= 2 ? round(scale) : scale;
  }

  private pinch(from: Point, to: Point, factor: number): void {
    const [width, height] = this.camera.size;
    const fromMiddle = ([x, y]: Point) =>
      minus([x * devicePixelRatio, y * devicePixelRatio], [width / 2, height / 2]);
    this.zoom(fromMiddle(from), fromMiddle(to), factor);
    this.moved();
  }

  /** Zooming out further than the whole maze draws it back to the middle. */
  private zoom(from: Point, to: Point, factor: number): void {
    const { camera } = this;
    const excess = Math.min(1, camera.position.zoom * factor);
    camera.pinch(from, to, factor);
    camera.moveTo(between(camera.middle, camera.position.centre, excess ** 6));
  }

  private moved(): void {
    this.wake();
    this.onCamera?.(this.camera.position);
  }

  private measure(): void {
    const { clientWidth, clientHeight } = this.frame;
    this.camera.resize([clientWidth * devicePixelRatio, clientHeight * devicePixelRatio]);
    this.tiles.invalidateAll();
    this.wake();
  }

  private wake(): void {
    busy.add(this);
    this.frames.request();
  }

  /** Draw a frame, and say whether another is needed. */
  private draw(): boolean {
    const { painter, tiles, camera, walker } = this;
    if (!painter || !Math.min(...camera.size)) return false;
    const now = performance.now();
    const isSmall = painter.picture.plan.cells <= SMALL;
    const isGliding = walker.glide(now);
    if (isGliding && camera.isZoomed) {
      camera.reveal(walker.at);
      this.onCamera?.(camera.position);
    }
    const { scale } = camera;
    walker.place(scale, tiles.origin);

    if (scale !== this.lastZoom.scale) this.lastZoom = { scale, time: now };
    if (!isSmall && now - this.lastZoom.time < ZOOM_REST && tiles.stretch()) return true;
    tiles.align(painter);
    if (this.linesMayDiffer) {
      const { reach } = painter.geometry;
      this.linesMayDiffer = !painter.followLines((box) => tiles.invalidate(box, reach));
    }
    const isPainted = tiles.paint(painter, performance.now() + BUDGET / busy.size, isSmall);
    return !isPainted || isGliding || this.linesMayDiffer;
  }
}
