/** The cube as an architect would draw it: in parallel projection, in washes laid over each other. */

import { OrthographicCamera, Scene, Vector3, WebGLRenderer } from "three";
import type { Change } from "../../explore/scene";
import { html } from "../../shell/dom";
import { clamp, type Point } from "../../shell/numbers";
import { faded } from "../../stage/palette";
import { createLayer, floorOf, type Layer, riseOf } from "./layer";
import { drawAnswers, drawGoal, drawTrail, drawWalker, type Shown, type Subject } from "./marks";
import { MeshPen, type Screen } from "./mesh-pen";
import { radians } from "./orbit";
import { mix, type Pen, type Point3 } from "./pen";
import type { Pose, View } from "./view";

const MARGIN = 12;
const LARGEST_CELL = 130;
const BOLD_STEPS = 6;
const EYE_DISTANCE = 200;
/** The passes, from first to last. Within one, lower layers are drawn first. */
const PASS = { ghosts: 0, below: 100, plate: 200, above: 300, walls: 400, marks: 500 };

/** The view, or nothing if this browser has no WebGL 2. */
export function createSolidView(): SolidView | undefined {
  const canvas = html("canvas");
  // three.js would log an error if it were the one to find out.
  const context = canvas.getContext("webgl2", { antialias: false, depth: false });
  if (!context || context.isContextLost()) return undefined;
  return new SolidView(canvas, new WebGLRenderer({ canvas, context, alpha: true, depth: false }));
}

class SolidView implements View {
  private readonly scene = new Scene();
  private readonly eye = new OrthographicCamera(-1, 1, 1, -1, 0, 2 * EYE_DISTANCE);
  private readonly screen: Screen = {
    halfSize: { value: [1, 1] },
    unit: { value: 1 },
    ratio: { value: 1 },
  };
  private readonly frame = this.meshPen(drawFrame);
  /** What may change with any update. Near is within the layer in use, and far is the rest. */
  private readonly marks = {
    farTrail: this.meshPen((pen, subject) => drawTrail(pen, subject, this.isFar)),
    farAnswers: this.meshPen((pen, subject) => drawAnswers(pen, subject, this.isFar, BOLD_STEPS)),
    farGoals: this.meshPen((pen, subject) => drawGoals(pen, subject, this.isFar)),
    nearAnswers: this.meshPen((pen, subject) => drawAnswers(pen, subject, this.isNear)),
    nearTrail: this.meshPen((pen, subject) => drawTrail(pen, subject, this.isNear, this.walker)),
    nearGoals: this.meshPen((pen, subject) => drawGoals(pen, subject, this.isNear)),
    walker: this.meshPen((pen, subject) => this.walker && drawWalker(pen, subject, this.walker)),
  };
  private subject?: Subject;
  private layers: Layer[] = [];
  private walker?: Point3;
  private layer = 0;
  private sized = "";
  private hadSolid = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly renderer: WebGLRenderer,
  ) {}

  show(subject: Subject): void {
    this.clear();
    this.subject = subject;
    this.layers = Array.from({ length: subject.stack.depth }, (_, layer) =>
      createLayer(this.screen, subject, layer),
    );
    this.scene.add(...this.layers.flatMap((parts) => Object.values(parts).map((s) => s.mesh)));
    // Rows run down the page, and the world's y runs up it.
    this.scene.scale.set(1, -1, riseOf(subject));
    this.scene.updateMatrixWorld();
    this.frame.mesh.position.z = floorOf(subject);
    this.frame.invalidate();
    this.update({});
  }

  update({ paint, sides }: Change): void {
    const hasSolid = this.subject?.stack.hasSolid() ?? false;
    if (hasSolid !== this.hadSolid) for (const { threads } of this.layers) threads.invalidate();
    this.hadSolid = hasSolid;
    for (const parts of this.touched(paint)) parts.tiles.invalidate();
    for (const parts of [...this.touched(paint), ...this.touched(sides)]) {
      parts.threads.invalidate();
    }
    for (const { posts, ghost, walls } of this.touched(sides)) {
      for (const meshPen of [posts, ghost, walls]) meshPen.invalidate();
    }
    for (const { shafts, shade } of this.layers) {
      shafts.invalidate();
      shade.invalidate();
    }
    for (const meshPen of Object.values(this.marks)) meshPen.invalidate();
  }

  locate(point: Point3, pose: Pose): Point {
    this.aim(pose);
    const { x, y } = this.scene.localToWorld(new Vector3(...point)).project(this.eye);
    return [(x * pose.camera.size[0]) / 2, (-y * pose.camera.size[1]) / 2];
  }

  render(pose: Pose): void {
    const [width, height] = pose.camera.size;
    const ratio = Math.min(devicePixelRatio, 2);
    if (this.sized !== String([width, height, ratio])) {
      this.sized = String([width, height, ratio]);
      this.renderer.setDrawingBufferSize(width, height, ratio);
      this.screen.halfSize.value = [width / 2, height / 2];
      this.screen.ratio.value = ratio;
    }
    this.aim(pose);
    this.compose(pose);
    this.renderer.render(this.scene, this.eye);
  }

  dispose(): void {
    this.clear();
    for (const meshPen of [this.frame, ...Object.values(this.marks)]) meshPen.dispose();
    this.renderer.dispose();
  }

  private readonly isNear = (from: Point3, to: Point3) =>
    from[2] === this.layer && to[2] === this.layer;
  private readonly isFar = (from: Point3, to: Point3) => !this.isNear(from, to);

  private meshPen(draw: (pen: Pen, subject: Subject) => void): MeshPen {
    const meshPen = new MeshPen(this.screen, (pen) => this.subject && draw(pen, this.subject));
    this.scene.add(meshPen.mesh);
    return meshPen;
  }

  private clear(): void {
    for (const meshPen of this.layers.flatMap((parts) => Object.values(parts))) meshPen.dispose();
    this.layers = [];
  }

  /** The layers that hold these cells, and those above, whose threads reach down to them. */
  private touched(cells: Change["paint"]): Layer[] {
    if (cells === "all") return this.layers;
    const layers = new Set(Array.from(cells ?? [], (cell) => this.subject?.stack.layerOf(cell)));
    return this.layers.filter((_, layer) => layers.has(layer) || layers.has(layer - 1));
  }

  /** The whole cube's scale allows for any yaw, so that it does not swell and shrink as it turns. */
  private aim({ angle, camera, level, isolation }: Pose): void {
    if (!this.subject) return;
    const { size, scale: zoom } = camera;
    const pan = camera.toScreen(camera.middle);
    const { width, height, depth } = this.subject.stack;
    const rise = riseOf(this.subject);
    const [yaw, pitch] = [radians(angle.yaw), radians(angle.pitch)];
    const [cos, sin] = [Math.abs(Math.cos(yaw)), Math.abs(Math.sin(yaw))];
    const diagonal = Math.hypot(width, height);
    const across = mix(diagonal, width * cos + height * sin, isolation);
    const deep = mix(diagonal, width * sin + height * cos, isolation);
    const tall = (depth - 1) * rise * (1 - isolation) + 0.5;
    const fit = Math.min(
      (size[0] - 2 * MARGIN) / across,
      (size[1] - 2 * MARGIN) / (deep * Math.sin(pitch) + tall * Math.cos(pitch)),
    );
    const unit = clamp(fit, 1, LARGEST_CELL) * zoom;
    const { eye } = this;
    eye.left = (-size[0] / 2 - pan[0]) / unit;
    eye.right = (size[0] / 2 - pan[0]) / unit;
    eye.top = (size[1] / 2 + pan[1]) / unit;
    eye.bottom = (-size[1] / 2 + pan[1]) / unit;
    eye.rotation.set(Math.PI / 2 - pitch, 0, -yaw, "ZXY");
    eye.position.set(width / 2, -height / 2, mix((depth - 1) / 2, level, isolation) * rise);
    eye.translateZ(EYE_DISTANCE).updateMatrixWorld();
    eye.updateProjectionMatrix();
    this.screen.unit.value = unit;
  }

  /** The layer in use is laid over all the others, even those above it, so nothing obscures it. */
  private compose({ level, isolation, walker }: Pose): void {
    const { marks } = this;
    if (this.layer !== Math.round(level)) this.update({});
    if (this.walker !== walker) for (const s of [marks.nearTrail, marks.walker]) s.invalidate();
    this.layer = Math.round(level);
    this.walker = walker;
    const rest = 1 - isolation;
    const top = this.layers.length - 1;
    const picture = this.subject?.stack.picture;
    const isPainted = picture?.paint.some(Boolean) ?? false;
    const crowding = Math.min(1, 6 / (top + 1));
    const threads = (0.55 + 0.35 * crowding) * (picture?.route.length ? 0.55 : 1);
    this.layers.forEach((parts, layer) => {
      const distance = Math.abs(layer - level);
      const presence = Math.max(0, 1 - distance);
      // The top layer is the cube's lid, and never fades away.
      const strength = Math.max(0.5 * 0.76 ** distance * crowding, layer === top ? 0.34 : 0);
      const ghost = strength > 0.04 ? strength * rest * (isPainted ? 0.55 : 1) : 0;
      const order = PASS.ghosts + 4 * layer;
      parts.posts.place(isPainted ? 0 : ghost * 0.7, order);
      parts.veil.place(ghost ? 0.5 * rest : 0, order + 1);
      parts.rim.place((0.16 + 0.26 * crowding) * rest, order + 2);
      parts.ghost.place(ghost, order + 3);
      const pass = layer > level ? PASS.above : PASS.below;
      parts.threads.place(rest * threads, pass + layer);
      parts.plate.place(presence * (isPainted ? mix(0.6, 1, isolation) : 0.96), PASS.plate);
      parts.shade.place(presence, PASS.plate + 1);
      parts.tiles.place(presence * mix(0.45, 1, isolation), PASS.plate + 1);
      parts.walls.place(presence, PASS.walls);
      parts.shafts.place(presence, PASS.marks + 2);
    });
    this.frame.place(rest, PASS.above - 1);
    marks.farTrail.place(0.3 * rest, PASS.plate - 1);
    marks.farAnswers.place(0.9 * rest, PASS.walls - 1);
    marks.nearTrail.place(1, PASS.marks);
    marks.nearAnswers.place(1, PASS.marks + 1);
    marks.farGoals.place(mix(1, 0.25, isolation), PASS.marks + 3);
    marks.nearGoals.place(1, PASS.marks + 3);
    const isAway = walker && Math.round(walker[2]) !== this.layer;
    marks.walker.place(isAway ? mix(1, 0.25, isolation) : 1, PASS.marks + 4);
    // Beside a layer alone, a piece from another is shown faintly in its own row and column.
    const goal = this.subject?.stack.layerOf(picture?.plan.goals[0] ?? 0) ?? 0;
    marks.farGoals.mesh.position.z = isolation * (level - goal);
    marks.walker.mesh.position.z = isolation * (level - (walker?.[2] ?? 0));
  }
}

function drawGoals(pen: Pen, subject: Subject, shown: Shown): void {
  for (const at of subject.stack.picture.plan.goals.map((goal) => subject.stack.centre(goal))) {
    if (shown(at, at)) drawGoal(pen, subject, at);
  }
}

/** The four upright edges, which make a cube of a pile of plates. */
function drawFrame(pen: Pen, { stack, palette }: Subject): void {
  if (stack.depth === 1) return;
  for (const [x, y] of stack.corners(0)) {
    pen.stroke([x, y, 0], [x, y, stack.depth - 1], [0.012, 1], faded(palette.wall, 0.3));
  }
}
