/** The player's token. It lies over the canvas, so that gliding repaints nothing. */

import { svg } from "../../shell/dom";
import { apart, type Point } from "../../shell/numbers";
import { isCalm } from "../../shell/settings";
import type { Geometry } from "./geometry";
import { OUTSIDE } from "./patterns";
import { along, lengthOf } from "./polyline";

const GLIDE_TIME = 130;
/** In CSS pixels: the token stays this wide however small its cell is. */
const SMALLEST = 16;

export class Walker {
  readonly element = svg("svg", { viewBox: "-10 -10 20 20", "aria-hidden": "true" });
  at: Point = [0, 0];
  private cell = OUTSIDE;
  private way: Point[] = [];
  private since = 0;

  constructor() {
    this.element.style.cssText = "position:absolute;left:0;top:0;display:none;pointer-events:none";
    const rings = { 10: "paper", 8.6: "ink", 5.4: "paper", 3.4: "hint" };
    for (const [r, token] of Object.entries(rings).sort((a, b) => +b[0] - +a[0])) {
      this.element.appendChild(svg("circle", { r })).style.fill = `var(--${token})`;
    }
  }

  get isShown(): boolean {
    return this.cell >= 0;
  }

  jump(cell: number, geometry: Geometry): void {
    this.cell = cell;
    this.way = [];
    if (this.isShown) this.at = geometry.centre(cell);
  }

  /** Set off for a cell: through the door if it is next to this one, and otherwise at once. */
  head(cell: number, geometry: Geometry): void {
    const from = this.cell;
    if (cell === from) return;
    const isNear =
      Math.min(from, cell) >= 0 &&
      apart(geometry.centre(from), geometry.centre(cell)) <= 2.01 * geometry.reach;
    this.way = cell < 0 ? [] : [geometry.centre(cell)];
    if (isNear && !isCalm()) {
      const out = geometry.way(OUTSIDE, from, cell, true);
      this.way = [this.at, ...out, ...geometry.way(from, cell, OUTSIDE, true)];
    }
    this.cell = cell;
    this.since = performance.now();
  }

  /** Move on, and say whether there was anywhere to go. */
  glide(now: number): boolean {
    if (!this.way.length) return false;
    const left = Math.max(0, 1 - (now - this.since) / GLIDE_TIME);
    this.at = along(this.way, lengthOf(this.way) * (1 - left ** 2));
    if (!left) this.way = [];
    return true;
  }

  place(scale: number, origin: Point): void {
    const { style } = this.element;
    style.display = this.isShown ? "block" : "none";
    const cell = scale / devicePixelRatio;
    const size = 2 * Math.round(Math.max(SMALLEST, Math.min(0.8 * cell, 10 + 0.45 * cell)) / 2);
    const edge = (axis: 0 | 1) => origin[axis] / devicePixelRatio + this.at[axis] * cell - size / 2;
    style.width = style.height = `${size}px`;
    style.transform = `translate(${edge(0)}px,${edge(1)}px)`;
  }
}
