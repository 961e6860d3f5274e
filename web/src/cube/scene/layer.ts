/** One layer of the cube: a ghost from afar, and a plate with low walls when it is the one in use. */

import { CUBE_SIDE, PAINT } from "../../boundary/explore";
import { blend, faded } from "../../stage/palette";
import { drawShade, drawShafts, drawTiles, type Subject } from "./marks";
import { MeshPen, type Screen } from "./mesh-pen";
import type { Pen, Point3, Size } from "./pen";

const WALL_HEIGHT = 0.2;
const PLATE_THICKNESS = 0.07;
const THREAD: Size = [0.085, 1.2];
const TUNNEL: Size = [0.04, 1];

/** The distance between floors, in cells. Few wide layers are spread, so that each can be seen. */
export function riseOf({ stack }: Subject): number {
  return Math.min(3, Math.max(1.1, Math.max(stack.width, stack.height) / stack.depth));
}

/** A floor lies this far from its layer's marks, so that they look centred between the walls. */
export function floorOf(subject: Subject): number {
  return (-0.7 * WALL_HEIGHT) / riseOf(subject);
}

function raised(subject: Subject, [x, y, z]: Point3, cells: number): Point3 {
  return [x, y, z + cells / riseOf(subject)];
}

type Draw = (pen: Pen, subject: Subject, layer: number) => void;
export type Layer = ReturnType<typeof createLayer>;

export function createLayer(screen: Screen, subject: Subject, layer: number) {
  const meshPen = (draw: Draw) => new MeshPen(screen, (pen) => draw(pen, subject, layer));
  const sunk = (draw: Draw) => {
    const made = meshPen(draw);
    made.mesh.position.z = floorOf(subject);
    return made;
  };
  return {
    posts: meshPen(drawPosts),
    veil: sunk(drawVeil),
    ghost: sunk(drawGhost),
    rim: sunk(drawRim),
    threads: meshPen(drawThreads),
    plate: sunk(drawPlate),
    shade: sunk(drawShade),
    tiles: sunk(drawTiles),
    walls: sunk(drawWalls),
    shafts: meshPen(drawShafts),
  };
}

/** A post for each shaft that comes up into the layer. */
function drawPosts(pen: Pen, { stack, palette }: Subject, layer: number): void {
  for (const cell of stack.cellsOf(layer)) {
    if (!stack.isOpen(cell, CUBE_SIDE.below)) continue;
    pen.stroke(stack.centre(cell), stack.centre(cell - stack.area), [0.02, 1], palette.wall);
  }
}

function drawVeil(pen: Pen, { stack, palette }: Subject, layer: number): void {
  pen.face(stack.corners(layer), palette.card);
}

/** The edge of a floor. */
function drawRim(pen: Pen, subject: Subject, layer: number): void {
  const { stack, palette } = subject;
  for (const [from, to] of stack.rim(layer)) {
    const foot = (point: Point3) => raised(subject, point, -PLATE_THICKNESS);
    pen.face([from, to, foot(to), foot(from)], faded(palette.wall, 0.3));
    pen.stroke(from, to, [0.012, 1], palette.wall);
  }
}

/** A layer's walls in pencil. Outer ones would veil the inside, so only the top layer has them. */
function drawGhost(pen: Pen, subject: Subject, layer: number): void {
  const { stack, palette } = subject;
  const top = (point: Point3) => raised(subject, point, WALL_HEIGHT);
  const outer = layer === stack.depth - 1 ? stack.rim(layer) : [];
  for (const [from, to] of [...outer, ...stack.walls(layer)]) {
    pen.face([from, to, top(to), top(from)], faded(palette.wall, from[0] === to[0] ? 0.4 : 0.22));
    pen.stroke(top(from), top(to), [0.014, 1], palette.wall);
  }
}

function drawPlate(pen: Pen, subject: Subject, layer: number): void {
  const { stack, palette } = subject;
  const under = (point: Point3) => raised(subject, point, -PLATE_THICKNESS);
  const edge = blend(palette.card, palette.wall, 0.2);
  for (const [from, to] of stack.rim(layer)) {
    pen.face([from, to, under(to), under(from)], edge);
    pen.stroke(under(from), under(to), [0, 1], edge);
  }
  pen.face(stack.corners(layer), palette.card);
}

/** Walls are washes under a line of ink, darker one way than the other as if lit from a side. */
function drawWalls(pen: Pen, subject: Subject, layer: number): void {
  const { stack, palette } = subject;
  const top = (point: Point3) => raised(subject, point, WALL_HEIGHT);
  const walls = [...stack.rim(layer), ...stack.walls(layer)];
  for (const [from, to] of walls) {
    const wash = faded(palette.wall, from[0] === to[0] ? 0.3 : 0.15);
    pen.face([from, to, top(to), top(from)], wash);
    pen.stroke(from, to, [0, 1], faded(wash, 0.6));
  }
  for (const [from, to] of walls) pen.stroke(top(from), top(to), [0.028, 1.2], palette.ink);
}

/** Paint as threads along the passages, because tiles would hide the layers behind them. */
function drawThreads(pen: Pen, { stack, palette, paints }: Subject, layer: number): void {
  const { paint } = stack.picture;
  const ways = [
    [CUBE_SIDE.below, -stack.area],
    [CUBE_SIDE.north, -stack.width],
    [CUBE_SIDE.west, -1],
  ] as const;
  const isBold = (kind: number) => kind === PAINT.path || kind === PAINT.head;
  // Among solid cells it is the unpainted ones that matter, as tunnels.
  const tunnel = stack.hasSolid() ? palette.soft : undefined;
  for (const cell of stack.cellsOf(layer).filter((cell) => tunnel || paint[cell])) {
    const kind = paint[cell] ?? PAINT.none;
    const at = stack.centre(cell);
    let isJoined = false;
    for (const [side, step] of ways) {
      const other = paint[cell + step] ?? PAINT.none;
      if (!stack.isOpen(cell, side) || !(other || tunnel)) continue;
      // A passage takes the quieter paint of its ends, so a bold line has no stubs.
      const quieter = isBold(kind) || kind === PAINT.frontier || !kind ? other : kind;
      const tint = paints.threads[quieter === PAINT.head ? PAINT.path : quieter] ?? tunnel;
      if (tint) pen.stroke(at, stack.centre(cell + step), quieter ? THREAD : TUNNEL, tint);
      isJoined = true;
    }
    const tint = paints.threads[kind];
    if (!tint) continue;
    if (kind === PAINT.head) pen.glyph("disc", at, [0.18, 5], tint);
    else if (kind === PAINT.frontier) pen.glyph("disc", at, [0.14, 3], tint);
    else if (!isJoined) pen.glyph("disc", at, [0.0425, 0.6], tint);
  }
}
