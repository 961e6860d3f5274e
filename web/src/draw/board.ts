/** The SVG board: walls, marks and lines, and the same picture on a canvas. */

import { find, setAttributes } from "../shell/dom";
import { clamp, type Point } from "../shell/numbers";
import { AutoLine } from "./auto-line";
import { Ink } from "./ink";
import { TONES } from "./line";
import type { MazeView } from "./types";
import { Viewport } from "./viewport";

/** The widest that a wall and the amber line may be, in cells: Python keeps those two apart. */
const WALL_LIMIT = 0.1;
const AUTO_LIMIT = 0.2;

export class Board {
  readonly viewport: Viewport;
  readonly ink: Ink;
  readonly auto: AutoLine;
  maze?: MazeView;
  private walls?: Path2D;
  private widths = { wall: 0, line: 0, auto: 0, mark: 0, radius: 0 };

  constructor(readonly element: SVGSVGElement) {
    this.viewport = new Viewport(element, () => this.setWidths());
    this.ink = new Ink(find("#ink", element));
    this.auto = new AutoLine(find("#auto", element));
  }

  /** Show a maze, with no ink on it. Without one, the board is blank. */
  show(maze?: MazeView): void {
    this.maze = maze;
    this.walls = undefined;
    this.ink.clear();
    this.auto.clear();
    this.markFork(null);
    setAttributes(this.element, { "data-maze": maze?.code ?? undefined, "data-status": "idle" });
    setAttributes(this.part("#walls"), {
      d: maze?.path ?? undefined,
      "stroke-linecap": this.wallCap,
    });
    this.place(".dot", maze?.start);
    this.place(".ring, .ripple", maze?.goal);
    this.viewport.reset(maze?.extent);
  }

  markFork(at: Point | null): void {
    this.place(".fork", at);
  }

  /** Paint the board on a canvas whose unit is one cell, with `colour` to look up tokens. */
  paint(context: CanvasRenderingContext2D, colour: (token: string) => string): void {
    if (!this.maze) return;
    const { wall, line, auto, mark, radius } = this.widths;
    const stroke = (shapes: Path2D[], token: string, width: number) => {
      context.strokeStyle = colour(token);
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
    context.lineCap = context.lineJoin = "round";
    stroke([new Path2D(this.auto.path)], "amber", auto);
    for (const each of this.ink.lines) {
      const [token, share, gap] = TONES[each.tone];
      context.setLineDash(gap ? [0, gap * line] : []);
      stroke(each.shapes(), token, share * line);
    }
    context.setLineDash([]);
    const ring = circle(this.maze.goal, radius - mark / 2);
    stroke([ring], "ink", mark);
    context.fillStyle = colour("ink");
    context.fill(circle(this.maze.start, radius));
    if (this.element.dataset.status === "solved") context.fill(ring);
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

  /** Lines keep much the same weight on the page, until the cells are too small to allow it. */
  private setWidths(): void {
    const { fit, box } = this.viewport;
    const pixel = 1 / (fit * devicePixelRatio);
    const wanted = Math.max(box.width / 330, 1.3) / fit;
    const pixels = Math.min(Math.round(wanted / pixel), Math.floor(WALL_LIMIT / pixel + 0.01));
    const line = clamp(Math.max(box.width / 110, 4.5) / fit, 0.08, 0.28);
    const radius = clamp(1.75 * line, 0.16, 0.34);
    const wall = pixels ? pixels * pixel : WALL_LIMIT;
    const [auto, mark] = [Math.min(line, AUTO_LIMIT), 0.32 * radius];
    if (wall === this.widths.wall && line === this.widths.line) return;
    this.widths = { wall, line, auto, mark, radius };
    setAttributes(this.part("#walls"), { "stroke-width": wall });
    setAttributes(this.part("#auto"), { "stroke-width": auto });
    setAttributes(this.part("#marks"), { "stroke-width": mark });
    this.part("#ink").style.setProperty("--line", `${line}px`);
    for (const circle of this.element.querySelectorAll("circle")) {
      setAttributes(circle, { r: circle.matches(".dot") ? radius : radius - mark / 2 });
    }
  }
}
