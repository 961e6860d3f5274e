/** The board: a canvas, the camera on it, and a loop that runs only while something changes. */

import type { InfiniteView } from "../boundary/infinite";
import { find } from "../shell/dom";
import { Drags } from "../shell/drags";
import type { Point } from "../shell/numbers";
import { isCalm, onSettings } from "../shell/settings";
import { atlasOf } from "./atlas";
import type { Autopilot } from "./autopilot";
import { Camera, middleOf, type Place, USUAL_PITCH } from "./camera";
import { Motion } from "./motion";
import { Painter } from "./painter";
import type { Speed } from "./speeds";
import { Zones } from "./zones";

/** Beyond this zoom, cells are too small to walk in. */
const WALKING_ZOOM = 0.5;
/** With twelve powers of ten to cross, the wheel goes faster here than in other modes. */
const WHEEL_HASTE = 1.4;
const DOUBLE_CLICK_ZOOM = -0.4;

export interface MapHooks {
  swipe(by: Point): void;
  /** The player has moved the view. */
  handled(): void;
  /** Called before each frame is painted. */
  tick(seconds: number): void;
  painted(isMoving: boolean): void;
}

export class MazeMap {
  readonly camera = new Camera();
  readonly motion = new Motion(this.camera);
  pilot?: Autopilot;
  hasRoute = false;
  /** The cell that the walker is in. Its dot takes a moment to get there. */
  cell: Place = [0n, 0n];
  private dot = middleOf(this.cell);
  private zones?: Zones;
  private painter?: Painter;
  private readonly canvas: HTMLCanvasElement;
  private frame = 0;
  private lastFrame = 0;

  constructor(
    private readonly board: HTMLElement,
    private readonly hooks: MapHooks,
  ) {
    this.canvas = find("canvas", board);
    new ResizeObserver(() => this.wake()).observe(board);
    this.canvas.addEventListener("contextrestored", () => this.restyle());
    onSettings(() => this.restyle());
    this.watchHands();
  }

  /** The cell that the fields and the address name. */
  get place(): Place {
    return this.motion.isFollowing ? this.cell : this.camera.cell;
  }

  /** Whether the walker and its corridors can be seen, so that a swipe is a step. */
  get isWalkable(): boolean {
    return this.camera.zoom < WALKING_ZOOM && this.motion.isWellInSight(this.dot);
  }

  /** Show a place at once. */
  arrive({ seed, giant, digits }: InfiniteView, cell: Place, zoom: number): void {
    const { camera, zones } = this;
    if (zones?.atlas.maze.seed !== seed || zones.atlas.maze.giant !== giant) {
      this.rest();
      this.zones = new Zones(atlasOf({ seed, giant }), () => this.wake());
    }
    this.measure();
    this.cell = cell;
    this.dot = camera.focus = middleOf(cell);
    camera.digits = digits;
    camera.zoomTo(zoom);
    camera.settle(1);
    this.motion.halt();
    this.motion.isFollowing = true;
    this.board.removeAttribute("data-drawn");
    this.wake();
  }

  /** Show a cell, and leave the walker where it is. */
  look(cell: Place): void {
    this.camera.focus = middleOf(cell);
    this.motion.isFollowing = false;
  }

  pan(by: Point): void {
    this.motion.halt();
    this.motion.isFollowing = false;
    this.camera.pan(by);
    this.hooks.handled();
    this.wake();
  }

  zoomBy(by: number, about?: Point): void {
    const { motion, camera } = this;
    if (about) motion.isFollowing = false;
    motion.easeTo((motion.isFlying ? camera.zoom : motion.zoom) + by, undefined, about);
    this.hooks.handled();
    this.wake();
  }

  /** Bring the walker into the middle, and near enough to walk. */
  follow(): void {
    this.motion.isFollowing = true;
    if (this.motion.zoom > WALKING_ZOOM) this.approach(0, 0.2);
    this.wake();
  }

  /** Draw back as the speed rises, so that what passes on the screen never becomes a blur. */
  keepUp({ pitch: onLaptop }: Speed): void {
    const pitch = onLaptop * (Math.min(...this.camera.size) < 500 ? 0.72 : 1);
    this.motion.isFollowing = true;
    this.approach(Math.max(0, Math.log10(USUAL_PITCH / pitch)), 0.45);
    this.wake();
  }

  /** Stop fetching, until the next frame is asked for. */
  rest(): void {
    this.zones?.want([], [], false);
  }

  wake(): void {
    this.frame ||= requestAnimationFrame((now) => this.draw(now));
  }

  /** From many levels away, the last stretch is all that is worth seeing. */
  private approach(zoom: number, time: number): void {
    if (this.camera.zoom > zoom + 3) this.camera.zoomTo(zoom + 1);
    this.motion.easeTo(zoom, time);
  }

  private restyle(): void {
    this.painter = undefined;
    this.wake();
  }

  private watchHands(): void {
    const { board, camera, motion } = this;
    const zoomAbout = (at: Point, by: number) =>
      this.zoomBy(by, this.pilot?.isRunning && motion.isFollowing ? undefined : at);
    const drags = new Drags(board, {
      finger: () => (this.isWalkable ? "either" : "drag"),
      begin: () => {
        if (motion.isFlying) motion.halt();
        const [focus, isFollowing] = [camera.focus, motion.isFollowing];
        return () => {
          [camera.focus, motion.isFollowing] = [focus, isFollowing];
          this.wake();
        };
      },
      drag: ([x, y]) => this.pan([-x, -y]),
      fling: ([x, y]) => {
        motion.fling([-x, -y]);
        this.wake();
      },
      pinch: (from, to, factor) => {
        this.pan([0, 0]);
        camera.zoomAbout(camera.zoom - Math.log10(factor), from, to);
      },
      wheel: (at, factor) => zoomAbout(at, -WHEEL_HASTE * Math.log10(factor)),
      swipe: this.hooks.swipe,
    });
    board.addEventListener("dblclick", ({ clientX, clientY }) =>
      zoomAbout(drags.local([clientX, clientY]), DOUBLE_CLICK_ZOOM),
    );
  }

  private measure(): void {
    const { canvas, board, camera } = this;
    camera.size = [board.clientWidth || 1, board.clientHeight || 1];
    const [width = 1, height = 1] = camera.size.map((n) => Math.round(n * devicePixelRatio));
    if (canvas.width === width && canvas.height === height) return;
    Object.assign(canvas, { width, height });
    camera.zoomTo(camera.zoom);
  }

  private draw(now: number): void {
    this.frame = 0;
    const { zones, board } = this;
    const pen = this.canvas.getContext("2d", { alpha: false });
    if (!board.isConnected || !zones || !pen) return;
    const seconds = this.lastFrame ? Math.min(0.1, (now - this.lastFrame) / 1000) : 1 / 60;
    this.measure();
    this.hooks.tick(seconds);
    const { pilot, hasRoute } = this;
    const isWalking = this.moveDot(seconds);
    this.camera.walker = this.dot;
    const isMoving = this.motion.advance(seconds, this.dot, pilot?.isRunning ? 0.8 : 0.16);
    this.painter ??= new Painter(pen, this.camera);
    const { isWhole, isChanging } = this.painter.paint({
      zones,
      walker: this.dot,
      pilot,
      hasRoute,
    });
    board.toggleAttribute("data-drawn", isWhole);
    this.hooks.painted(isMoving);
    const goesOn = isWalking || isMoving || isChanging;
    this.lastFrame = goesOn ? now : 0;
    if (goesOn) this.wake();
  }

  private moveDot(seconds: number): boolean {
    if (this.pilot?.isRunning) {
      this.dot = this.camera.pitch(0) < 1.2 ? this.pilot.coarsePosition : this.pilot.position;
      return true;
    }
    const [x, y] = middleOf(this.cell);
    const kept = BigInt(isCalm() ? 0 : Math.floor(100 * Math.exp(-seconds / 0.04)));
    this.dot = [x + ((this.dot[0] - x) * kept) / 100n, y + ((this.dot[1] - y) * kept) / 100n];
    return this.dot[0] !== x || this.dot[1] !== y;
  }
}
