/** The marks that the cube and the flat layers share. */

import { CUBE_SIDE, PAINT } from "../../boundary/explore";
import { blend, type Colour, faded, type Palette } from "../../stage/palette";
import type { cubePaints } from "./paints";
import { between, type Pen, type Point3, type Size } from "./pen";
import type { Stack } from "./stack";

/** What is drawn, and in which colours. */
export interface Subject {
  stack: Stack;
  palette: Palette;
  paints: ReturnType<typeof cubePaints>;
}

/** Whether a step between two cells' centres is to be drawn. */
export type Shown = (from: Point3, to: Point3) => boolean;

const DOTS_PER_STEP = 5;
const CLEARING = 1.3;

function tile(pen: Pen, [x, y, z]: Point3, tint: Colour): void {
  const corner = (right: number, down: number): Point3 => [x + right / 2, y + down / 2, z];
  pen.face([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], tint);
}

export function drawTiles(pen: Pen, { stack, paints }: Subject, layer: number): void {
  for (const cell of stack.cellsOf(layer)) {
    const tint = paints.tiles[stack.picture.paint[cell] ?? PAINT.none];
    if (tint) tile(pen, stack.centre(cell), tint);
  }
}

/** The floor is lit where the walker can go, and in shade where it cannot. */
export function drawShade(pen: Pen, { stack, palette }: Subject, layer: number): void {
  const isDark = palette.paper[1] < 128;
  const tint = blend(palette.card, palette.wall, isDark ? 0.24 : 0.13);
  const cutOff = stack.cutOff(layer);
  for (const cell of cutOff.size ? stack.cellsOf(layer) : []) {
    if (cutOff.has(cell) !== isDark) tile(pen, stack.centre(cell), tint);
  }
}

/** A triangle in each cell that has a shaft, or two side by side if it goes both ways. */
export function drawShafts(pen: Pen, { stack, palette }: Subject, layer: number): void {
  const radius: Size = [0.14, 2.6];
  const { trail, route, hint } = stack.picture;
  const lined = new Set([trail, route, hint].flatMap((cells) => Array.from(cells)));
  const triangles = stack.cellsOf(layer).flatMap((cell) => {
    if (cell === stack.picture.walker) return [];
    const at = stack.centre(cell);
    const [up, down] = [stack.isOpen(cell, CUBE_SIDE.above), stack.isOpen(cell, CUBE_SIDE.below)];
    const apart = up && down ? 0.9 : 0;
    return [
      ...(up ? [{ glyph: "up", cell, at, shift: [-apart, -apart / 4] } as const] : []),
      ...(down ? [{ glyph: "down", cell, at, shift: [apart, apart / 4] } as const] : []),
    ];
  });
  // A clearing parts each from the lines that end at it, or they would look like arrows.
  const clearing: Size = [radius[0] * CLEARING, 0];
  for (const { at, shift } of triangles.filter(({ cell }) => lined.has(cell))) {
    pen.glyph("disc", at, clearing, palette.card, [shift[0] / CLEARING, shift[1] / CLEARING]);
  }
  const [cutOff, pale] = [stack.cutOff(layer), faded(palette.wall, 0.35)];
  for (const { glyph, cell, at, shift } of triangles) {
    pen.glyph(glyph, at, radius, cutOff.has(cell) ? pale : palette.ink, shift);
  }
}

function steps(stack: Stack, cells: ArrayLike<number>, shown: Shown): [Point3, Point3][] {
  const points = Array.from(cells, (cell) => stack.centre(cell));
  return points
    .slice(1)
    .map((to, index): [Point3, Point3] => [points[index] ?? to, to])
    .filter(([from, to]) => shown(from, to));
}

function line(pen: Pen, path: [Point3, Point3][], width: Size, tint: Colour): void {
  for (const [from, to] of path) pen.stroke(from, to, width, tint);
}

/** A step that the walker is still gliding along is drawn only as far as the walker. */
export function drawTrail(pen: Pen, subject: Subject, shown: Shown, walker?: Point3): void {
  const { stack, palette } = subject;
  const { trail } = stack.picture;
  const latest = steps(stack, trail.slice(-2), shown).map(([from, to]): [Point3, Point3] => [
    from,
    walker && shown(from, walker) && trail.at(-1) === stack.picture.walker ? walker : to,
  ]);
  line(pen, [...steps(stack, trail.slice(0, -1), shown), ...latest], [0.06, 2], palette.ink);
}

/** The route and the hint. The hint may pale after `boldSteps`, so that its next turns stand out. */
export function drawAnswers(pen: Pen, subject: Subject, shown: Shown, boldSteps = Infinity): void {
  const { stack, palette } = subject;
  const { route, hint } = stack.picture;
  const answer = steps(stack, route, shown);
  line(pen, answer, [0.15, 4.4], faded(palette.card, 0.85));
  line(pen, answer, [0.085, 2.2], palette.amber);
  const pale = faded(palette.hint, 0.3);
  for (const [index, [from, to]] of steps(stack, hint, shown).entries()) {
    const tint = index < boldSteps ? palette.hint : pale;
    for (let dot = 1; dot <= DOTS_PER_STEP; dot++) {
      pen.glyph("disc", between(from, to, dot / DOTS_PER_STEP), [0.042, 1.1], tint);
    }
  }
}

export function drawGoal(pen: Pen, { palette }: Subject, at: Point3): void {
  pen.glyph("disc", at, [0.25, 9], faded(palette.card, 0.85));
  pen.glyph("ring", at, [0.21, 7], palette.ink);
}

/** The walker would hide its cell's triangles, so it wears them above and below itself. */
export function drawWalker(pen: Pen, { stack, palette }: Subject, at: Point3): void {
  const wear = (side: number, glyph: "up" | "down", rise: number) => {
    if (!stack.isOpen(stack.picture.walker, side)) return;
    pen.glyph("disc", at, [0.16, 5.2], faded(palette.card, 0.9), [0, (rise * 0.135) / 0.16]);
    pen.glyph(glyph, at, [0.135, 4.4], palette.ink, [0, rise]);
  };
  pen.glyph("disc", at, [0.22, 7.2], palette.card);
  wear(CUBE_SIDE.above, "up", 2.3);
  wear(CUBE_SIDE.below, "down", -2.3);
  pen.glyph("disc", at, [0.185, 6], palette.ink);
}
