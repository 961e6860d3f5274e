/** The browser's part in picture files: its canvas decodes and encodes them. */

import { html } from "../shell/dom";

/** So many pixels are converted between two chances for the page to respond. */
const STRIP_PIXELS = 400_000;

const breathe = () => new Promise((resolve) => setTimeout(resolve));

export interface Planes {
  width: number;
  height: number;
  /** Grey, alpha and tint, one after another, as `mazeology.formats.pixels.Pixels` defines them. */
  attachment: Uint8Array;
}

export async function decode(file: Blob): Promise<Planes> {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const [area, rows] = [width * height, Math.ceil(STRIP_PIXELS / width)];
  const planes = new Uint8Array(3 * area);
  const canvas = html("canvas", { width, height: Math.min(rows, height, 4096) });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new RangeError("No canvas is that wide.");
  for (let top = 0; top < height; top += canvas.height) {
    context.clearRect(0, 0, width, canvas.height);
    context.drawImage(bitmap, 0, -top);
    const { data } = context.getImageData(0, 0, width, Math.min(canvas.height, height - top));
    for (let n = 0, at = top * width; n < data.length; n += 4, at++) {
      const [red, green, blue] = [data[n] ?? 0, data[n + 1] ?? 0, data[n + 2] ?? 0];
      const grey = (77 * red + 150 * green + 29 * blue + 128) >> 8;
      planes[at] = grey;
      planes[area + at] = data[n + 3] ?? 0;
      planes[2 * area + at] = (((blue - grey + 272) >> 5) << 4) | ((red - grey + 272) >> 5);
    }
    await breathe();
  }
  bitmap.close();
  return { width, height, attachment: planes };
}

function paint(context: CanvasRenderingContext2D, element: SVGGraphicsElement): void {
  const get = (name: string) => element.getAttribute(name) ?? "";
  const group = element.parentNode as SVGGraphicsElement;
  context.setTransform(group.transform.baseVal.consolidate()?.matrix ?? new DOMMatrix());
  if (get("fill") !== "none") context.fillStyle = get("fill");
  if (element.tagName === "text") {
    context.font = `${get("font-weight")} ${get("font-size")}px ${get("font-family")}`;
    context.textAlign = get("text-anchor").replace("middle", "center") as CanvasTextAlign;
    context.fillText(element.textContent, Number(get("x")), Number(get("y")));
  } else if (get("stroke")) {
    context.strokeStyle = get("stroke");
    context.lineWidth = Number(get("stroke-width"));
    context.lineCap = get("stroke-linecap") as CanvasLineCap;
    context.lineJoin = get("stroke-linejoin") as CanvasLineJoin;
    context.stroke(new Path2D(get("d")));
  } else {
    context.fill(new Path2D(get("d")));
  }
}

/** One of our own SVG pictures as a PNG. The page's policy lets no image be loaded from memory. */
export async function encode(picture: string): Promise<Blob | null> {
  const root = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  const [width, height] = ["width", "height"].map((name) => Number(root.getAttribute(name)));
  const canvas = html("canvas", { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return null;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const element of root.querySelectorAll<SVGGraphicsElement>("path, text")) {
    paint(context, element);
    await breathe();
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}
