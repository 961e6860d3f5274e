/** The angle from which the cube is seen. */

import { clamp, minus, type Point } from "../../shell/numbers";

export type Heading = "up" | "right" | "down" | "left";

/** In degrees. More yaw moves the near side to the right; more pitch looks further down. */
export interface Angle {
  yaw: number;
  pitch: number;
}

/** From here the start and the goal are at opposite corners of the outline, clear of all else. */
const WHOLE: Angle = { yaw: 27, pitch: 30 };
/** One layer alone is seen from higher up and squarer on, which makes its cells larger. */
const ALONE: Angle = { yaw: 7, pitch: 60 };
export const OVERHEAD: Angle = { yaw: 0, pitch: 90 };

const CLEAR_OF_SHAFT = 25;

export const radians = (degrees: number) => (degrees * Math.PI) / 180;

/** The eye stays above the floors: from below, left and right would change places. */
export function turned({ yaw, pitch }: Angle, byYaw: number, byPitch: number): Angle {
  return { yaw: yaw + byYaw, pitch: clamp(pitch + byPitch, 8, 90) };
}

/** The angle of rest, for the whole cube or one layer, after so many degrees of yaw. */
export function home(isAlone: boolean, yaw = 0): Angle {
  return turned(isAlone ? ALONE : WHOLE, yaw, 0);
}

/** The direction on the screen of a step in each heading, in degrees clockwise from the right. */
export function bearings({ yaw, pitch }: Angle): Record<Heading, number> {
  // At exactly 45° two arrows would tie for one heading.
  const turn = radians(Math.round(yaw) + 0.25);
  const [cos, sin, squash] = [Math.cos(turn), Math.sin(turn), Math.sin(radians(pitch))];
  const [right, down] = [bearingOf([cos, -sin * squash]), bearingOf([sin, cos * squash])];
  return { right, down, left: right + 180, up: down + 180 };
}

const bearingOf = ([x, y]: Point) => (Math.atan2(y, x) * 180) / Math.PI;
const gap = (a: number, b: number) => Math.abs(((((a - b) % 360) + 540) % 360) - 180);

function nearest(ways: [string, number][], screen: Point): string {
  const miss = ([, bearing]: [string, number]) => gap(bearing, bearingOf(screen));
  return ways.reduce((best, way) => (miss(way) < miss(best) ? way : best))[0];
}

/** The heading of an arrow key. Each of the four has its own, however squashed the floor looks. */
export function headingOf(angle: Angle, arrow: Point): Heading {
  return nearest(Object.entries(bearings({ ...angle, pitch: 90 })), arrow) as Heading;
}

/**
 * The heading whose image on the screen is nearest in direction to a swipe. A shaft that is open
 * counts too, unless a corridor is drawn so nearly upright that the two could not be told apart.
 */
export function swiped(angle: Angle, by: Point, shafts: string[]): string {
  const ways = Object.entries(bearings(angle));
  if (ways.every(([, bearing]) => gap(bearing, 90) > CLEAR_OF_SHAFT)) {
    for (const shaft of shafts) ways.push([shaft, shaft === "above" ? -90 : 90]);
  }
  return nearest(ways, by);
}

/** The place on a floor that is drawn at a point, given where (0, 0), (1, 0) and (0, 1) are. */
export function onFloor(at: Point, origin: Point, across: Point, down: Point): Point {
  const cross = (a: Point, b: Point) => a[0] * b[1] - a[1] * b[0];
  const [to, x, y] = [minus(at, origin), minus(across, origin), minus(down, origin)];
  return [cross(to, y) / cross(x, y), cross(x, to) / cross(x, y)];
}
