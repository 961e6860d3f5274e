/** Which part of the maze the board shows. It moves the viewBox, so a user unit stays one cell. */

import { clamp, type Point } from "../shell/numbers";

/** Room for the outer wall, in pixels, and the largest that zooming makes a cell. */
const EDGE = 3;
const LARGEST_CELL = 72;

export class Viewport {
  /** Pixels to a cell. */
  scale = 1;
  /** The board's box on the screen. */
  box = new DOMRect();
  private stage = new DOMRect();
  private extent: Point = [1, 1];
  private centre: Point = [0.5, 0.5];
  private origin: Point = [0, 0];
  private zoom = 1;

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
    this.extent = extent;
    this.zoom = 1;
    this.measure();
  }

  measure(): void {
    if (!this.board.isConnected) return;
    this.box = this.board.getBoundingClientRect();
    this.stage = this.board.parentElement?.getBoundingClientRect() ?? this.box;
    this.show();
  }

  toCells([x, y]: Point): Point {
    return [
      this.origin[0] + (x - this.box.left) / this.scale,
      this.origin[1] + (y - this.box.top) / this.scale,
    ];
  }

  /** Bring what lies at one screen point to another, magnified by `factor`. */
  pinch(from: Point, to: Point, factor: number): void {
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
    this.reveal(focus);
  }

  /** Pan as little as will bring a point of the maze well into sight. */
  reveal([x, y]: Point): void {
    const reachX = (0.3 * this.stage.width) / this.scale;
    const reachY = (0.3 * this.stage.height) / this.scale;
    this.centre = [
      clamp(this.centre[0], x - reachX, x + reachX),
      clamp(this.centre[1], y - reachY, y + reachY),
    ];
    this.show();
  }

  private get middle(): Point {
    return [this.box.left + this.box.width / 2, this.box.top + this.box.height / 2];
  }

  private show(): void {
    if (!this.box.width) return;
    const scale = this.fit * this.zoom;
    const side = this.box.width / scale;
    const confine = (at: number, length: number, room: number) => {
      const slack = this.isZoomed ? Math.max(0, length / 2 - (room / 2 - 24) / scale) : 0;
      return clamp(at, length / 2 - slack, length / 2 + slack);
    };
    this.scale = scale;
    this.centre = [
      confine(this.centre[0], this.extent[0], this.stage.width),
      confine(this.centre[1], this.extent[1], this.stage.height),
    ];
    this.onChange();
    // A wall is centred on its line, so one of an odd width is sharp on a half pixel.
    const wall = Number(this.board.querySelector("#walls")?.getAttribute("stroke-width"));
    const half = (Math.round(wall * scale * devicePixelRatio) % 2) / 2;
    const align = (at: number) => {
      const pixels = scale * devicePixelRatio;
      return (Math.round((at - side / 2) * pixels) + half) / pixels;
    };
    this.origin = [align(this.centre[0]), align(this.centre[1])];
    this.board.setAttribute("viewBox", `${this.origin.join(" ")} ${side} ${side}`);
  }
}
