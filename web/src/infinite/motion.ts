/** Everything that moves the camera over time: eased zooms, flights, glides and following. */

import { clamp, type Point } from "../shell/numbers";
import { isCalm } from "../shell/settings";
import type { Camera, Place } from "./camera";

/** A flight's units of zoom a second, and the most that it goes through before it skips levels. */
const FLIGHT_SPEED = 0.85;
const LONGEST_FLIGHT = 12;

const eased = (seconds: number, time: number) => (isCalm() ? 1 : 1 - Math.exp(-seconds / time));

export class Motion {
  /** Whether the camera keeps to the walker. */
  isFollowing = true;
  private goal?: { zoom: number; about?: Point; time: number };
  private flight?: { zoom: number; speed: number; flown: number };
  private glide: Point = [0, 0];

  constructor(private readonly camera: Camera) {}

  /** The zoom that the camera is on its way to. */
  get zoom(): number {
    return this.flight?.zoom ?? this.goal?.zoom ?? this.camera.zoom;
  }

  get isFlying(): boolean {
    return Boolean(this.flight);
  }

  halt(): void {
    this.goal = this.flight = undefined;
    this.glide = [0, 0];
  }

  easeTo(zoom: number, time = 0.09, about?: Point): void {
    this.halt();
    this.goal = { zoom: this.camera.limited(zoom), about, time };
  }

  flyTo(zoom: number): void {
    this.halt();
    if (isCalm()) this.camera.zoomTo(zoom);
    else this.flight = { zoom: this.camera.limited(zoom), speed: 0, flown: 0 };
  }

  /** Let the view slide on, from so many pixels a second. */
  fling(velocity: Point): void {
    if (!isCalm()) this.glide = velocity;
  }

  /** Move on, and say whether there is more to come. */
  advance(seconds: number, walker: Place, lag: number): boolean {
    const { camera, goal } = this;
    const [[x, y], zoom] = [camera.focus, camera.zoom];
    if (goal) {
      const gap = (goal.zoom - zoom) * (1 - eased(seconds, goal.time));
      if (Math.abs(gap) < 0.001) this.goal = undefined;
      const next = goal.zoom - (this.goal ? gap : 0);
      if (goal.about) camera.zoomAbout(next, goal.about);
      else camera.zoomTo(next);
    }
    // Only a zoom about a point has a reason to leave the maze off centre, and not the whole maze.
    const isWhole = camera.zoom >= camera.limited(Number.POSITIVE_INFINITY);
    const isLed = this.isFollowing || this.flight || (goal && !goal.about) || isWhole;
    const isSettling = Boolean(isLed) && camera.settle(eased(seconds, 0.15));
    this.fly(seconds);
    const isGliding = Math.hypot(...this.glide) > 20;
    if (isGliding) {
      camera.pan([this.glide[0] * seconds, this.glide[1] * seconds]);
      const kept = 1 - eased(seconds, 0.25);
      this.glide = [this.glide[0] * kept, this.glide[1] * kept];
    }
    if (this.isFollowing && !(isCalm() && this.isWellInSight(walker))) {
      camera.approach(walker, eased(seconds, lag));
    }
    const hasMoved = camera.focus[0] !== x || camera.focus[1] !== y;
    return hasMoved || isSettling || isGliding || Boolean(this.goal || this.flight);
  }

  /** With reduced motion the view stands still, and turns like a page when it must. */
  isWellInSight(walker: Place): boolean {
    const [[x, y], [width, height]] = [this.camera.pixel(walker), this.camera.size];
    return Math.min(x, y, width - x, height - y) > 30;
  }

  private fly(seconds: number): void {
    const { camera, flight } = this;
    if (!flight) return;
    let left = Math.abs(flight.zoom - camera.zoom);
    const way = Math.sign(flight.zoom - camera.zoom);
    // Hundreds of levels would flicker past. Whole ones are left out where little is on screen.
    const isBare = camera.pitch(camera.finest(2)) > 130;
    if (flight.flown > 3 && left > LONGEST_FLIGHT && isBare) left = (left % 2) + 4;
    flight.speed = clamp(flight.speed + 1.2 * seconds, 0, FLIGHT_SPEED);
    const step = Math.min(left, seconds * Math.min(flight.speed, Math.sqrt(1.2 * left)));
    flight.flown += step;
    camera.zoomTo(flight.zoom - way * (left - step));
    if (left - step < 1e-6) {
      camera.zoomTo(flight.zoom);
      this.flight = undefined;
    }
  }
}
