/** The cube on the screen: owns the angle, the zoom and all motion, and has a view draw them. */

import { CUBE_SIDE } from "../../boundary/explore";
import type { Change, Picture, Scene, SceneHooks } from "../../explore/scene";
import { Drags } from "../../shell/drags";
import { apart, clamp, minus, type Point } from "../../shell/numbers";
import { isCalm, onSettings } from "../../shell/settings";
import { Camera } from "../../stage/camera";
import { FrameLoop, watchSize } from "../../stage/frames";
import { readPalette } from "../../stage/palette";
import { FlatView } from "./flat-view";
import { type Angle, home, OVERHEAD, onFloor, turned } from "./orbit";
import { cubePaints } from "./paints";
import { mix, type Point3 } from "./pen";
import { createSolidView } from "./solid-view";
import { Stack } from "./stack";
import type { Pose, View } from "./view";

export interface CubeScene extends Scene {
  /** Isolate one layer, or with null show them all. */
  focus(layer: number | null): void;
  /** Turn by so many degrees, as a drag to the right and downward would. */
  turn(yaw: number, pitch: number): void;
  /** The angle from which it is seen, or soon will be. */
  readonly angleSeen: Angle;
  /** Called whenever that may have changed. */
  onTurn?: () => void;
}

const MOST_ZOOM = 16;
/** In pixels: a stroke that begins this near the walker is never a turn. */
const WALKER_REACH = 44;
/** In pixels: a tap this near the middle of a lit cell is a tap on it. */
const TAP_REACH = 24;
const DEGREES_PER_PIXEL = 0.4;
/** In milliseconds: the time constant of all motion, and the wait for a lost context to return. */
const EASE_TIME = 55;
const PATIENCE = 2000;

export function createCubeScene(host: HTMLElement, hooks: SceneHooks): CubeScene {
  return new OrbitScene(host, hooks);
}

class OrbitScene implements CubeScene {
  onTurn?: () => void;
  private view: View = createSolidView() ?? new FlatView();
  private stack?: Stack;
  private readonly camera = new Camera({
    fit: () => 1,
    mostZoom: () => MOST_ZOOM,
    margin: () => 0,
    inSight: 0.35,
  });
  /** What is on the screen. It eases toward `angle`, `focused` and the picture's walker. */
  private readonly pose: Pose = {
    angle: home(false),
    camera: this.camera,
    walker: undefined,
    level: 0,
    focus: null,
    isolation: 0,
  };
  private angle = home(false);
  private focused: number | null = null;
  private readonly frames = new FrameLoop((time) => this.tick(time));
  private lastFrame?: number;
  private timer = 0;

  constructor(
    private readonly host: HTMLElement,
    private readonly hooks: SceneHooks,
  ) {
    this.mount();
    watchSize(host, () => this.resize());
    onSettings(() => this.repaint());
  }

  private get isFlat(): boolean {
    return this.view instanceof FlatView;
  }

  get angleSeen(): Angle {
    return this.isFlat ? OVERHEAD : this.angle;
  }

  get viewpoint(): number[] {
    return [this.angle.yaw, this.angle.pitch, ...this.camera.viewpoint];
  }

  set viewpoint([yaw = this.angle.yaw, pitch = this.angle.pitch, ...rest]: number[]) {
    this.angle = turned({ yaw: yaw % 360, pitch }, 0, 0);
    this.ease(1);
    this.resize();
    this.camera.viewpoint = rest;
    this.frames.request();
  }

  show(picture: Picture): void {
    if (String(picture.plan.size) !== String(this.stack?.picture.plan.size)) this.camera.reset();
    this.stack = new Stack(picture);
    this.ease(1);
    this.repaint();
  }

  update(change: Change = {}): void {
    this.view.update(change);
    this.frames.request();
  }

  focus(layer: number | null): void {
    if ((layer !== null) !== this.isAlone) {
      // The same side stays nearest, so the arrow keys keep their meanings.
      this.angle = home(!this.isAlone, 90 * Math.round(this.angle.yaw / 90));
      this.camera.reset();
    }
    this.focused = layer;
    this.frames.request();
  }

  turn(yaw: number, pitch: number): void {
    this.angle = turned(this.angle, yaw, pitch);
    this.frames.request();
  }

  zoomBy(factor: number): void {
    const at: Point = this.pose.walker ? this.view.locate(this.pose.walker, this.pose) : [0, 0];
    // Closing in also draws the walker toward the middle.
    const pull = Math.min(1, 1 / factor);
    this.camera.pinch(at, [at[0] * pull, at[1] * pull], factor);
    this.frames.request();
  }

  recentre(): void {
    // By the short way, however many times it has been spun.
    this.angle = home(this.isAlone, 360 * Math.round(this.angle.yaw / 360));
    this.camera.reset();
    this.frames.request();
  }

  private get isAlone(): boolean {
    return this.focused !== null;
  }

  private mount(): void {
    const { canvas } = this.view;
    canvas.style.cssText = "position:absolute;inset:0;width:100%;height:100%";
    this.host.append(canvas);
    const fromMiddle = (at: Point) => minus(at, [canvas.clientWidth / 2, canvas.clientHeight / 2]);
    new Drags(canvas, {
      finger: (at) => {
        const walker = this.pose.walker && this.view.locate(this.pose.walker, this.pose);
        return walker && apart(walker, fromMiddle(at)) < WALKER_REACH ? "swipe" : "swipe-first";
      },
      begin: () => {
        const [angle, { position }] = [this.angle, this.camera];
        return () => {
          [this.angle, this.camera.position] = [angle, position];
          this.frames.request();
        };
      },
      drag: (by) => {
        if (this.isFlat) this.camera.pinch([0, 0], by);
        this.turn(by[0] * DEGREES_PER_PIXEL, by[1] * DEGREES_PER_PIXEL);
      },
      pinch: (from, to, factor) => {
        this.camera.pinch(fromMiddle(from), fromMiddle(to), factor);
        this.frames.request();
      },
      swipe: (by) => this.hooks.swipe(by),
      tap: (at) => this.tap(fromMiddle(at)),
      recentre: () => this.recentre(),
    });
    const onLost = () => {
      this.timer = window.setTimeout(() => this.flatten(), PATIENCE);
    };
    const onRestored = () => {
      clearTimeout(this.timer);
      this.repaint();
    };
    canvas.addEventListener("webglcontextlost", onLost);
    canvas.addEventListener("webglcontextrestored", onRestored);
  }

  /** A tap means the layer in use, which is drawn over all the others. */
  private tap(at: Point): void {
    const { stack, pose, view } = this;
    if (!stack) return;
    const layer = Math.round(pose.level);
    const [origin, across, down] = [0, 1, 2].map((n) =>
      view.locate([n & 1, n >> 1, layer], pose),
    ) as [Point, Point, Point];
    const cell = stack.cellAt(onFloor(at, origin, across, down), layer);
    const { walker } = stack.picture;
    const offset = minus(at, view.locate(stack.centre(walker), pose));
    // The walker wears its triangles above and below itself, where they reach into other cells.
    const unit = Math.hypot(across[0] - origin[0], down[0] - origin[0]);
    const worn = stack.isOpen(walker, offset[1] < 0 ? CUBE_SIDE.above : CUBE_SIDE.below);
    const isWorn = worn && Math.abs(offset[0]) < 0.17 * unit && Math.abs(offset[1]) < 0.45 * unit;
    if (cell === walker || (isWorn && stack.layerOf(walker) === layer)) {
      this.hooks.tap({ cell: walker, by: offset });
    } else this.hooks.tap({ cell: this.litNear(at, cell, layer) ?? cell });
  }

  /** The lit cell that a tap was meant for. A floor is drawn squashed, so it is easy to miss. */
  private litNear(at: Point, hit: number | undefined, layer: number): number | undefined {
    const { stack, pose, view } = this;
    const { room = [], walker = 0 } = stack?.picture ?? {};
    if (stack?.layerOf(walker) !== layer || room.includes(hit ?? -1)) return undefined;
    const miss = (cell: number) => apart(at, view.locate(stack.centre(cell), pose));
    const near = room.filter((cell) => cell !== walker && miss(cell) < TAP_REACH);
    return near.sort((a, b) => miss(a) - miss(b))[0];
  }

  private flatten(): void {
    this.view.dispose();
    this.view.canvas.remove();
    this.view = new FlatView();
    this.camera.reset();
    this.mount();
    this.repaint();
  }

  private resize(): void {
    const size: Point = [this.host.clientWidth, this.host.clientHeight];
    this.camera.resize(size, size);
    // At once, or the old picture would be seen stretched for a frame.
    this.render();
  }

  private repaint(): void {
    const [stack, palette] = [this.stack, readPalette()];
    if (stack) this.view.show({ stack, palette, paints: cubePaints(palette) });
    this.frames.request();
  }

  private tick(time: number): boolean {
    const elapsed = this.lastFrame === undefined ? 16 : time - this.lastFrame;
    const before = this.pose.walker;
    const isMoving = this.ease(isCalm() ? 1 : 1 - Math.exp(-elapsed / EASE_TIME));
    const { walker } = this.pose;
    if (walker && walker !== before) {
      // A layer alone shows the walker on itself, whichever layer it is in.
      const at: Point3 = this.isAlone ? [walker[0], walker[1], this.pose.level] : walker;
      this.camera.reveal(this.camera.fromScreen(this.view.locate(at, this.pose)));
    }
    this.render();
    this.onTurn?.();
    this.lastFrame = isMoving ? time : undefined;
    return isMoving;
  }

  private render(): void {
    if (this.stack && this.camera.size.every(Boolean)) this.view.render(this.pose);
  }

  /** Move the pose a share of the way to where it belongs, and say whether any way is left. */
  private ease(share: number): boolean {
    const { pose, stack } = this;
    if (!stack) return false;
    let isMoving = false;
    const toward = (from: number, to: number) => {
      const next = mix(from, to, share);
      if (Math.abs(next - to) < 0.004) return to;
      isMoving = true;
      return next;
    };
    const cell = stack.picture.walker;
    const to = stack.has(cell) ? stack.centre(cell) : undefined;
    const from = pose.walker;
    if (!from || !to) pose.walker = to;
    else if (String(from) !== String(to)) {
      const next: Point3 = [toward(from[0], to[0]), toward(from[1], to[1]), toward(from[2], to[2])];
      pose.walker = next;
    }
    pose.focus = this.focused === null ? null : clamp(this.focused, 0, stack.depth - 1);
    pose.level = toward(pose.level, pose.focus ?? to?.[2] ?? stack.depth - 1);
    pose.isolation = toward(pose.isolation, pose.focus === null ? 0 : 1);
    pose.angle = {
      yaw: toward(pose.angle.yaw, this.angle.yaw),
      pitch: toward(pose.angle.pitch, this.angle.pitch),
    };
    return isMoving;
  }
}
