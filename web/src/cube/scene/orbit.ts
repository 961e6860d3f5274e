/** The angle from which the cube is seen. */

import { clamp, type Point } from "../../shell/numbers";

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

export const radians = (degrees: number) => (degrees * Math.PI) / 180;

/** The eye stays above the floors: from below, left and right would change places. */
export function turned({ yaw, pitch }: Angle, byYaw: number, byPitch: number): Angle {
  return { yaw: yaw + byYaw, pitch: clamp(pitch + byPitch, 8, 90) };
}

/** The angle of rest, for the whole cube or one layer, after so many degrees of yaw. */
export function home(isAlone: boolean, yaw = 0): Angle {
  return turned(isAlone ? ALONE : WHOLE, yaw, 0);
}

/** The heading whose image on the screen is nearest in direction to `screen`. */
export function headingOf({ yaw, pitch }: Angle, screen: Point): Heading {
  // At exactly 45° two arrows would tie for one heading.
  const turn = radians(Math.round(yaw) + 0.25);
  const [cos, sin, squash] = [Math.cos(turn), Math.sin(turn), Math.sin(radians(pitch))];
  const along = (x: number, y: number) => (x * screen[0] + y * screen[1]) / Math.hypot(x, y);
  const right = along(cos, -sin * squash);
  const down = along(sin, cos * squash);
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}
