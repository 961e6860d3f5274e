import type { MoveOf } from "../boundary";
import type { PieceChange, MazeView as Sent } from "../boundary/draw";

export type { Hand } from "../boundary/draw";
export type Tone = PieceChange["tone"];

/** A maze that is shown before Python is up has only these fields. */
export type ShownMaze = Partial<Sent> & Pick<Sent, "code" | "extent" | "start" | "goals" | "path">;
export type MazeView = ShownMaze;

type Untimed<Move> = Move extends { at: number } ? Omit<Move, "at"> : never;

/** A move that happens in time, before the clock has stamped it. */
export type Gesture = Untimed<MoveOf<"draw">>;
