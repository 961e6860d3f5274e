// Generated from Python's types by `python3 build.py types`. Do not edit.

export interface Arrival {
  zoom: number;
  look?: readonly [string, string];
}

export interface FieldRefusal {
  field: string;
  reason: string;
}

export const GIANT_DIGITS = 12;

export interface InfiniteGame {
  move:
    | { do: "choose"; seed: string; giant: boolean }
    | { do: "go"; x: string; y: string }
    | { do: "open"; fresh: string; link: Record<string, string> }
    | { do: "prefer"; preferences: Preferences }
    | { do: "resume"; journey?: PositionRecord | null }
    | { do: "ride"; x: string; y: string; steps: number; ahead: number | null; speed: number }
    | { do: "step"; heading: string }
    | { do: "travel"; leg: LegStart; along: number; cell: number; speed: number };
  questions: {
    journeys: { args: Record<string, never>; answer: JourneyList };
    leg: { args: { maze: MazeName; start: Waypoint }; answer: LegView };
    route: { args: { maze: MazeName; level: number; x: string; y: string }; answer: RouteView };
    scale: { args: { power: number }; answer: ScaleView };
    zone: {
      args: { maze: MazeName; level: number; x: string; y: string };
      answer: Uint8Array<ArrayBuffer>;
    };
  };
  view: InfiniteView | null;
}

export interface InfiniteView {
  seed: string;
  giant: boolean;
  x: string;
  y: string;
  steps: number;
  name: string;
  arrival?: Arrival;
  preferences?: Preferences;
  refusal?: FieldRefusal;
  walked?: boolean;
  blocked?: boolean;
  left?: string;
  digits: number;
  solved: boolean;
  ways: string;
}

export interface JourneyList {
  journeys: PositionRecord[];
  current: number | null;
}

export interface LegStart {
  zone: readonly [string, string];
  before: number;
  ahead: number | null;
}

export interface LegView {
  start: LegStart;
  path: number[];
  wayOut: number | null;
  unused: string;
  next: Waypoint | null;
}

export const MOST_JOURNEYS = 12;

export interface MazeName {
  seed: string;
  giant: boolean;
}

export const OPEN = { north: 1, east: 2, south: 4, west: 8 } as const;

export interface PositionRecord {
  seed: string;
  giant: boolean;
  x: string;
  y: string;
  steps: number;
  name: string;
}

export interface Preferences {
  speed: number;
  route: boolean;
}

export interface RouteView {
  path: number[];
  wayIn: number | null;
  wayOut: number | null;
}

export const SIDE = 100;

export const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

export interface ScaleView {
  length: string;
  likeness: string;
}

export interface Waypoint {
  x: string;
  y: string;
  steps: number;
}
