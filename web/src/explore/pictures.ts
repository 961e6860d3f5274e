/** The browser's part in saving a picture: its canvas encodes it. */

import { html } from "../shell/dom";
import { breathe } from "../shell/progress";

function paint(context: CanvasRenderingContext2D, element: SVGGraphicsElement): void {
  const get = (name: string) => element.getAttribute(name) ?? "";
  const oneOf = <Value extends string>(name: string, ...values: [Value, ...Value[]]) =>
    values.find((value) => value === get(name)) ?? values[0];
  const group = element.parentNode;
  const transform = group instanceof SVGGraphicsElement && group.transform.baseVal.consolidate();
  context.setTransform(transform ? transform.matrix : new DOMMatrix());
  if (get("fill") !== "none") context.fillStyle = get("fill");
  if (element.tagName === "text") {
    context.font = `${get("font-weight")} ${get("font-size")}px ${get("font-family")}`;
    context.textAlign =
      get("text-anchor") === "middle" ? "center" : oneOf("text-anchor", "start", "end");
    context.fillText(element.textContent, Number(get("x")), Number(get("y")));
  } else if (get("stroke")) {
    context.strokeStyle = get("stroke");
    context.lineWidth = Number(get("stroke-width"));
    context.lineCap = oneOf("stroke-linecap", "butt", "round", "square");
    context.lineJoin = oneOf("stroke-linejoin", "miter", "round", "bevel");
    context.stroke(new Path2D(get("d")));
  } else {
    context.fill(new Path2D(get("d")));
  }
}

/** One of our own SVG pictures as a PNG. */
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
