/**
 * Paints sheets of light, adding them together. Their glow is painted on a canvas so small that
 * stretching it over the bench blurs it, which costs far less than a filter where there is no GPU.
 */

import { html } from "../../shell/dom";
import { clamp, type Point } from "../../shell/numbers";
import type { Band } from "../types";
import type { Sheet } from "./sheets";
import { HEIGHT, WIDTH } from "./space";

/** They add up to white. */
const TINTS: Record<Band, number[]> = {
  red: [255, 40, 32],
  green: [22, 218, 54],
  blue: [62, 82, 255],
};
const MOST_PIXELS_ACROSS = 1500;
const GLOW_SCALE = 1 / 6;
/** The width of each coat of glow, and its strength for each pixel of the beam's width. */
const GLOWS = [
  [64, 0.0028],
  [34, 0.005],
  [16, 0.009],
] as const;

type Pen = CanvasRenderingContext2D;

/** The sum may pass 255, so the excess goes into the opacity, which adds up in the same way. */
function tint(bands: Band[], strength: number): string {
  const sum = [0, 1, 2].map((n) => bands.reduce((all, band) => all + (TINTS[band][n] ?? 0), 0));
  const excess = Math.max(255, ...sum) / 255;
  const [red, green, blue] = sum.map((part) => Math.round(part / excess));
  return `rgba(${red},${green},${blue},${Math.min(1, strength * excess).toFixed(3)})`;
}

function pointAt({ from, to }: Sheet, share: number): Point {
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

/** How far along a sheet its edges cross, if they do. */
function focusOf({ spread: [from, to] }: Sheet): number | undefined {
  return from * to < 0 && Math.abs(from - to) > 0.3 ? from / (from - to) : undefined;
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
  readonly glow = html("canvas", { width: WIDTH * GLOW_SCALE, height: HEIGHT * GLOW_SCALE });
  readonly sharp = html("canvas", { class: "beams" });

  resize(pixelsAcross: number): void {
    this.sharp.width = clamp(Math.round(pixelsAcross), 3, MOST_PIXELS_ACROSS);
    this.sharp.height = Math.round((this.sharp.width * HEIGHT) / WIDTH);
  }

  /** `isPlain` is for high contrast: stronger light, and no haze round it. */
  paint(sheets: Sheet[], isPlain: boolean): void {
    const [glow, sharp] = [this.glow, this.sharp].map(cleanPen);
    if (!glow || !sharp) return;
    // A line no wider than a pixel takes the rasteriser's fast path.
    sharp.lineWidth = Math.min(1, WIDTH / this.sharp.width) * 0.99;
    glow.lineCap = "round";
    for (const sheet of sheets) {
      paintSheet(sharp, sheet, isPlain ? 0.9 : 0.64);
      if (!isPlain) paintGlow(glow, sheet);
    }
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

function paintSheet(pen: Pen, sheet: Sheet, strength: number): void {
  const { bands, brightness, spread, from, to } = sheet;
  const focus = focusOf(sheet);
  // Light is as dense as its sheet is narrow. The root brings that within a screen's range.
  const tintAt = (share: number) => {
    const width = Math.abs(spread[0] + share * (spread[1] - spread[0]));
    return tint(bands, (strength * brightness) / Math.max(0.05, width) ** 0.65);
  };
  if (Math.abs(spread[0] - spread[1]) < 0.15) pen.fillStyle = tintAt(0.5);
  else {
    const fade = pen.createLinearGradient(...from, ...to);
    for (const share of [0, 0.12, 0.3, 0.5, 0.75, 1, focus ?? 1]) {
      fade.addColorStop(share, tintAt(share));
    }
    pen.fillStyle = fade;
  }
  trace(pen, sheet.corners);
  pen.fill();
  pen.strokeStyle = tint(bands, (0.3 * brightness) / bands.length);
  trace(pen, [from, to]);
  pen.stroke();
  if (focus !== undefined) spot(pen, pointAt(sheet, focus), 13, bands, 0.03 * sheet.spacing);
}

function paintGlow(pen: Pen, sheet: Sheet): void {
  const { bands, to } = sheet;
  const power = sheet.brightness * Math.min(sheet.spacing, 4);
  trace(pen, [sheet.from, to]);
  for (const [width, strength] of GLOWS) {
    pen.lineWidth = width;
    pen.strokeStyle = tint(bands, strength * power);
    pen.stroke();
  }
  const focus = focusOf(sheet);
  if (focus !== undefined) spot(pen, pointAt(sheet, focus), 56, bands, 0.03 * power);
  if (sheet.isStopped) spot(pen, to, 36, bands, 0.03 * power);
}
