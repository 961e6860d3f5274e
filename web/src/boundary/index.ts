// Generated from Python's types by `python3 build.py types`. Do not edit.

import type * as draw from "./draw";
import type * as explore from "./explore";
import type * as infinite from "./infinite";
import type * as light from "./light";
import type * as opening from "./opening";
import type * as shared from "./shared";

export interface Games {
  engine: shared.Session;
  settings: shared.SettingsGame;
  draw: draw.DrawGame;
  lab: explore.LabGame;
  light: light.LightGame;
  worksheets: shared.WorksheetsGame;
  cube: explore.CubeGame;
  infinite: infinite.InfiniteGame;
  opening: opening.OpeningGame;
}

export type Game = Exclude<keyof Games, "engine">;
export type MoveOf<To extends Game> = Games[To]["move"];
export type Move = { [To in Game]: { to: To } & MoveOf<To> }[Game];
export type ViewOf<To extends Game> = Games[To]["view"];
