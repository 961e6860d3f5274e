/** What Python's `DrawGame.view` sends. Lengths are in cells. */

import type { Point } from "../shell/numbers";

export interface MazeView {
  code: string | null;
  /** What stands in a link for a maze that has no code. */
  file?: string | null;
  shape?: string;
  extent: Point;
  start: Point;
  goals: Point[];
  /** The walls as path data, or null if the page is showing them already. */
  path: string | null;
  /** The packed walls of a square maze, for its link. */
  walls: string | null;
  level?: string | null;
  day?: string | null;
  /** Whether New goes back to the shape and level last chosen, as after the daily maze. */
  isDetour?: boolean;
}

export type Tone = "on-track" | "off-track" | "dead-end" | "solved" | "note" | "wrong" | "spare";

export interface InkChanges {
  fresh: boolean;
  gone: string[];
  changed: { name: string; tone: Tone; keep: number; add: number[] }[];
}

export interface Hand {
  path: string;
  /** The share of the time gone when the pen passes each of a row of evenly spaced points. */
  times: number[];
  duration: number;
}

export interface Result {
  time: number;
  accuracy: number;
  /** The goal that was reached. */
  goal: Point;
  /** The record, if this solve was too slow to take it. */
  toBeat?: number;
  remarks: string[];
}

export interface DrawView {
  status: string;
  message: string;
  ways: string;
  ink: InkChanges;
  fork: Point | null;
  tip: Point | null;
  /** Where to carry on from, while the latest ink is only a note. */
  pointTo: Point | null;
  canRedo: boolean;
  canExport: boolean;
  canResume: boolean;
  /** The name of the drawing that Resume would open. */
  offered: string | null;
  /** What the player must agree to before Solve goes ahead. It is sent once. */
  question: { title: string; warning: string; verb: string } | null;
  result: Result | null;
  /** The seed of the amber line, if there is one. Its `hand` is sent once. */
  auto: number | null;
  hand?: Hand;
  maze?: MazeView;
}
