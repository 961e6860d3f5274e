/** The layers side by side and numbered, or one alone, for a browser without WebGL. */

import { html } from "../../shell/dom";
import type { Point } from "../../shell/numbers";
import { CanvasPen } from "./canvas-pen";
import {
  drawAnswers,
  drawGoal,
  drawShade,
  drawShafts,
  drawTiles,
  drawTrail,
  drawWalker,
  type Subject,
} from "./marks";
import type { Point3 } from "./pen";
import type { Stack } from "./stack";
import type { Pose, View } from "./view";

/** In pixels: the room above each layer for its number, and between layers. */
const LABEL = 22;
const GAP = 14;
const LARGEST_CELL = 110;
/** In a cell smaller than this, triangles would be a blot. */
const SMALLEST_MARKED_CELL = 9;

interface Arrangement {
  layers: number[];
  unit: number;
  place(point: Point3): Point;
}

/** Put the layers in whichever number of columns makes their cells largest. */
function layOut(stack: Stack, { camera, focus }: Pose): Arrangement {
  const { size, scale: zoom } = camera;
  const pan = camera.toScreen(camera.middle);
  const layers = focus === null ? Array.from({ length: stack.depth }, (_, z) => z) : [focus];
  const fits = layers.map((_, index) =>
    Math.min(
      (size[0] / (index + 1) - GAP) / stack.width,
      (size[1] / Math.ceil(layers.length / (index + 1)) - GAP - LABEL) / stack.height,
      LARGEST_CELL,
    ),
  );
  const best = Math.max(...fits);
  const columns = fits.lastIndexOf(best) + 1;
  const rows = Math.ceil(layers.length / columns);
  const unit = Math.max(best, 0.5) * zoom;
  const across = stack.width * unit + GAP * zoom;
  const down = stack.height * unit + (GAP + LABEL) * zoom;
  const left = pan[0] + (GAP * zoom - columns * across) / 2;
  const top = pan[1] + (GAP / 2 + LABEL) * zoom - (rows * down) / 2;
  const place = ([x, y, z]: Point3): Point => {
    const index = focus === null ? Math.round(z) : 0;
    return [
      left + (index % columns) * across + x * unit,
      top + Math.floor(index / columns) * down + y * unit,
    ];
  };
  return { layers, unit, place };
}

export class FlatView implements View {
  readonly canvas = html("canvas");
  private subject?: Subject;

  show(subject: Subject): void {
    this.subject = subject;
  }

  /** Each frame is drawn whole, so there is nothing to keep or to free. */
  update(): void {}
  dispose(): void {}

  locate(point: Point3, pose: Pose): Point {
    return this.subject ? layOut(this.subject.stack, pose).place(point) : [0, 0];
  }

  render(pose: Pose): void {
    const { canvas, subject } = this;
    const context = canvas.getContext("2d");
    if (!context || !subject) return;
    const ratio = devicePixelRatio;
    const [width, height] = pose.camera.size;
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    context.setTransform(ratio, 0, 0, ratio, canvas.width / 2, canvas.height / 2);
    const { stack, palette } = subject;
    const { layers, unit, place } = layOut(stack, pose);
    const pen = new CanvasPen(context, unit, place);
    const isShown = (point: Point3) => layers.includes(Math.round(point[2]));
    const font = getComputedStyle(canvas).getPropertyValue("--mono");
    for (const layer of layers) {
      const isInUse = layer === Math.round(pose.level);
      const tint = isInUse ? palette.ink : palette.soft;
      pen.face(stack.corners(layer), isInUse ? palette.card : palette.paper);
      drawShade(pen, subject, layer);
      drawTiles(pen, subject, layer);
      for (const [from, to] of [...stack.rim(layer), ...stack.walls(layer)]) {
        pen.stroke(from, to, isInUse ? [0.04, 1.3] : [0.02, 0.7], tint);
      }
      pen.flush();
      const [x, y] = place([0, 0, layer]);
      context.font = `${isInUse ? 600 : 400} 12px ${font}`;
      context.fillText(String(layer + 1), x, y - 7);
    }
    const isLevel = (from: Point3, to: Point3) => from[2] === to[2] && isShown(from);
    drawTrail(pen, subject, isLevel, pose.walker);
    drawAnswers(pen, subject, isLevel);
    if (unit >= SMALLEST_MARKED_CELL) for (const layer of layers) drawShafts(pen, subject, layer);
    // On a layer alone, a piece from another is shown faintly in its own row and column.
    const piece = (draw: typeof drawGoal, at: Point3) => {
      pen.flush();
      context.globalAlpha = isShown(at) ? 1 : 0.25;
      draw(pen, subject, at);
    };
    for (const goal of stack.picture.plan.goals) piece(drawGoal, stack.centre(goal));
    if (pose.walker) piece(drawWalker, pose.walker);
    pen.flush();
  }
}
