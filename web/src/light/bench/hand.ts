/**
 * The piece in the hand. Python hears only of its newest pose. It is drawn together with its beams,
 * so that they stay on it and no frame is painted while Python traces.
 */

import { type BenchView, HEIGHT, WIDTH } from "../../boundary/light";
import { clamp, type Point } from "../../shell/numbers";
import type { LightMove } from "../moves";
import type { Board, Target } from "./board";
import type { Pose } from "./space";
import { bearing, isOnBench } from "./space";

/** Beams any later than this many milliseconds do not hold the piece back. */
const LATE = 24;

interface Grip extends Target {
  /** The piece's pose and the pointer's place when it was taken hold of. */
  pose: Pose;
  from: Point;
  at: Point;
  snap: boolean;
  /** A piece from the tray is nothing to Python until it has reached the bench. */
  hasArrived: boolean;
  /** Python is turning it, and its angle is not yet known. */
  isTurning: boolean;
}

export class Hand {
  private grip: Grip | undefined;
  /** A piece let go of stays where it fell until Python says where it has landed. */
  private falling: string | undefined;
  private newest: LightMove | undefined;
  private isAwaitingView = false;
  private lateness = 0;

  constructor(
    private readonly board: Board,
    private readonly play: (move: LightMove) => void,
  ) {}

  get isHolding(): boolean {
    return this.grip !== undefined;
  }

  /** The piece that is drawn ahead of Python's view. */
  get piece(): string | undefined {
    return this.grip?.piece.id ?? this.falling;
  }

  take(target: Target, from: Point): void {
    const onBench = this.board.poseOf(target.piece.id);
    const pose = onBench ?? [...from, target.piece.angle];
    const state = { snap: false, hasArrived: Boolean(onBench), isTurning: false };
    this.grip = { ...target, ...state, pose, from, at: from };
  }

  move(at: Point, snap: boolean): void {
    const { grip } = this;
    if (!grip) return;
    grip.at = at;
    grip.snap = snap && grip.part === "ring";
    grip.hasArrived ||= isOnBench(at);
    if (!grip.hasArrived) {
      this.draw();
      return;
    }
    this.lateness ||= window.setTimeout(() => this.draw(), LATE);
    if (grip.isTurning) return;
    this.newest = { do: "hold", piece: grip.piece.id, pose: poseIn(grip), snap: grip.snap };
    if (!this.isAwaitingView) this.send();
  }

  /** Let go, and say whether that put the piece down. */
  release(cancel: boolean): boolean {
    const { grip } = this;
    if (!grip) return false;
    this.draw();
    this.grip = undefined;
    if (!grip.hasArrived) {
      this.board.put(grip.piece.id, undefined);
      return false;
    }
    this.falling = grip.piece.id;
    this.putDown(cancel);
    return !cancel;
  }

  /** Turn the piece that is being carried, and carry on. */
  turn(move: LightMove): void {
    if (this.grip?.part !== "body" || !this.grip.hasArrived) return;
    this.putDown(false);
    this.play(move);
    this.grip.isTurning = true;
  }

  /** Python has answered. Call this before drawing, so that it can trace again meanwhile. */
  answered(bench: BenchView, pending: LightMove[]): void {
    if (pending.some((move) => move.do !== "look")) return;
    const { grip } = this;
    this.falling = undefined;
    this.isAwaitingView = false;
    const known = grip && bench.poses[grip.piece.id];
    if (grip?.snap && known) this.board.put(grip.piece.id, known);
    if (grip?.isTurning) {
      grip.isTurning = false;
      grip.pose = [grip.pose[0], grip.pose[1], (known ?? grip.pose)[2]];
      this.move(grip.at, false);
    }
    this.send();
    this.draw();
  }

  /** Python does the snapping, so a snapped piece is drawn from its view instead. */
  private draw(): void {
    clearTimeout(this.lateness);
    this.lateness = 0;
    if (this.grip && !this.grip.snap) this.board.put(this.grip.piece.id, poseIn(this.grip));
  }

  private putDown(cancel: boolean): void {
    this.send();
    this.play({ do: "release", cancel });
    this.isAwaitingView = false;
  }

  private send(): void {
    if (!this.newest) return;
    this.play(this.newest);
    this.newest = undefined;
    this.isAwaitingView = true;
  }
}

function poseIn({ part, pose, from, at, hasArrived }: Grip): Pose {
  const [x, y, angle] = pose;
  if (part === "ring") return [x, y, angle + bearing(pose, at) - bearing(pose, from)];
  const [toX, toY] = [x + at[0] - from[0], y + at[1] - from[1]];
  return hasArrived ? [clamp(toX, 0, WIDTH), clamp(toY, 0, HEIGHT), angle] : [toX, toY, angle];
}
