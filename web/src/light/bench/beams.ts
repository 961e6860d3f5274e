/**
 * Paints ribbons of light, adding them together. Their glow is painted on a canvas so small that
 * stretching it over the bench blurs it, which costs far less than a filter where there is no GPU.
 * Even so, it doubles the cost of a frame there, so the glow waits while a piece is in the hand.
 */

import { HEIGHT, WIDTH } from "../../boundary/light";
import { html } from "../../shell/dom";
import { between, clamp, type Point } from "../../shell/numbers";
import type { Band } from "./demands";
import { NARROW, type Ribbon, type Segment } from "./ribbons";

/** They add up to white. */
const TINTS: Record<Band, number[]> = {
  red: [255, 40, 32],
  green: [22, 218, 54],
  blue: [62, 82, 255],
};
const MOST_PIXELS_ACROSS = 1500;
/** A line no wider than a pixel takes the rasteriser's fast path. */
const HAIRLINE = WIDTH / MOST_PIXELS_ACROSS;
const SHARP_FOCUS = 1;
const ROOT = 0.65;
/** A difference in opacity. */
const UNNOTICED = 0.05;
const GLOW_SCALE = 1 / 10;
/** The width of each coat of glow, and its strength. */
const GLOWS = [
  [48, 0.04],
  [22, 0.1],
] as const;

type Pen = CanvasRenderingContext2D;

const mixes = new Map<string, { colour: string; excess: number }>();

/** The sum may pass 255, so the excess goes into the opacity, which adds up in the same way. */
function mixOf(bands: Band[]): { colour: string; excess: number } {
  const known = mixes.get(String(bands));
  if (known) return known;
  const sum = [0, 1, 2].map((n) => bands.reduce((all, band) => all + (TINTS[band][n] ?? 0), 0));
  const excess = Math.max(255, ...sum) / 255;
  const mix = { colour: sum.map((part) => Math.round(part / excess)).join(), excess };
  mixes.set(String(bands), mix);
  return mix;
}

function tint(bands: Band[], strength: number): string {
  const { colour, excess } = mixOf(bands);
  return `rgba(${colour},${Math.min(1, strength * excess).toFixed(3)})`;
}

/** How far along a ribbon its edges cross, if they do. */
function focusOf({ spread: [from, to] }: Ribbon): number | undefined {
  return from * to < 0 && Math.abs(from - to) > 0.3 ? from / (from - to) : undefined;
}

/** How far to one side of a point a ray passes. */
function missOf({ from, way }: Segment, [x, y]: Point): number {
  return Math.abs((x - from[0]) * way[1] - (y - from[1]) * way[0]);
}

function trace(pen: Pen, points: Point[]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

function spot(pen: Pen, [x, y]: Point, radius: number, bands: Band[], strength: number): void {
  const fade = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const share of [0, 0.2, 0.45, 0.7, 1]) {
    fade.addColorStop(share, tint(bands, strength * (1 - share) ** 3));
  }
  pen.fillStyle = fade;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

export class Beams {
  readonly glow = html("canvas", {
    class: "glow",
    width: WIDTH * GLOW_SCALE,
    height: HEIGHT * GLOW_SCALE,
  });
  readonly sharp = html("canvas", { class: "beams" });
  private glowing: Ribbon[] | undefined;

  resize(pixelsAcross: number): void {
    this.sharp.width = clamp(Math.round(pixelsAcross), 3, MOST_PIXELS_ACROSS);
    this.sharp.height = Math.round((this.sharp.width * HEIGHT) / WIDTH);
  }

  /** High contrast has stronger light. */
  paint(ribbons: Ribbon[], isStrong: boolean): void {
    const pen = cleanPen(this.sharp);
    if (pen) for (const ribbon of ribbons) paintRibbon(pen, ribbon, isStrong ? 0.9 : 0.64);
  }

  /** Paint the glow round these ribbons, or without any, hide it. */
  shine(ribbons: Ribbon[] | undefined): void {
    if (ribbons === this.glowing) return;
    this.glowing = ribbons;
    this.glow.toggleAttribute("data-off", !ribbons);
    const pen = ribbons && cleanPen(this.glow);
    if (!pen) return;
    pen.lineJoin = "bevel";
    for (const ribbon of ribbons) paintGlow(pen, ribbon);
  }
}

function cleanPen(canvas: HTMLCanvasElement): Pen | null {
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  pen.setTransform(canvas.width / WIDTH, 0, 0, canvas.height / HEIGHT, 0, 0);
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  pen.globalCompositeOperation = "lighter";
  return pen;
}

/**
 * Light is as dense as its ribbon is narrow, and a root brings that within a screen's range. Without
 * a GPU, a gradient of two stops is filled in half the time, so it is used where it looks the same.
 */
function fillOf(pen: Pen, ribbon: Ribbon, strength: number): string | CanvasGradient {
  const { bands, brightness, spread, from, to } = ribbon;
  const { colour, excess } = mixOf(bands);
  const power = strength * brightness * excess;
  const widthAt = (share: number) => Math.abs(spread[0] + share * (spread[1] - spread[0]));
  const opacityAt = (share: number) => Math.min(1, power / Math.max(0.05, widthAt(share)) ** ROOT);
  const tintAt = (share: number) => `rgba(${colour},${opacityAt(share).toFixed(3)})`;
  const focus = focusOf(ribbon);
  // The ramp runs from the wider end, as far as the light goes on brightening.
  const wide = widthAt(0) > widthAt(1) ? 0 : 1;
  const toFull = (widthAt(wide) - power ** (1 / ROOT)) / Math.abs(spread[1] - spread[0]);
  const narrow = Math.abs(wide - clamp(toFull || 0, 0.01, 1));
  const rampAt = (share: number) =>
    opacityAt(wide) +
    (opacityAt(narrow) - opacityAt(wide)) * Math.min(1, (share - wide) / (narrow - wide));
  const shares = [0, 0.2, 0.5, 0.8, 1, focus ?? 1];
  const follows = (guess: (share: number) => number) =>
    shares.every((share) => Math.abs(guess(share) - opacityAt(share)) < UNNOTICED);
  if (follows(() => opacityAt(0.5))) return tintAt(0.5);
  if (follows(rampAt)) {
    const ramp = pen.createLinearGradient(...between(from, to, wide), ...between(from, to, narrow));
    ramp.addColorStop(0, tintAt(wide));
    ramp.addColorStop(1, tintAt(narrow));
    return ramp;
  }
  const fade = pen.createLinearGradient(...from, ...to);
  for (const share of shares) fade.addColorStop(share, tintAt(share));
  return fade;
}

function paintRibbon(pen: Pen, ribbon: Ribbon, strength: number): void {
  const { bands, brightness, spread, from, to } = ribbon;
  const focus = focusOf(ribbon);
  const isParallel = Math.abs(spread[0] - spread[1]) < 0.15;
  pen.fillStyle = fillOf(pen, ribbon, strength);
  trace(pen, ribbon.outline);
  pen.fill();
  const breadth = ribbon.width * Math.abs(spread[0]);
  if (isParallel && breadth < NARROW) {
    // A bright core makes a narrow beam look like light, and not like tape.
    pen.lineWidth = 0.4 * breadth;
    pen.strokeStyle = tint(bands, 0.3 * brightness);
    trace(pen, [from, to]);
    pen.stroke();
  }
  if (focus === undefined) return;
  const centre = between(from, to, focus);
  spot(pen, centre, 16, bands, 1);
  // A wide lens has no one focus, and only its rays show where the light really goes.
  if (ribbon.rays.every((ray) => missOf(ray, centre) < SHARP_FOCUS)) return;
  pen.lineWidth = HAIRLINE;
  pen.strokeStyle = tint(bands, (0.4 * brightness) / bands.length);
  for (const ray of ribbon.rays) {
    trace(pen, [ray.from, ray.to]);
    pen.stroke();
  }
}

function paintGlow(pen: Pen, ribbon: Ribbon): void {
  const { bands, brightness, spread, from, to } = ribbon;
  const density = brightness / Math.max(1, Math.abs(spread[0]), Math.abs(spread[1]));
  const power = Math.min(1, ribbon.width / 16) * Math.sqrt(density);
  const [first, last] = [ribbon.rays[0] ?? ribbon, ribbon.rays.at(-1) ?? ribbon];
  trace(pen, [first.from, first.to, last.to, last.from]);
  pen.closePath();
  for (const [width, strength] of GLOWS) {
    pen.lineWidth = width;
    pen.strokeStyle = tint(bands, strength * power);
    pen.stroke();
  }
  const focus = focusOf(ribbon);
  if (focus !== undefined) spot(pen, between(from, to, focus), 64, bands, 0.8 * power);
  if (ribbon.isStopped) spot(pen, to, 40, bands, 0.5 * power);
}
