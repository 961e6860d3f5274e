import type { MoveOf } from "../boundary";

type WithoutTime<Move> = Move extends unknown ? Omit<Move, "at"> : never;

/** A move as the bench makes it. The mode adds the time from its clock. */
export type LightMove = WithoutTime<MoveOf<"light">>;
export type TurnSize = Extract<LightMove, { do: "turn" }>["size"];
