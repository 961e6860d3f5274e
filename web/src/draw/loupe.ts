/** The magnifier that shows what a finger hides. */

import { find } from "../shell/dom";
import { clamp, type Point } from "../shell/numbers";
import { FrameLoop } from "../stage/frames";
import { type Palette, readPalette } from "../stage/palette";
import type { Board } from "./board";

const POWER = 2.75;
/** In pixels: the loupe's radius, how far its centre is from the finger, and from screen edges. */
const RADIUS = 66;
const DISTANCE = 112;
const INSET = RADIUS + 6;
/** The view stops when the maze's edge is this share of the radius from its centre. */
const EDGE_AT = 0.6;

export class Loupe {
  private finger?: Point;
  private side = 0;
  private palette?: Palette;
  private readonly frames = new FrameLoop(() => this.paint());

  constructor(
    private readonly element: HTMLElement,
    private readonly board: Board,
  ) {}

  follow(finger: Point): void {
    if (!this.finger) {
      this.palette = readPalette();
      this.side = 0;
    }
    this.finger = finger;
    this.frames.drawNow();
    this.element.hidden = false;
  }

  /** Show new ink under a finger that has not moved. */
  refresh(): void {
    if (this.finger) this.frames.request();
  }

  hide(): void {
    this.finger = undefined;
    this.element.hidden = true;
  }

  /** Above the finger, swinging round it to one side as the top of the screen comes near. */
  private position([x, y]: Point): Point {
    const centreY = clamp(y - DISTANCE, INSET, innerHeight - INSET);
    const aside = Math.sqrt(Math.max(0, DISTANCE ** 2 - (y - centreY) ** 2));
    const fits = (side: number) =>
      clamp(x + side * aside, INSET, innerWidth - INSET) === x + side * aside;
    if (!aside || !this.side || !fits(this.side)) this.side = x < innerWidth / 2 ? 1 : -1;
    return [clamp(x + this.side * aside, INSET, innerWidth - INSET), centreY];
  }

  private paint(): void {
    const { maze, viewport } = this.board;
    const canvas = find<HTMLCanvasElement>("canvas", this.element);
    const context = canvas.getContext("2d");
    if (!this.finger || !this.palette || !maze || !context) return;
    const [left, top] = this.position(this.finger);
    this.element.style.translate = `${left - RADIUS}px ${top - RADIUS}px`;

    const scale = viewport.camera.scale * POWER;
    const tip = viewport.toCells(this.finger);
    const look = (at: number, length: number) => {
      const margin = Math.min(length / 2, (EDGE_AT * RADIUS) / scale);
      const slack = (0.65 * RADIUS) / scale;
      return clamp(clamp(at, margin, length - margin), at - slack, at + slack);
    };
    const [x, y] = [look(tip[0], maze.extent[0]), look(tip[1], maze.extent[1])];
    const crosshair = [RADIUS + (tip[0] - x) * scale, RADIUS + (tip[1] - y) * scale];
    find(".crosshair", this.element).style.translate = `${crosshair.join("px ")}px`;

    const pixels = Math.round(2 * RADIUS * devicePixelRatio);
    if (canvas.width !== pixels) canvas.width = canvas.height = pixels;
    const unit = (scale * pixels) / (2 * RADIUS);
    context.resetTransform();
    context.clearRect(0, 0, pixels, pixels);
    context.setTransform(unit, 0, 0, unit, pixels / 2 - x * unit, pixels / 2 - y * unit);
    this.board.paint(context, this.palette);
  }
}
