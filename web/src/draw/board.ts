/** The SVG board: walls, marks and lines, and the same picture on a canvas. */

import { HAND_LINE_WIDTH, HAND_WALL_WIDTH, OUTLINE_WEIGHT } from "../boundary/shared";
import { find, setAttributes, svg } from "../shell/dom";
import { apart, clamp, type Point } from "../shell/numbers";
import { css, type Palette, type Token } from "../stage/palette";
import { AutoLine } from "./auto-line";
import { Ink } from "./ink";
import { TONES } from "./line";
import type { ShownMaze } from "./types";
import { Viewport } from "./viewport";

/** The least radius of the circle that points to the tip, and its line's width, in pixels. */
const POINTER_RADIUS = 13;
const POINTER_WIDTH = 1.75;
/** Milliseconds from a lift until the view follows it. By then Python has said where the tip is. */
const FOLLOW_DELAY = 120;

export class Board {
  readonly viewport: Viewport;
  readonly ink: Ink;
  readonly auto: AutoLine;
  maze?: ShownMaze;
  private reached?: Point;
  private pointedTo: Point | null = null;
  private followTimer = 0;
  private walls?: Path2D;
  private border?: Path2D;
  private widths = { wall: 0, line: 0, auto: 0, mark: 0, radius: 0 };

  constructor(readonly element: SVGSVGElement) {
    this.viewport = new Viewport(element, () => {
      this.setWidths();
      this.sizePointer();
    });
    this.ink = new Ink(find("#ink", element));
    this.auto = new AutoLine(find("#auto", element));
  }

  /** Show a maze, with no ink on it. Without one, the board is blank. */
  show(maze?: ShownMaze): void {
    this.confirm(maze);
    this.ink.clear();
    this.auto.clear();
    this.markFork(null);
    this.pointTo(null);
    clearTimeout(this.followTimer);
    setAttributes(this.element, { "data-maze": maze?.code ?? undefined, "data-status": "idle" });
    this.place(".dot", maze?.start);
    const r = this.widths.radius - this.widths.mark / 2;
    const rings = this.goals.map(([cx, cy]) => svg("circle", { class: "ring", cx, cy, r }));
    this.part(".goals").replaceChildren(...rings);
    this.markReached(null);
    this.viewport.reset(maze?.extent);
  }

  /** Take Python's account of the maze on show, and leave the ink as it is. */
  confirm(maze?: ShownMaze): void {
    const isSame = maze && maze.path === this.maze?.path;
    this.maze = maze;
    if (isSame) return;
    this.walls = this.border = undefined;
    setAttributes(this.part("#outline"), {
      d: maze?.border ?? undefined,
      "stroke-linecap": this.wallCap,
    });
    setAttributes(this.part("#walls"), {
      d: maze?.path ?? undefined,
      "stroke-linecap": this.wallCap,
    });
  }

  markFork(at: Point | null): void {
    this.place(".fork", at);
  }

  /** Choose the ring that a solve fills: the one nearest to `at`, or else the first. */
  markReached(at: Point | null): void {
    const { goals } = this;
    const distances = goals.map((goal) => (at ? apart(goal, at) : 0));
    const nearest = distances.indexOf(Math.min(...distances));
    this.reached = goals[nearest];
    this.place(".ripple", this.reached);
    for (const [n, ring] of this.element.querySelectorAll(".ring").entries()) {
      ring.classList.toggle("reached", n === nearest);
    }
  }

  /** Circle the place from which the player should carry on, and bring it into view. */
  pointTo(at: Point | null): void {
    const isNew = at?.join() !== this.pointedTo?.join();
    this.pointedTo = at;
    this.place(".pointer", at);
    if (at && isNew) this.afterLift(false);
  }

  /** Keep in view the place that is pointed to, or else, if asked, the tip of the latest line. */
  afterLift(followsTip: boolean): void {
    clearTimeout(this.followTimer);
    this.followTimer = window.setTimeout(() => {
      const target = this.pointedTo ?? (followsTip ? this.ink.tip : undefined);
      if (target) this.viewport.makeRoomAround(target);
    }, FOLLOW_DELAY);
  }

  /** Paint the board on a canvas whose unit is one cell. */
  paint(context: CanvasRenderingContext2D, palette: Palette): void {
    if (!this.maze) return;
    const { wall, line, auto, mark, radius } = this.widths;
    const stroke = (shapes: Path2D[], token: Token, width: number) => {
      context.strokeStyle = css(palette[token]);
      context.lineWidth = width;
      for (const shape of shapes) context.stroke(shape);
    };
    const circle = ([x, y]: Point, size: number) => {
      const shape = new Path2D();
      shape.arc(x, y, size, 0, 2 * Math.PI);
      return shape;
    };
    this.walls ??= new Path2D(this.maze.path ?? "");
    context.lineCap = this.wallCap;
    stroke([this.walls], "wall", wall);
    this.border ??= new Path2D(this.maze.border ?? "");
    stroke([this.border], "wall", OUTLINE_WEIGHT * wall);
    context.lineCap = context.lineJoin = "round";
    stroke([new Path2D(this.auto.path)], "amber", auto);
    for (const each of this.ink.lines) {
      const [token, share, gap] = TONES[each.tone];
      context.setLineDash(gap ? [0, gap * line] : []);
      context.strokeStyle = css(palette[token]);
      context.lineWidth = share * line;
      each.stroke(context);
    }
    context.setLineDash([]);
    const ring = (goal: Point) => circle(goal, radius - mark / 2);
    stroke(this.goals.map(ring), "ink", mark);
    context.fillStyle = css(palette.ink);
    context.fill(circle(this.maze.start, radius));
    if (this.element.dataset.status === "solved" && this.reached) context.fill(ring(this.reached));
  }

  private get goals(): Point[] {
    return this.maze?.goals ?? [];
  }

  /** Square ends make clean right angles, and ragged ones of any other. */
  private get wallCap(): CanvasLineCap {
    return (this.maze?.shape ?? "square") === "square" ? "square" : "round";
  }

  private part(selector: string): SVGElement {
    return find(selector, this.element);
  }

  private place(selector: string, at?: Point | null): void {
    for (const circle of this.element.querySelectorAll(selector)) {
      setAttributes(circle, { cx: at?.[0], cy: at?.[1], display: !at && "none" });
    }
  }

  /** The circle takes in a cell, and is never too small to find. */
  private sizePointer(): void {
    const { scale } = this.viewport.camera;
    const r = Math.max(POINTER_RADIUS / scale, 0.4);
    setAttributes(this.part(".pointer.halo"), { r, "stroke-width": POINTER_WIDTH / scale });
  }

  /**
   * Lines keep much the same weight on the page, until the cells are too small to allow it. Walls
   * and the amber line are never wider than those that Python keeps apart.
   */
  private setWidths(): void {
    const { box } = this.viewport;
    const { fit } = this.viewport.camera;
    const pixel = 1 / (fit * devicePixelRatio);
    const wanted = Math.max(box.height / 330, 1.3) / fit;
    const pixels = Math.min(Math.round(wanted / pixel), Math.floor(HAND_WALL_WIDTH / pixel + 0.01));
    const line = clamp(Math.max(box.height / 110, 4.5) / fit, 0.08, 0.28);
    const radius = clamp(1.75 * line, 0.16, 0.34);
    const wall = pixels ? pixels * pixel : HAND_WALL_WIDTH;
    const [auto, mark] = [Math.min(line, HAND_LINE_WIDTH), 0.32 * radius];
    if (wall === this.widths.wall && line === this.widths.line) return;
    this.widths = { wall, line, auto, mark, radius };
    setAttributes(this.part("#walls"), { "stroke-width": wall });
    setAttributes(this.part("#outline"), { "stroke-width": OUTLINE_WEIGHT * wall });
    setAttributes(this.part("#auto"), { "stroke-width": auto });
    setAttributes(this.part("#marks"), { "stroke-width": mark });
    this.part("#ink").style.setProperty("--line", `${line}px`);
    setAttributes(this.part(".pointer.tip"), { r: 0.8 * radius });
    for (const circle of this.element.querySelectorAll("#marks circle")) {
      setAttributes(circle, { r: circle.matches(".dot") ? radius : radius - mark / 2 });
    }
  }
}
