/** Which part of the maze the board shows. It moves the viewBox, so a user unit stays one cell. */

import { apart, between, minus, type Point } from "../shell/numbers";
import { isCalm } from "../shell/settings";
import { Camera } from "../stage/camera";
import { FrameLoop, watchSize } from "../stage/frames";

/** Room for the outer wall, in pixels, and the largest that zooming makes a cell. */
const EDGE = 3;
const LARGEST_CELL = 72;
/** How far, in pixels, a zoomed maze's edge can be brought into the stage. */
const MARGIN = 24;
/** A maze more than so many times as wide as it is high gets a wider board than a square. */
export const WIDE = 1.15;
/** In milliseconds. */
const GLIDE_TIME = 380;

export class Viewport {
  /** The board's box on the screen when it is not zoomed. Zoomed, it has the whole stage. */
  box = new DOMRect();
  isHeld = false;
  readonly camera = new Camera({
    // A cell is whole device pixels, so that walls are sharp.
    fit: (_, [width, height]) => {
      const room = (length: number) => Math.max(1, length - 2 * EDGE);
      const exact = Math.min(room(this.box.width) / width, room(this.box.height) / height);
      const whole = Math.floor(exact * devicePixelRatio) / devicePixelRatio;
      return whole > 0.93 * exact ? whole : exact;
    },
    mostZoom: (fit) => Math.max(2, LARGEST_CELL / fit),
    margin: (_, zoom) => (zoom > 1 ? MARGIN : -Infinity),
    inSight: 0.3,
  });
  private stage = new DOMRect();
  private origin: Point = [0, 0];
  private glide?: FrameLoop;
  private isPrinting = false;

  constructor(
    private readonly board: SVGSVGElement,
    private readonly onChange: () => void,
  ) {
    watchSize(board.parentElement ?? board, () => this.measure());
    // The browser's own Print gets the whole maze, however the board is zoomed.
    addEventListener("beforeprint", () => {
      const [width, height] = this.camera.extent;
      this.isPrinting = true;
      board.setAttribute("viewBox", `-0.5 -0.5 ${width + 1} ${height + 1}`);
    });
    addEventListener("afterprint", () => {
      this.isPrinting = false;
      this.show();
    });
  }

  reset(extent?: Point): void {
    this.glide?.stop();
    const ratio = extent ? extent[0] / extent[1] : 1;
    this.board.style.setProperty("--ratio", String(ratio > WIDE ? ratio : 1));
    this.camera.reset(extent);
    this.measure();
  }

  measure(): void {
    if (!this.board.isConnected || this.isPrinting) return;
    this.board.removeAttribute("data-zoomed");
    this.box = this.board.getBoundingClientRect();
    this.stage = this.board.parentElement?.getBoundingClientRect() ?? this.box;
    if (this.box.width) this.camera.resize([this.stage.width, this.stage.height]);
    this.show();
  }

  toCells([x, y]: Point): Point {
    const { scale } = this.camera;
    const { left, top } = this.frame;
    return [this.origin[0] + (x - left) / scale, this.origin[1] + (y - top) / scale];
  }

  /** Bring what lies at one point of the window to another, magnified by `factor`. */
  pinch(from: Point, to: Point, factor: number): void {
    const { left, top, width, height } = this.box;
    const middle: Point = [left + width / 2, top + height / 2];
    this.glide?.stop();
    this.camera.pinch(minus(from, middle), minus(to, middle), factor);
    this.show();
  }

  /** Zoom about the middle of the board, and keep a point of the maze in sight. */
  zoomBy(factor: number, focus: Point): void {
    this.glide?.stop();
    this.camera.pinch([0, 0], [0, 0], factor);
    this.camera.reveal(focus);
    this.show();
  }

  /** Say whether a finger, pen or button is down. While one is, the view never moves by itself. */
  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    if (isHeld) this.glide?.stop();
  }

  /** Pan as little as will bring a point of the maze well into sight. */
  reveal(point: Point): void {
    this.glideTo(this.camera.centreShowing(point));
  }

  /** If a point is near an edge or beyond it, bring it to the middle, with room to draw on. */
  makeRoomAround(point: Point): void {
    const { centre } = this.camera.position;
    const [x, y] = this.camera.centreShowing(point);
    this.glideTo([x === centre[0] ? x : point[0], y === centre[1] ? y : point[1]]);
  }

  private glideTo(centre: Point): void {
    const [from, to] = [this.camera.position.centre, this.camera.confine(centre)];
    if (this.isHeld || !apart(from, to)) return;
    const began = performance.now();
    this.glide?.stop();
    this.glide = new FrameLoop(() => {
      const time = isCalm() ? 1 : Math.min(1, (performance.now() - began) / GLIDE_TIME);
      this.camera.moveTo(between(from, to, 1 - (1 - time) ** 3));
      this.show();
      return time < 1;
    });
    this.glide.drawNow();
  }

  /** The board's box on the screen as it is now. */
  private get frame(): DOMRect {
    return this.camera.isZoomed ? this.stage : this.box;
  }

  private show(): void {
    if (!this.box.width || this.isPrinting) return;
    const { scale, isZoomed, position } = this.camera;
    const [width, height] = [this.frame.width / scale, this.frame.height / scale];
    this.board.toggleAttribute("data-zoomed", isZoomed);
    this.onChange();
    // A wall is centred on its line, so one of an odd width is sharp on a half pixel.
    const pixels = scale * devicePixelRatio;
    const wall = Number(this.board.querySelector("#walls")?.getAttribute("stroke-width"));
    const half = (Math.round(wall * pixels) % 2) / 2;
    const align = (at: number, side: number) =>
      (Math.round((at - side / 2) * pixels) + half) / pixels;
    this.origin = [align(position.centre[0], width), align(position.centre[1], height)];
    this.board.setAttribute("viewBox", `${this.origin.join(" ")} ${width} ${height}`);
  }
}
