/**
 * What Python's `LightGame` takes and gives. Lengths are pixels of a 900×600 bench, with y
 * downward, and angles are degrees clockwise.
 */

import type { Point } from "../shell/numbers";

export type Band = "red" | "green" | "blue";
export type Star = "finish" | "par" | "elegance";
export type Pose = [x: number, y: number, angle: number];

/** Each move also carries `at`: milliseconds on a clock that stops while the bench is not in play. */
export type LightMove =
  /** Open a level, with the bench as it was left. A locked one is refused unless `debug`. */
  | { do: "open"; level: number; debug: boolean }
  /** A piece in the hand, even one from the tray. Beams follow it, but nothing is won or counted. */
  | { do: "hold"; piece: string; pose: Pose; snap: boolean }
  /** Put the held piece down at the nearest legal place; or with `cancel`, back where it was. */
  | { do: "release"; cancel: boolean }
  | { do: "take_out" | "put_back"; piece: string }
  | { do: "nudge"; piece: string; dx: number; dy: number; size: "near" | "far" }
  | { do: "turn"; piece: string; direction: 1 | -1; size: "fine" | "usual" | "snap" }
  /** `hint` reveals one more. `look` only asks for a view. `solve` works only with `debug`. */
  | { do: "undo" | "redo" | "reset" | "hint" | "look" | "solve" | "erase" };

export interface PieceView {
  id: string;
  kind: "wall" | "lamp" | "receiver" | "mirror" | "lens" | "prism";
  /** Such as "Convex lens 2". */
  name: string;
  movable: boolean;
  /** Null for a piece that begins in the tray, where it lies at `angle`. */
  pose: Pose | null;
  angle: number;
  /** The room that it takes, about its own origin and before it is turned. */
  body: Point[];
  /** A lamp's mouth and a receiver's opening are at the origin, facing along +x. */
  width?: number;
  bands?: Band[];
  rays?: number;
  /** A mirror or a lens lies along the x axis. */
  length?: number;
  focal?: number;
  least?: Partial<Record<Band, number>>;
  most?: Partial<Record<Band, number>>;
  total?: number;
}

export interface LevelView {
  number: number;
  title: string;
  chapter: string;
  idea: string;
  par: number;
  measure: "pieces" | "path";
  limit: number;
  debug: boolean;
  pieces: PieceView[];
}

/** One ray in one band: its corners as x, y, x, y…, and for each stretch, what it met and how bright. */
export interface RayView {
  lamp: string;
  band: Band;
  /** Counted across the beam. Neighbours that have met the same pieces bound a sheet of light. */
  ray: number;
  /** In tenths of the bench's pixels. */
  tenths: number[];
  met: (string | null)[];
  /** Of its brightness at the lamp. */
  percents: number[];
}

export interface BenchView {
  /** Of the movable pieces that are out of the tray, the one in the hand included. */
  poses: Record<string, Pose>;
  /** Whether the piece in the hand could be put down where it is. */
  fits: boolean;
  /** Left out while the scene is unchanged. */
  rays?: RayView[];
  receivers: Record<string, { light: Record<Band, number>; lit: boolean }>;
  moves: number;
  /** The present value of the level's `measure`. */
  elegance: number;
  hints: string[];
  canUndo: boolean;
  canRedo: boolean;
  solved: boolean;
}

export interface Win {
  stars: Star[];
  moves: number;
  time: number;
  elegance: number;
  isBestMoves: boolean;
  isBestTime: boolean;
  /** The level that this opens, or null after the last. */
  next: number | null;
}

export interface LightView {
  /** Sent when a level has just been opened. */
  level?: LevelView;
  /** The level asked for is locked or does not exist. A notice says which. */
  refused?: true;
  /** Null until a level is open. */
  bench: BenchView | null;
  /** Sent once, by the move that wins. */
  win?: Win;
}

/** The answer to the question `progress`. The question `state` gives the bench as JSON text. */
export interface Progress {
  /** The level to continue with. */
  current: number;
  levels: {
    number: number;
    title: string;
    chapter: string;
    isOpen: boolean;
    stars: Star[];
    moves: number | null;
    time: number | null;
  }[];
}
