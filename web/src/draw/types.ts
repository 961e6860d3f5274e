import type { MoveOf } from "../boundary";
import type { MazeView, PieceChange } from "../boundary/draw";

export type Tone = PieceChange["tone"];

/** A maze that is shown before Python is up has only these fields. */
export type ShownMaze = Partial<MazeView> &
  Pick<MazeView, "code" | "extent" | "start" | "goals" | "path">;

/** The mazes that share a best time. */
export interface Kind {
  level: string;
  shape: string;
  tricky: boolean;
}

/** What New deals. `outline` is a name from Python, or empty. */
export interface Choice extends Kind {
  outline: string;
}

/** A ready-made maze. */
export type Entry = readonly [code: string, walls: string];

type Untimed<Move> = Move extends { at: number } ? Omit<Move, "at"> : never;

/** A move that happens in time, before the clock has stamped it. */
export type Gesture = Untimed<MoveOf<"draw">>;
