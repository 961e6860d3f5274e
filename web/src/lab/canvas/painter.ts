/** Paints one tile of a picture. Pixel (0, 0) is at the top left corner of the maze's extent. */

import { PAINT } from "../../boundary/explore";
import type { Picture } from "../../explore/scene";
import { html } from "../../shell/dom";
import { blend, css } from "../../stage/palette";
import { Bitmap, shadesFor } from "./bitmap";
import { type Colours, packed } from "./colours";
import type { Geometry, WallVisitor } from "./geometry";
import { Line } from "./line";
import { type Look, lookAt } from "./look";
import type { Box } from "./patterns";
import { diamond, disc, dottedLine, solidLine, strokeWidth } from "./strokes";

/** A tile's side, in pixels: small enough that the slowest takes a fraction of a frame. */
export const TILE = 128;
/** Samples to a tile's side in a preview. */
const PREVIEW = 16;

/** From the bottom up: each line's colour, and its share of the full width. */
const LINES = [
  ["route", "amber", 1],
  ["trail", "ink", 0.7],
  ["hint", "hint", 1],
] as const;

export interface Tile {
  left: number;
  top: number;
  /** The cell under each pixel, kept because finding them takes longer than colouring them. */
  cells?: Int32Array;
}

type Fill = (left: number, top: number, width: number, height: number, cell?: number) => void;

/** A context that is drawn by the processor, so that the time it takes can be measured. */
function scratch(side: number): CanvasRenderingContext2D {
  const canvas = html("canvas", { width: side, height: side });
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}

export class Painter {
  private look: Look;
  private shades: Int32Array;
  /** A wall's pixel, by the paint that shows through it. */
  private wallShades: number[] = [];
  private readonly lines: Record<(typeof LINES)[number][0], Line>;
  private readonly context = scratch(TILE);
  private readonly bitmap = new Bitmap(TILE);
  private readonly rough = new Bitmap(PREVIEW);
  private readonly roughContext = scratch(PREVIEW);

  constructor(
    readonly picture: Picture,
    readonly geometry: Geometry,
    private colours: Colours,
  ) {
    this.look = lookAt(1, geometry, colours);
    this.shades = shadesFor(colours, picture.plan.tiles);
    this.lines = {
      route: new Line(geometry),
      trail: new Line(geometry),
      hint: new Line(geometry, true),
    };
  }

  get paper(): string {
    return css(this.colours.paper);
  }

  setScale(scale: number): void {
    this.look = lookAt(scale, this.geometry, this.colours);
    const { paints, wall } = this.colours;
    this.wallShades = paints.map((paint) => packed(blend(paint, wall, this.look.wallOpacity)));
  }

  setColours(colours: Colours): void {
    this.colours = colours;
    this.shades = shadesFor(colours, this.picture.plan.tiles);
    this.setScale(this.look.scale);
  }

  /** Catch up with the picture's lines, and say whether that is all done. */
  followLines(changed: (box: Box) => void): boolean {
    return LINES.map(([name]) => this.lines[name].follow(this.picture[name], changed)).every(
      Boolean,
    );
  }

  /** A few samples of a tile, to be stretched over it until there is time to paint it. */
  preview({ left, top }: Tile): HTMLCanvasElement {
    const { scale, isClose } = this.look;
    const step = TILE / PREVIEW / scale;
    const cells = this.geometry.pattern.sample(
      left / scale + step / 2,
      top / scale + step / 2,
      step,
      PREVIEW,
    );
    this.rough.cells(cells, this.picture, this.shades, !isClose);
    this.roughContext.putImageData(this.rough.image, 0, 0);
    return this.roughContext.canvas;
  }

  paint(tile: Tile): HTMLCanvasElement {
    const { context, geometry, look } = this;
    const hasWalls = !look.isDistant && !this.picture.plan.tiles;
    const cells = look.isDistant ? [] : geometry.pattern.within(this.box(tile, look.outline));
    context.resetTransform();
    if (!look.isClose) this.paintPixels(tile, hasWalls && geometry.isSquare ? cells : []);
    else {
      context.fillStyle = this.paper;
      context.fillRect(0, 0, TILE, TILE);
      if (geometry.isSquare) this.fillSquares(tile, cells, hasWalls);
    }
    // A wall of an odd width lies to one side of its line, and moves its cell's middle with it.
    const half = geometry.isSquare && hasWalls ? (look.wall % 2) / 2 : 0;
    context.setTransform(look.scale, 0, 0, look.scale, half - tile.left, half - tile.top);
    if (!geometry.isSquare && look.isClose) this.fillPolygons(cells);
    if (!geometry.isSquare && hasWalls) this.strokeWalls(cells);
    if (look.scale >= 6) this.markFrontier(cells);
    if (!look.isDistant) this.strokeLines(tile, cells);
    this.markEnds(tile);
    return context.canvas;
  }

  /** A tile's box in cells, with a margin in pixels. */
  private box({ left, top }: Tile, margin: number): Box {
    const { scale } = this.look;
    const far = TILE + margin;
    return [
      (left - margin) / scale,
      (top - margin) / scale,
      (left + far) / scale,
      (top + far) / scale,
    ];
  }

  private paintPixels(tile: Tile, walled: number[]): void {
    const { bitmap, look } = this;
    const { scale } = look;
    const [left, top] = this.box(tile, -0.5);
    tile.cells ??= this.geometry.pattern.sample(left, top, 1 / scale, TILE);
    bitmap.cells(tile.cells, this.picture, this.shades, look.isDistant);
    const solid = packed(this.colours.wall);
    this.squareWalls(tile, walled, (x, y, width, height, cell) => {
      const shade = cell === undefined ? solid : this.wallShades[this.picture.paint[cell] ?? 0];
      bitmap.fill(x, y, width, height, shade ?? 0);
    });
    if (look.isDistant) {
      for (const [name, token] of LINES) {
        const width = Math.max(this.lines[name].isDense ? 1 : 2, Math.ceil(scale));
        const pixel = packed(this.colours[token]);
        this.lines[name].within(this.box(tile, width), (_, x, y) => {
          const across = Math.round(x * scale - width / 2) - tile.left;
          bitmap.fill(across, Math.round(y * scale - width / 2) - tile.top, width, width, pixel);
        });
      }
    }
    this.context.putImageData(bitmap.image, 0, 0);
  }

  private fillSquares(tile: Tile, cells: number[], hasWalls: boolean): void {
    const { context, colours, picture } = this;
    const { scale } = this.look;
    for (const cell of cells) {
      const paint = picture.paint[cell];
      const isBlock = !hasWalls && !picture.sides[cell];
      const colour = isBlock ? colours.wall : paint && colours.paints[paint];
      if (!colour) continue;
      const [x, y] = this.geometry.centre(cell);
      context.fillStyle = css(colour);
      context.fillRect((x - 0.5) * scale - tile.left, (y - 0.5) * scale - tile.top, scale, scale);
    }
    context.fillStyle = css(colours.wall);
    if (hasWalls) this.squareWalls(tile, cells, (x, y, w, h) => context.fillRect(x, y, w, h));
  }

  /** The walls of squares, on whole pixels. An outline comes last, and belongs to no cell. */
  private squareWalls(tile: Tile, cells: number[], fill: Fill): void {
    const { scale } = this.look;
    this.walls(cells, (a, b, _, cell, isOutline) => {
      const wall = isOutline ? this.look.outline : this.look.wall;
      const left = Math.min(a[0], b[0]) * scale - (wall >> 1) - tile.left;
      const top = Math.min(a[1], b[1]) * scale - (wall >> 1) - tile.top;
      const [width, height] = a[1] === b[1] ? [scale + wall, wall] : [wall, scale + wall];
      fill(left, top, width, height, isOutline ? undefined : cell);
    });
  }

  /** Visit the inner walls of some cells, then call `between`, and then visit their outline. */
  private walls(cells: number[], visit: WallVisitor, between = () => {}): void {
    const outline: Parameters<WallVisitor>[] = [];
    const sort: WallVisitor = (from, to, radius, cell, isOutline) => {
      if (isOutline) outline.push([from, to, radius, cell, true]);
      else visit(from, to, radius, cell, false);
    };
    for (const cell of cells) this.geometry.walls(cell, sort);
    between();
    for (const wall of outline) visit(...wall);
  }

  private fillPolygons(cells: number[]): void {
    const { context } = this;
    // Smoothed edges let the paper through between cells, unless each is stroked as well.
    context.lineWidth = 1 / this.look.scale;
    context.lineCap = "butt";
    context.lineJoin = "bevel";
    for (const cell of cells) {
      const paint = this.picture.paint[cell];
      const colour = paint && this.colours.paints[paint];
      if (!colour) continue;
      context.fillStyle = context.strokeStyle = css(colour);
      context.beginPath();
      this.geometry.outline(context, cell);
      context.fill();
      context.stroke();
    }
  }

  private strokeWalls(cells: number[]): void {
    const { context, look } = this;
    const stroke = (width: number, opacity: number) => {
      context.lineWidth = strokeWidth(width, look);
      context.lineCap = width > 1 ? "round" : "butt";
      context.globalAlpha = opacity;
      context.stroke();
      context.beginPath();
    };
    const draw: WallVisitor = (from, to, radius) => {
      context.moveTo(from[0], from[1]);
      this.geometry.trace(context, from, to, radius);
    };
    context.strokeStyle = css(this.colours.wall);
    context.beginPath();
    this.walls(cells, draw, () => stroke(look.wall, look.wallOpacity));
    stroke(look.outline, 1);
  }

  private markFrontier(cells: number[]): void {
    const { context, look } = this;
    const { paints, paper, ink } = this.colours;
    const radius = Math.max(0.13, 1.6 / look.scale);
    context.beginPath();
    for (const cell of cells) {
      if (this.picture.paint[cell] !== PAINT.frontier) continue;
      diamond(context, this.geometry.centre(cell), radius);
    }
    context.fillStyle = css(blend(paints[PAINT.frontier] ?? paper, ink, 0.7));
    context.fill();
  }

  private strokeLines(tile: Tile, cells: number[]): void {
    const { context, look } = this;
    const box = this.box(tile, this.geometry.reach * look.scale + look.line);
    // An edge of paper would not show on paper, and takes as long to draw as its line.
    const isEdged = look.isClose && cells.some((cell) => this.picture.paint[cell]);
    for (const [name, token, share] of LINES) {
      const colour = css(this.colours[token]);
      const edge = isEdged && name !== "trail" ? this.paper : undefined;
      const draw = name === "hint" ? dottedLine : solidLine;
      draw(context, this.lines[name], box, look, { colour, width: share * look.line, edge });
    }
  }

  private markEnds(tile: Tile): void {
    const { context, look } = this;
    const { start, goals } = this.picture.plan;
    const [left, top, right, bottom] = this.box(tile, 2 * look.mark);
    const draw = (cell: number, token: "ink" | "paper", share: number) => {
      if (cell < 0) return;
      const [x, y] = this.geometry.centre(cell);
      if (x < left || x > right || y < top || y > bottom) return;
      context.beginPath();
      disc(context, [x, y], (share * look.mark) / look.scale);
      context.fillStyle = css(this.colours[token]);
      context.fill();
    };
    // A mark that is larger than its cell needs a clearing among the walls.
    if (!look.isClose) for (const cell of [start, ...goals]) draw(cell, "paper", 1.4);
    draw(start, "ink", 1);
    for (const goal of goals) {
      draw(goal, "ink", 1);
      draw(goal, "paper", 0.66);
    }
  }
}
