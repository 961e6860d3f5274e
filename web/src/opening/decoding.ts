/** The browser's part in reading a picture: decoding and scaling, a strip at a time. */

import type { Scaling } from "../boundary/opening";
import { html } from "../shell/dom";
import type { Point } from "../shell/numbers";
import { breathe } from "../shell/progress";
import { fillPlanes } from "./planes";

export type Rectangle = readonly [left: number, top: number, right: number, bottom: number];

/** So many pixels are converted between two chances for the page to respond. */
const STRIP_PIXELS = 400_000;
const SAMPLE_SIDE = 96;
/** A drawing has no pixels of its own, and is given this many along its longer side. */
const VECTOR_SIDE = 2000;

export const sizeOf = ([left, top, right, bottom]: Rectangle): Point => [
  right - left,
  bottom - top,
];

/** A canvas in ordinary memory, which is quick to read. */
export function newCanvas([width, height]: Point): CanvasRenderingContext2D {
  const context = html("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  if (!context) throw new RangeError("There is no room for a canvas of that size.");
  return context;
}

/** iOS counts a canvas against its limit until it is collected, unless it is emptied. */
export function release(canvas?: HTMLCanvasElement): void {
  if (canvas) canvas.width = canvas.height = 0;
}

/** The picture as it is shown, after any turn that its EXIF asks for. */
export async function decode(file: Blob, isVector: boolean): Promise<ImageBitmap> {
  if (!isVector) return createImageBitmap(file, { colorSpaceConversion: "none" });
  // Only an image element decodes SVG. In one, it can run no script and fetch nothing.
  const src = URL.createObjectURL(new Blob([file], { type: "image/svg+xml" }));
  const image = html("img", { src });
  await image.decode().finally(() => URL.revokeObjectURL(src));
  const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
  const scale = VECTOR_SIDE / Math.max(width, height);
  const context = newCanvas([Math.ceil(width * scale), Math.ceil(height * scale)]);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return createImageBitmap(context.canvas).finally(() => release(context.canvas));
}

/** Red, green, blue and alpha of pixels picked evenly from a crop. */
export function sample(bitmap: ImageBitmap, crop: Rectangle): Uint8Array<ArrayBuffer> {
  const context = newCanvas([SAMPLE_SIDE, SAMPLE_SIDE]);
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap, crop[0], crop[1], ...sizeOf(crop), 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  return pixelsOf(context);
}

export function pixelsOf(context: CanvasRenderingContext2D): Uint8Array<ArrayBuffer> {
  const { width, height } = context.canvas;
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}

/**
 * The working copy of a crop. Some browsers skip pixels when they shrink by more than half, and so
 * break thin walls. So a large picture is first halved as often as it needs.
 */
export async function scaled(
  bitmap: ImageBitmap,
  crop: Rectangle,
  { size, paper }: Scaling,
  signal?: AbortSignal,
): Promise<CanvasRenderingContext2D> {
  const [width, height] = sizeOf(crop);
  const target = newCanvas(size);
  target.fillStyle = paper;
  target.fillRect(0, 0, ...size);
  const halvings = Math.max(0, Math.ceil(Math.log2(width / size[0])) - 1);
  const steps = Array.from({ length: halvings }, (_, n) => 2 ** (halvings - n));
  const rows = Math.ceil(STRIP_PIXELS / (size[0] * 2 ** halvings));
  const strips = steps.map((times) => newCanvas([size[0] * times, rows * times]));
  for (let top = 0; top < size[1]; top += rows) {
    const count = Math.min(rows, size[1] - top);
    const rise = height / size[1];
    let source: CanvasImageSource = bitmap;
    let part: Rectangle = [crop[0], crop[1] + top * rise, width, count * rise];
    for (const strip of strips) {
      const whole: Rectangle = [0, 0, strip.canvas.width, (count * strip.canvas.height) / rows];
      strip.clearRect(...whole);
      strip.drawImage(source, ...part, ...whole);
      [source, part] = [strip.canvas, whole];
    }
    target.drawImage(source, ...part, 0, top, size[0], count);
    // Reading a pixel makes the canvas do now what it would save up for one long pause.
    target.getImageData(0, top, 1, 1);
    await breathe();
    signal?.throwIfAborted();
  }
  for (const strip of strips) release(strip.canvas);
  return target;
}

/** A crop at its own size, as the exact reader takes it. */
export async function planesOf(
  bitmap: ImageBitmap,
  crop: Rectangle,
  signal?: AbortSignal,
): Promise<Uint8Array<ArrayBuffer>> {
  const [width, height] = sizeOf(crop);
  const rows = Math.min(Math.ceil(STRIP_PIXELS / width), height, 4096);
  const planes = new Uint8Array(3 * width * height);
  const context = newCanvas([width, rows]);
  for (let top = 0; top < height; top += rows) {
    context.clearRect(0, 0, width, rows);
    context.drawImage(bitmap, -crop[0], -crop[1] - top);
    const { data } = context.getImageData(0, 0, width, Math.min(rows, height - top));
    fillPlanes(planes, data, top * width);
    await breathe();
    signal?.throwIfAborted();
  }
  release(context.canvas);
  return planes;
}
