/** Which part of the maze the board shows. It moves the viewBox, so a user unit stays one cell. */

import { apart, between, clamp, type Point } from "../shell/numbers";
import { isCalm } from "../shell/settings";

/** Room for the outer wall, in pixels, and the largest that zooming makes a cell. */
const EDGE = 3;
const LARGEST_CELL = 72;
/** How far, in pixels, a zoomed maze's edge can be brought into the stage. */
const MARGIN = 24;
/** A point is near an edge when it is further than this share of the stage from the middle. */
const NEAR_EDGE = 0.3;
/** In milliseconds. */
const GLIDE_TIME = 380;

export class Viewport {
  /** Pixels to a cell. */
  scale = 1;
  /** The board's box on the screen when it is not zoomed. Zoomed, it has the whole stage. */
  box = new DOMRect();
  private stage = new DOMRect();
  private extent: Point = [1, 1];
  private centre: Point = [0.5, 0.5];
  private origin: Point = [0, 0];
  private zoom = 1;
  private isHeld = false;
  private glideFrame = 0;

  constructor(
    private readonly board: SVGSVGElement,
    private readonly onChange: () => void,
  ) {
    const observer = new ResizeObserver(() => this.measure());
    observer.observe(board.parentElement ?? board);
  }

  get isZoomed(): boolean {
    return this.zoom > 1;
  }

  /** The scale that shows the whole maze. A cell is whole device pixels, so that walls are sharp. */
  get fit(): number {
    const exact = Math.max(1, this.box.width - 2 * EDGE) / Math.max(...this.extent);
    const whole = Math.floor(exact * devicePixelRatio) / devicePixelRatio;
    return whole > 0.93 * exact ? whole : exact;
  }

  reset(extent = this.extent): void {
    this.stopGlide();
    this.extent = extent;
    this.zoom = 1;
    this.measure();
  }

  measure(): void {
    if (!this.board.isConnected) return;
    this.board.removeAttribute("data-zoomed");
    this.box = this.board.getBoundingClientRect();
    this.stage = this.board.parentElement?.getBoundingClientRect() ?? this.box;
    this.show();
  }

  toCells([x, y]: Point): Point {
    return [
      this.origin[0] + (x - this.frame.left) / this.scale,
      this.origin[1] + (y - this.frame.top) / this.scale,
    ];
  }

  /** Bring what lies at one screen point to another, magnified by `factor`. */
  pinch(from: Point, to: Point, factor: number): void {
    this.stopGlide();
    const [x, y] = this.toCells(from);
    this.zoom = clamp(this.zoom * factor, 1, Math.max(2, LARGEST_CELL / this.fit));
    const scale = this.fit * this.zoom;
    const [middleX, middleY] = this.middle;
    this.centre = [x - (to[0] - middleX) / scale, y - (to[1] - middleY) / scale];
    this.show();
  }

  /** Zoom about the middle of the board, and keep a point of the maze in sight. */
  zoomBy(factor: number, focus: Point): void {
    this.pinch(this.middle, this.middle, factor);
    this.centre = this.centreShowing(focus);
    this.show();
  }

  /** Say whether a finger, pen or button is down. While one is, the view never moves by itself. */
  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    if (isHeld) this.stopGlide();
  }

  /** Pan as little as will bring a point of the maze well into sight. */
  reveal(point: Point): void {
    this.glide(this.centreShowing(point));
  }

  /** If a point is near an edge or beyond it, bring it to the middle, with room to draw on. */
  makeRoomAround(point: Point): void {
    const [x, y] = this.centreShowing(point);
    this.glide([x === this.centre[0] ? x : point[0], y === this.centre[1] ? y : point[1]]);
  }

  /** The nearest centre from which a point is near no edge. */
  private centreShowing([x, y]: Point): Point {
    const reachX = (NEAR_EDGE * this.stage.width) / this.scale;
    const reachY = (NEAR_EDGE * this.stage.height) / this.scale;
    return [
      clamp(this.centre[0], x - reachX, x + reachX),
      clamp(this.centre[1], y - reachY, y + reachY),
    ];
  }

  private glide(centre: Point): void {
    const [from, to] = [this.centre, this.confine(centre)];
    if (this.isHeld || !apart(from, to)) return;
    this.stopGlide();
    const began = performance.now();
    const step = () => {
      const time = isCalm() ? 1 : Math.min(1, (performance.now() - began) / GLIDE_TIME);
      this.centre = between(from, to, 1 - (1 - time) ** 3);
      this.show();
      if (time < 1) this.glideFrame = requestAnimationFrame(step);
    };
    step();
  }

  private stopGlide(): void {
    cancelAnimationFrame(this.glideFrame);
  }

  /** The board's box on the screen as it is now. */
  private get frame(): DOMRect {
    return this.isZoomed ? this.stage : this.box;
  }

  private get middle(): Point {
    return [this.box.left + this.box.width / 2, this.box.top + this.box.height / 2];
  }

  /** The nearest centre that leaves no more than a margin beyond the maze's edges. */
  private confine([x, y]: Point): Point {
    const along = (at: number, length: number, room: number) => {
      const slack = this.isZoomed ? Math.max(0, length / 2 - (room / 2 - MARGIN) / this.scale) : 0;
      return clamp(at, length / 2 - slack, length / 2 + slack);
    };
    return [
      along(x, this.extent[0], this.stage.width),
      along(y, this.extent[1], this.stage.height),
    ];
  }

  private show(): void {
    if (!this.box.width) return;
    const scale = this.fit * this.zoom;
    const [width, height] = [this.frame.width / scale, this.frame.height / scale];
    this.scale = scale;
    this.centre = this.confine(this.centre);
    this.board.toggleAttribute("data-zoomed", this.isZoomed);
    this.onChange();
    // A wall is centred on its line, so one of an odd width is sharp on a half pixel.
    const wall = Number(this.board.querySelector("#walls")?.getAttribute("stroke-width"));
    const half = (Math.round(wall * scale * devicePixelRatio) % 2) / 2;
    const align = (at: number, side: number) => {
      const pixels = scale * devicePixelRatio;
      return (Math.round((at - side / 2) * pixels) + half) / pixels;
    };
    this.origin = [align(this.centre[0], width), align(this.centre[1], height)];
    this.board.setAttribute("viewBox", `${this.origin.join(" ")} ${width} ${height}`);
  }
}
