/** The photo with the walls over it, and the camera that looks at them. */

import { OVERLAY_FLOOR, OVERLAY_WALL, type Stroke } from "../boundary/opening";
import { between, clamp, type Point } from "../shell/numbers";
import { isCalm, onSettings } from "../shell/settings";
import { Camera } from "../stage/camera";
import { FrameLoop, watchSize } from "../stage/frames";
import { css, faded, type Palette, readPalette } from "../stage/palette";
import { newCanvas, type Rectangle, release, sizeOf } from "./decoding";
import type { Copy, Picture } from "./picture";

/** Pixels kept clear round the picture, so that a handle on its edge can be reached. */
const MARGIN = 22;
const GLIDE_TIME = 450;
const MOST_ZOOM = 24;
/** How much of the photo the paper hides: enough to calm it, and not the walls that were missed. */
const VEIL = { floor: 0.74, outside: 0.35, outsideInDark: 0.62, cropped: 0.8 };

export class PhotoCanvas {
  readonly camera = new Camera({
    fit: (size, extent) =>
      Math.max(1e-3, Math.min(...size.map((side, n) => (side - 2 * MARGIN) / (extent[n] ?? 1)))),
    mostZoom: () => MOST_ZOOM,
    margin: (length, zoom) => (zoom > 1 ? length / 3 : MARGIN),
    inSight: 0.42,
  });
  /** The crop to show, which may be ahead of the one that has been read. */
  crop?: Rectangle;
  /** Strokes that the overlay does not show yet. */
  wet: Stroke[] = [];
  private picture?: Picture;
  private overlay?: { parts: Uint8Array; copy: Copy; size: Point; canvas?: HTMLCanvasElement };
  private palette?: Palette;
  private glide?: (now: number) => boolean;
  /** What was last framed, until the player moves the view. */
  private framed?: Rectangle;
  private readonly frames = new FrameLoop((now) => this.paint(now));

  constructor(
    private readonly element: HTMLCanvasElement,
    private readonly onPaint: () => void,
  ) {
    watchSize(element, () => {
      if (!element.clientWidth) return;
      this.camera.resize([element.clientWidth, element.clientHeight]);
      if (this.framed) this.frame(this.framed, this.glide !== undefined);
      this.frames.drawNow();
    });
    onSettings(() => {
      this.palette = undefined;
      this.setOverlay(this.overlay?.parts, this.overlay?.copy);
    });
  }

  /** Show a picture whole, or let go of the last one. */
  show(picture?: Picture): void {
    this.picture = picture;
    [this.crop, this.glide, this.framed, this.wet] = [undefined, undefined, undefined, []];
    this.setOverlay();
    if (picture?.whole) this.camera.reset(sizeOf(picture.whole.crop));
    else release(this.element);
  }

  setOverlay(parts?: Uint8Array, copy?: Copy): void {
    release(this.overlay?.canvas);
    const size: Point = [copy?.canvas.width ?? 0, copy?.canvas.height ?? 0];
    this.overlay = parts && copy && size[0] ? { parts, copy, size } : undefined;
    this.repaint();
  }

  repaint(): void {
    this.frames.request();
  }

  /** From a point of the window to the nearest place in the picture. */
  toPicture([x, y]: Point): Point {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return this.confined(this.camera.fromScreen([x - left - width / 2, y - top - height / 2]));
  }

  confined([x, y]: Point): Point {
    const [width, height] = this.camera.extent;
    return [clamp(x, 0, width), clamp(y, 0, height)];
  }

  /** Bring what lies at one point of the window to another, magnified by `factor`. */
  pinch(from: Point, to: Point, factor = 1): void {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const local = ([x, y]: Point): Point => [x - left - width / 2, y - top - height / 2];
    this.move(() => this.camera.pinch(local(from), local(to), factor));
  }

  /** Move the camera on the player's behalf. */
  move(change: (camera: Camera) => void): void {
    this.glide = this.framed = undefined;
    change(this.camera);
    this.repaint();
  }

  /** Fill the view with a part of the picture. */
  frame(box: Rectangle, glides = true): void {
    const { camera } = this;
    const [width, height] = sizeOf(box);
    const room = (side: number) => side - 2 * MARGIN;
    const scale = Math.min(room(camera.size[0]) / width, room(camera.size[1]) / height);
    const zoom = clamp(scale / camera.fit, 1, MOST_ZOOM);
    const centre = camera.confine([box[0] + width / 2, box[1] + height / 2], zoom);
    const [from, began] = [camera.position, performance.now()];
    this.framed = box;
    this.glide = (now) => {
      const share = glides && !isCalm() ? clamp((now - began) / GLIDE_TIME, 0, 1) : 1;
      const eased = 1 - (1 - share) ** 3;
      camera.position = {
        centre: between(from.centre, centre, eased),
        zoom: 1 / (1 / from.zoom + (1 / zoom - 1 / from.zoom) * eased),
      };
      return share < 1;
    };
    this.repaint();
  }

  private paint(now: number): boolean {
    const { element, camera, picture, overlay } = this;
    const context = element.getContext("2d");
    if (!picture?.whole || !context) return false;
    if (!this.glide?.(now)) this.glide = undefined;
    const [width = 0, height = 0] = camera.size.map((side) => Math.round(side * devicePixelRatio));
    if (element.width !== width || element.height !== height)
      Object.assign(element, { width, height });
    this.palette ??= readPalette();
    const { paper, ink } = this.palette;
    const unit = camera.scale * devicePixelRatio;
    const [x, y] = camera.position.centre;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.setTransform(unit, 0, 0, unit, width / 2 - x * unit, height / 2 - y * unit);
    context.imageSmoothingQuality = "medium";
    const area = (box: Rectangle) => [box[0], box[1], ...sizeOf(box)] as const;
    context.save();
    context.beginPath();
    context.roundRect(...area(picture.whole.crop), 10 / camera.scale);
    context.clip();
    for (const copy of new Set([picture.whole, picture.part])) {
      if (copy) context.drawImage(copy.canvas, ...area(copy.crop));
    }
    if (overlay) {
      overlay.canvas ??= painted(overlay.parts, overlay.size, this.palette);
      context.drawImage(overlay.canvas, ...area(overlay.copy.crop));
    }
    context.lineCap = context.lineJoin = "round";
    for (const { points, radius, wall } of this.wet) {
      context.beginPath();
      for (const point of [...points.slice(0, 1), ...points]) context.lineTo(...point);
      [context.strokeStyle, context.lineWidth] = [css(wall ? ink : paper), 2 * radius];
      context.stroke();
    }
    if (this.crop) {
      context.beginPath();
      for (const box of [picture.whole.crop, this.crop]) context.rect(...area(box));
      context.fillStyle = css(faded(paper, VEIL.cropped));
      context.fill("evenodd");
    }
    context.restore();
    this.onPaint();
    return this.glide !== undefined;
  }
}

function painted(parts: Uint8Array, size: Point, { paper, ink }: Palette): HTMLCanvasElement {
  const colours = new Uint8ClampedArray(12);
  colours.set(faded(paper, paper[1] < ink[1] ? VEIL.outsideInDark : VEIL.outside));
  colours.set(faded(paper, VEIL.floor), 4 * OVERLAY_FLOOR);
  colours.set(ink, 4 * OVERLAY_WALL);
  const image = new ImageData(...size);
  const [table, pixels] = [new Uint32Array(colours.buffer), new Uint32Array(image.data.buffer)];
  for (let n = 0; n < pixels.length; n++) pixels[n] = table[parts[n] ?? 0] ?? 0;
  const context = newCanvas(size);
  context.putImageData(image, 0, 0);
  return context.canvas;
}
