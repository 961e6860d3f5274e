/** A map's camera that is as exact a thousand digits from the origin as at it. */

import { GIANT_DIGITS, SIDE } from "../boundary/infinite";
import { clamp, minus, type Point } from "../shell/numbers";

export type Place = readonly [x: bigint, y: bigint];

/** Python sends coordinates as digits. */
export const placeOf = ([x, y]: readonly [string, string]): Place => [BigInt(x), BigInt(y)];

/** Positions are in fixed point: this is one cell. */
export const ONE = 65536n;
const FINE = Number(ONE);
const ZONE = ONE * BigInt(SIDE);

/** The pixels to a cell at zoom 0, and the zoom at which a cell is largest. */
export const USUAL_PITCH = 28;
const NEAREST = -0.5;
/** The pixels that can be seen beyond the maze's edge. */
const MARGIN = 24;
/** A zoom that is aimed within so many pixels of a landmark is aimed at it. */
const AIM = 20;

const ORIGIN: Place = [0n, 0n];
const NO_BLANK: Point = [0, 0];

const powers = new Map<number, bigint>();

function tenTo(power: number): bigint {
  const value = powers.get(power) ?? 10n ** BigInt(power);
  if (powers.size > 16) powers.clear();
  powers.set(power, value);
  return value;
}

const within = (value: bigint, low: bigint, high: bigint) =>
  value < low ? low : value > high ? high : value;

export const middleOf = ([x, y]: Place): Place => [x * ONE + ONE / 2n, y * ONE + ONE / 2n];

/** One level of the maze as it lies on the screen. */
export interface Layer {
  level: number;
  /** The pixels to one of its cells. */
  pitch: number;
  /** The zone in the middle of the screen, and the pixel of its top left corner. */
  zone: Place;
  corner: Point;
}

export class Camera {
  /** What is looked at. Near an edge it is off centre, so that the maze still fills the screen. */
  focus: Place = middleOf([0n, 0n]);
  /** Each unit draws back ten times, so two are a level. */
  zoom = 0;
  size: Point = [1, 1];
  /** The maze is ten to this power wide. */
  digits = GIANT_DIGITS;
  /** Where the walker is. With the start and the exit, it is a landmark. */
  walker: Place = this.focus;
  /**
   * On each axis, the pixels that may be seen before the maze and after it, if more than the
   * margin. A zoom about a point leaves what it must, and all else only takes from it.
   */
  private blank: [Point, Point] = [NO_BLANK, NO_BLANK];

  get farthest(): number {
    return this.zoomToFit(this.digits, Math.min(...this.size) - 2 * MARGIN);
  }

  get cell(): Place {
    const [x, y] = this.inMaze(this.focus);
    return [x / ONE, y / ONE];
  }

  /** The cells across the screen, as a power of ten. */
  get span(): number {
    return this.zoom + Math.log10(this.size[0] / USUAL_PITCH);
  }

  get centre(): Place {
    return [this.framed(this.focus[0], 0), this.framed(this.focus[1], 1)];
  }

  /** The far corner of the maze. */
  get end(): Place {
    const width = tenTo(this.digits) * ONE;
    return [width, width];
  }

  /** The zoom at which the origin is in sight, along with the focus. */
  get overview(): number {
    const powerOf = (digits: string) => digits.length + Math.log10(Number(`0.${digits}`) || 0.1);
    const power = Math.max(...this.cell.map(String).map(powerOf));
    const zoom = Math.max(2.4, this.zoomToFit(power, Math.min(...this.size) / 2 - MARGIN));
    // The next zoom at which some level is a maze of small, clear cells.
    return Math.min(this.farthest, Math.ceil((zoom - 0.4) / 2) * 2 + 0.4);
  }

  limited(zoom: number): number {
    return clamp(zoom, NEAREST, Math.max(0, this.farthest));
  }

  pitch(level: number): number {
    return USUAL_PITCH * 10 ** (2 * level - this.zoom);
  }

  /** The finest level whose cells are at least so many pixels wide. */
  finest(pitch: number): number {
    return Math.max(0, Math.ceil((this.zoom + Math.log10(pitch / USUAL_PITCH)) / 2));
  }

  layer(level: number, centre = this.centre): Layer {
    const pitch = this.pitch(level);
    const [x, y] = [centre[0] / tenTo(2 * level), centre[1] / tenTo(2 * level)];
    const edge = (at: bigint, size: number) => size / 2 - (Number(at % ZONE) / FINE) * pitch;
    const corner = [edge(x, this.size[0]), edge(y, this.size[1])] as const;
    return { level, pitch, zone: [x / ZONE, y / ZONE], corner };
  }

  /** Where a position is on the screen. One that is far off it is brought nearer. */
  pixel([x, y]: Place, centre = this.centre): Point {
    const [width, height] = this.size;
    return [width / 2 + this.pixels(x - centre[0]), height / 2 + this.pixels(y - centre[1])];
  }

  /** Move the view by so many pixels. An axis that is held by the maze's edge keeps its focus. */
  pan(by: Point): void {
    const centre = this.centre;
    const moved = (axis: 0 | 1) => {
      const to = this.framed(centre[axis] + this.distance(by[axis]), axis);
      return to === centre[axis] ? this.focus[axis] : to;
    };
    this.focus = [moved(0), moved(1)];
    const [[left, right], [top, bottom]] = [this.blankOn(0), this.blankOn(1)];
    const [across, down] = this.blank;
    this.blank = [
      [Math.min(left, across[0]), Math.min(right, across[1])],
      [Math.min(top, down[0]), Math.min(bottom, down[1])],
    ];
  }

  /** Zoom about the focus, which stays exactly as it is. */
  zoomTo(zoom: number): void {
    this.zoom = this.limited(zoom);
  }

  /** Zoom so that what is under the pixel `from` comes to lie under `to`. */
  zoomAbout(zoom: number, from: Point, to = from): void {
    const anchor = this.aimedAt(from, zoom < this.zoom);
    const at = this.pixel(anchor);
    this.zoomTo(zoom);
    const centre = (axis: 0 | 1) => {
      const pixel = clamp(at[axis] + to[axis] - from[axis], 0, this.size[axis]);
      return anchor[axis] - this.distance(pixel - this.size[axis] / 2);
    };
    this.focus = [centre(0), centre(1)];
    this.blank = [this.blankOn(0, this.focus), this.blankOn(1, this.focus)];
  }

  /** Go a share of the way to the maze filling the screen, and say whether there is more to go. */
  settle(share: number): boolean {
    const less = (pixels: number) =>
      pixels > MARGIN + 0.5 ? pixels - (pixels - MARGIN) * share : 0;
    const [[left, right], [top, bottom]] = this.blank;
    this.focus = this.inMaze(this.focus);
    this.blank = [
      [less(left), less(right)],
      [less(top), less(bottom)],
    ];
    return Math.max(left, right, top, bottom) > 0;
  }

  /** Go a share of the way to a position, and far enough that it is in sight. */
  approach(target: Place, share: number): void {
    const moved = (axis: 0 | 1) => {
      const leash = this.size[axis] * 0.4;
      const gap = this.pixels(this.focus[axis] - target[axis]) * (1 - share);
      return target[axis] + (Math.abs(gap) < 0.2 ? 0n : this.distance(clamp(gap, -leash, leash)));
    };
    this.focus = [moved(0), moved(1)];
  }

  private zoomToFit(power: number, pixels: number): number {
    return power - Math.log10(Math.max(40, pixels) / USUAL_PITCH);
  }

  private inMaze([x, y]: Place): Place {
    const last = this.end[0] - ONE / 2n;
    return [within(x, ONE / 2n, last), within(y, ONE / 2n, last)];
  }

  /** The point of the maze that is nearest to a pixel. From far out, a pixel is too coarse an aim. */
  private aimedAt(pixel: Point, isZoomingIn: boolean): Place {
    const { centre } = this;
    const landmarks = isZoomingIn ? [this.walker, this.inMaze(this.end), this.inMaze(ORIGIN)] : [];
    const isAimedAt = (place: Place) =>
      Math.hypot(...minus(this.pixel(place, centre), pixel)) < AIM;
    const under = (axis: 0 | 1) => centre[axis] + this.distance(pixel[axis] - this.size[axis] / 2);
    return this.inMaze(landmarks.find(isAimedAt) ?? [under(0), under(1)]);
  }

  /** The pixels that are seen before the maze and after it. */
  private blankOn(axis: 0 | 1, centre = this.centre): Point {
    const after = this.size[axis] - this.pixel(this.end, centre)[axis];
    return [this.pixel(ORIGIN, centre)[axis], after];
  }

  private framed(at: bigint, axis: 0 | 1): bigint {
    const [width] = this.end;
    const reach = (blank: number) => this.distance(this.size[axis] / 2 - Math.max(MARGIN, blank));
    const [low, high] = [reach(this.blank[axis][0]), width - reach(this.blank[axis][1])];
    return low >= high ? (low + high) / 2n : within(at, low, high);
  }

  /** A pixel's width, as a large whole factor and a small fractional one. */
  private get grain(): [bigint, number] {
    const whole = Math.max(0, Math.floor(this.zoom));
    return [tenTo(whole), (10 ** (this.zoom - whole) * FINE) / USUAL_PITCH];
  }

  private distance(pixels: number): bigint {
    const [large, small] = this.grain;
    return BigInt(Math.round(pixels * small)) * large;
  }

  private pixels(distance: bigint): number {
    const [large, small] = this.grain;
    return clamp(Number(distance / large) / small, -1e5, 1e5);
  }
}
