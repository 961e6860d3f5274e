/** Turns pointers on the stage into Draw's moves, and into zooming. */

import { find } from "../shell/dom";
import { clamp, type Point } from "../shell/numbers";
import { type PointerHandler, Pointers, wheelPixels } from "../shell/pointers";
import { settings } from "../shell/settings";
import type { Board } from "./board";
import { Loupe } from "./loupe";
import type { Gesture } from "./types";

/** How far outside the maze, in pixels, a line may begin. */
const MARGIN = 24;

const narrowScreen = matchMedia("(max-width: 720px), (max-height: 500px)");

const round = (value: number) => Math.round(value * 1000) / 1000;

export class Pen implements PointerHandler {
  readonly loupe: Loupe;
  readonly pointers: Pointers;
  private pointer?: "mouse" | "pen" | "touch";
  private hasLoupe = false;
  /** Whether the maze has shifted under the pen, so that its next move is no stroke. */
  private hasMoved = false;

  constructor(
    root: HTMLElement,
    private readonly board: Board,
    private readonly play: (gesture: Gesture) => void,
  ) {
    const stage = find(".stage", root);
    this.loupe = new Loupe(find("#loupe", root), board);
    this.pointers = new Pointers(stage, this);
    stage.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    addEventListener("resize", () => {
      const before = board.viewport.toCells([0, 0]).join();
      board.viewport.measure();
      this.hasMoved ||= board.viewport.toCells([0, 0]).join() !== before;
    });
  }

  down(at: Point, event: PointerEvent): boolean {
    const { maze, viewport } = this.board;
    viewport.measure();
    const margin = MARGIN / viewport.camera.scale;
    const isOnMaze = viewport
      .toCells(at)
      .every((value, axis) => value > -margin && value < (maze?.extent[axis] ?? 0) + margin);
    if (!maze || !isOnMaze) return false;
    this.pointer = (["mouse", "pen", "touch"] as const).find((kind) => kind === event.pointerType);
    this.hasLoupe = event.pointerType === "touch" && settings.loupe;
    this.press(at);
    return true;
  }

  move(path: Point[]): void {
    const [first, last] = [path[0], path.at(-1)];
    if (!first || !last) return;
    if (this.hasMoved) {
      this.play({ do: "up" });
      this.press(first);
    }
    this.play({
      do: "move",
      points: path.flatMap((at) => this.board.viewport.toCells(at).map(round)),
    });
    if (this.hasLoupe) this.loupe.follow(last);
  }

  up(event?: PointerEvent): void {
    this.loupe.hide();
    this.play({ do: "up" });
    // On a wide screen a mouse has room enough, and would have to chase the tip.
    if (event) this.board.afterLift(event.pointerType !== "mouse" || narrowScreen.matches);
  }

  hold(isHeld: boolean): void {
    this.board.viewport.hold(isHeld);
  }

  retract(): void {
    this.loupe.hide();
    this.play({ do: "cancel" });
  }

  pinch(from: Point, to: Point, factor: number): void {
    this.board.viewport.pinch(from, to, factor);
  }

  private press(at: Point): void {
    const { viewport } = this.board;
    const [x = 0, y = 0] = viewport.toCells(at).map(round);
    const pixel = Number((1 / viewport.camera.scale).toPrecision(4));
    this.hasMoved = false;
    this.play({ do: "down", x, y, pixel, pointer: this.pointer });
    if (this.hasLoupe) this.loupe.follow(at);
  }

  /** A trackpad's pinch arrives as a wheel with Ctrl held. A plain wheel pans. */
  private wheel(event: WheelEvent): void {
    const [dx, dy] = wheelPixels(event);
    const at: Point = [event.clientX, event.clientY];
    event.preventDefault();
    if (event.ctrlKey) this.pinch(at, at, Math.exp(-clamp(dy, -30, 30) / 100));
    else this.pinch(at, [at[0] - dx, at[1] - dy], 1);
    this.hasMoved = this.board.viewport.camera.isZoomed;
  }
}
