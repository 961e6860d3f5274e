/** Shows any flat maze on a canvas, and asks for frames only while something is left to do. */

import type { Change, Picture, Scene, SceneHooks } from "../../explore/scene";
import { html } from "../../shell/dom";
import { Drags } from "../../shell/drags";
import type { Point } from "../../shell/numbers";
import { onSettings } from "../../shell/settings";
import { type Camera, View } from "./camera";
import type { Geometry } from "./geometry";
import { LatticeGeometry } from "./lattice";
import { Painter } from "./painter";
import { readPalette } from "./palette";
import { RingGeometry } from "./rings";
import { Sheet } from "./sheet";
import { Walker } from "./walker";

export type { Camera };

/** Up to this many cells, every frame is painted whole, however long that takes. */
const SMALL = 12_000;
/** Past this many changed cells, painting everything is quicker than finding their tiles. */
const MANY = 20_000;
/** In milliseconds: the painting that all scenes may do in a frame, and the end of a zoom. */
const BUDGET = 6;
const ZOOM_REST = 90;

/** The scenes that have painting left, and share the budget. */
const busy = new Set<FlatScene>();

export class FlatScene implements Scene {
  /** Called when the view moves, unless by `setCamera` or `show`. */
  onCamera?: (camera: Camera) => void;
  private readonly frame = html("div");
  private readonly view = new View();
  private readonly sheet = new Sheet(this.view);
  private readonly walker = new Walker();
  private readonly observer = new ResizeObserver(() => this.measure());
  private readonly lifetime = new AbortController();
  private painter?: Painter;
  private request = 0;
  private linesMayDiffer = false;
  private lastZoom = { scale: 0, time: 0 };

  constructor(host: HTMLElement, hooks: SceneHooks) {
    this.frame.style.cssText = "position:absolute;inset:0;overflow:clip;contain:strict";
    this.frame.append(this.sheet.canvas, this.walker.element);
    host.append(this.frame);
    new Drags(this.frame, {
      finger: () => (this.view.isZoomed ? "either" : "swipe"),
      begin: () => {
        const { camera } = this.view;
        return () => {
          this.view.set(camera);
          this.moved();
        };
      },
      drag: (by) => this.pinch([0, 0], by, 1),
      pinch: (from, to, factor) => this.pinch(from, to, factor),
      swipe: (by) => hooks.swipe(by),
      recentre: () => this.recentre(),
    });
    this.observer.observe(this.frame);
    this.watchPixelRatio();
    // The browser may take a canvas's memory back, and leave it blank.
    this.sheet.canvas.addEventListener("contextrestored", () => this.update({ paint: "all" }));
    onSettings(() => {
      this.painter?.setPalette(readPalette());
      this.update({ paint: "all" });
    });
  }

  get camera(): Camera {
    return this.view.camera;
  }

  show(picture: Picture): void {
    if (this.lifetime.signal.aborted) return;
    const geometry = geometryOf(picture);
    this.painter = new Painter(picture, geometry, readPalette());
    this.view.reset(geometry);
    this.sheet.clear();
    this.walker.jump(picture.walker, geometry);
    this.update();
  }

  update({ paint = [], sides = [] }: Change = {}): void {
    if (!this.painter) return;
    const { geometry, picture } = this.painter;
    for (const cells of [paint, sides]) {
      if (cells === "all" || cells.length > MANY) this.sheet.spoilAll();
      else {
        for (let index = 0; index < cells.length; index++) {
          const [x, y] = geometry.centre(cells[index] ?? 0);
          this.sheet.spoil([x, y, x, y], geometry.reach);
        }
      }
    }
    this.walker.head(picture.walker, geometry);
    this.linesMayDiffer = true;
    this.wake();
  }

  /** Zoom about the middle of the view. From the whole maze, that is towards the walker. */
  zoomBy(factor: number): void {
    const { view, walker } = this;
    const middle: Point = [view.size[0] / 2, view.size[1] / 2];
    const isWatching = walker.isShown && view.shows(walker.at);
    view.pinch(middle, middle, factor);
    if (!view.isZoomed) view.set({ zoom: view.camera.zoom, centre: view.middle });
    else if (isWatching) view.reveal(walker.at);
    this.moved();
  }

  recentre(): void {
    this.view.reset();
    this.moved();
  }

  setCamera(camera: Camera): void {
    this.view.set(camera);
    this.wake();
  }

  dispose(): void {
    this.lifetime.abort();
    this.observer.disconnect();
    this.frame.remove();
    this.painter = undefined;
    this.sheet.clear();
    this.sheet.canvas.width = 0;
  }

  private pinch(from: Point, to: Point, factor: number): void {
    const fine = ([x, y]: Point): Point => [x * devicePixelRatio, y * devicePixelRatio];
    this.view.pinch(fine(from), fine(to), factor);
    this.moved();
  }

  private moved(): void {
    this.wake();
    this.onCamera?.(this.camera);
  }

  private measure(): void {
    const { clientWidth, clientHeight } = this.frame;
    this.view.size = [clientWidth * devicePixelRatio, clientHeight * devicePixelRatio];
    this.wake();
  }

  private watchPixelRatio(): void {
    const changed = () => {
      this.sheet.spoilAll();
      this.measure();
      this.watchPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true, signal: this.lifetime.signal });
  }

  private wake(): void {
    if (this.request) return;
    busy.add(this);
    this.request = requestAnimationFrame(() => {
      this.request = 0;
      if (!this.draw()) this.wake();
      if (!this.request) busy.delete(this);
    });
  }

  /** Draw a frame, and say whether it is the last that is needed. */
  private draw(): boolean {
    const { painter, sheet, view, walker } = this;
    if (!painter || !Math.min(...view.size)) return true;
    const now = performance.now();
    const isSmall = painter.picture.plan.cells <= SMALL;
    const isGliding = walker.glide(now);
    if (isGliding && view.isZoomed && view.reveal(walker.at)) this.onCamera?.(this.camera);
    walker.place(view);

    if (view.scale !== this.lastZoom.scale) this.lastZoom = { scale: view.scale, time: now };
    if (!isSmall && now - this.lastZoom.time < ZOOM_REST && sheet.stretch()) return false;
    sheet.align(painter);
    if (this.linesMayDiffer) {
      this.linesMayDiffer = !painter.followLines((box) => sheet.spoil(box, painter.geometry.reach));
    }
    const isPainted = sheet.paint(painter, performance.now() + BUDGET / busy.size, isSmall);
    return isPainted && !isGliding && !this.linesMayDiffer;
  }
}

function geometryOf(picture: Picture): Geometry {
  const { layout, extent, shape } = picture.plan;
  if (!layout || !extent) throw new Error(`A ${shape} maze is not flat`);
  if (layout.kind === "rings") return new RingGeometry(layout, extent);
  return new LatticeGeometry(layout, extent, (cell) => picture.sides[cell] ?? 0);
}
