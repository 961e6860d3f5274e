/** The notches of autopilot's slider. */

export interface Speed {
  /** Steps a second. */
  rate: number;
  /** The pixels to a cell that suit it. None lies where one way of drawing fades into another. */
  pitch: number;
}

export const STROLL: Speed = { rate: 3, pitch: 40 };

export const SPEEDS: Speed[] = [
  STROLL,
  { rate: 6, pitch: 40 },
  { rate: 12, pitch: 40 },
  { rate: 25, pitch: 28 },
  { rate: 50, pitch: 22 },
  { rate: 100, pitch: 17 },
  { rate: 250, pitch: 13 },
  { rate: 500, pitch: 10.5 },
  { rate: 1000, pitch: 4.7 },
  { rate: 2500, pitch: 4 },
  { rate: 5000, pitch: 0.6 },
  { rate: Number.POSITIVE_INFINITY, pitch: 0.3 },
];
