// Generated from Python's types by `python3 build.py types`. Do not edit.

import type * as shared from "./shared";

export const CUBE_SIDE = { north: 1, west: 8, above: 16, below: 32 } as const;

export interface Catalogue {
  shapes: Record<string, ShapeChoice>;
  generators: Record<string, string>;
  searches: Record<string, string>;
  outlines: Record<string, string>;
  ends: Record<string, string>;
}

export interface CubeGame {
  move:
    | { do: "build"; fields: Record<string, string> }
    | { do: "cancel"; seed: string }
    | { do: "eight_way"; on: boolean }
    | { do: "hint" }
    | { do: "leave" }
    | { do: "open"; code: string | null; seed: string; bookmark?: string }
    | { do: "open_file" }
    | { do: "restart" }
    | { do: "resume"; bookmark: string; file: string | null; seed: string }
    | { do: "step"; headings: string[] }
    | { do: "swipe"; x: number; y: number }
    | {
        do: "take";
        code: string | null;
        file: string | null;
        rule: "either" | "both";
        name?: string;
      }
    | { do: "type_code"; code: string }
    | { do: "undo" }
    | { do: "walk_to"; cell: number; beside?: number | null }
    | { do: "watch"; kind: "carve" | "search" | "race" | "heat"; algorithm?: string };
  questions: {
    buffer: { args: { number: number }; answer: Uint8Array<ArrayBuffer> | null };
    catalogue: { args: Record<string, never>; answer: Catalogue };
    drawable: { args: Record<string, never>; answer: string };
    file: {
      args: {
        kind:
          | "png"
          | "svg"
          | "text"
          | "blocks"
          | "unicode"
          | "json"
          | "binary"
          | "csv"
          | "npy"
          | "tmx";
        solution: "none" | "plain" | "hand";
        seed: number;
      };
      answer: Uint8Array<ArrayBuffer>;
    };
    ready_sheet: { args: { paper: "a4" | "letter" }; answer: shared.Printout | null };
    sheet: { args: { paper: "a4" | "letter" }; answer: shared.Printout };
    silhouette: {
      args: { width: number; height: number; attachment: Uint8Array<ArrayBuffer> };
      answer: null;
    };
  };
  view: ExploreView;
}

export interface Elsewhere {
  mode: "lab" | "cube";
  code: string;
}

export interface ExploreView {
  stays?: boolean;
  elsewhere?: Elsewhere;
  refusal?: FieldRefusal | null;
  eightWay?: boolean;
  maze?: MazeView;
  walk?: WalkView;
  statistics?: StatisticsView;
  show?: FilmShow | HeatShow;
  hint?: number;
  ways?: string;
  blocked?: string;
  arrival?: boolean;
  unreachable?: boolean;
  last: "walk" | "maze" | null;
  task: shared.TaskView | null;
  bookmark: string | null;
}

export const FILM = {
  counts: 64,
  step: 128,
  side: 1073741824,
  cellShift: 8,
  oldPaintShift: 3,
  lowBits: 7,
} as const;

export interface FieldRefusal {
  field: string;
  message: string;
}

export interface FileChoice {
  kind: "png" | "svg" | "text" | "blocks" | "unicode" | "json" | "binary" | "csv" | "npy" | "tmx";
  label: string;
  name: string;
  mediaType: string;
  holdsSolution: boolean;
}

export interface FilmShow {
  kind: "carve" | "search" | "race";
  films: FilmView[];
  paints: number[];
}

export interface FilmView {
  algorithm: string;
  changes: number;
  steps: number;
  answer?: SearchResult;
}

export interface GridChoice {
  sizes: string[];
  generators: string[];
}

export interface HeatShow {
  kind: "heat";
  paint: number;
  farthest: number;
}

export interface LabGame {
  move:
    | { do: "build"; fields: Record<string, string> }
    | { do: "cancel"; seed: string }
    | { do: "eight_way"; on: boolean }
    | { do: "hint" }
    | { do: "leave" }
    | { do: "open"; code: string | null; seed: string; bookmark?: string }
    | { do: "open_file" }
    | { do: "restart" }
    | { do: "resume"; bookmark: string; file: string | null; seed: string }
    | { do: "step"; headings: string[] }
    | { do: "swipe"; x: number; y: number }
    | {
        do: "take";
        code: string | null;
        file: string | null;
        rule: "either" | "both";
        name?: string;
      }
    | { do: "type_code"; code: string }
    | { do: "undo" }
    | { do: "walk_to"; cell: number; beside?: number | null }
    | { do: "watch"; kind: "carve" | "search" | "race" | "heat"; algorithm?: string };
  questions: {
    buffer: { args: { number: number }; answer: Uint8Array<ArrayBuffer> | null };
    catalogue: { args: Record<string, never>; answer: Catalogue };
    drawable: { args: Record<string, never>; answer: string };
    file: {
      args: {
        kind:
          | "png"
          | "svg"
          | "text"
          | "blocks"
          | "unicode"
          | "json"
          | "binary"
          | "csv"
          | "npy"
          | "tmx";
        solution: "none" | "plain" | "hand";
        seed: number;
      };
      answer: Uint8Array<ArrayBuffer>;
    };
    ready_sheet: { args: { paper: "a4" | "letter" }; answer: shared.Printout | null };
    sheet: { args: { paper: "a4" | "letter" }; answer: shared.Printout };
    silhouette: {
      args: { width: number; height: number; attachment: Uint8Array<ArrayBuffer> };
      answer: null;
    };
  };
  view: ExploreView;
}

export interface Layout {
  extent: readonly [number, number];
  middle: readonly [number, number];
  pattern: RowPattern | RingPattern | ListPattern;
  templates: number;
  kept?: number;
}

export interface ListPattern {
  kind: "list";
}

export interface MazeView {
  plan: Plan;
  sides: number;
  fields: Record<string, string> | null;
  name: string;
  key: string;
  file: number | null;
  size: string;
  diagonals: "never" | "optional" | "always";
  costs: string;
  layers: number;
  goalLayer: number;
  files: FileChoice[];
}

export const OUTLINE_WEIGHT = 2.0;

export const PAINT = {
  none: 0,
  visited: 1,
  frontier: 2,
  path: 3,
  backedOut: 4,
  solid: 5,
  head: 6,
  heat: 16,
} as const;

export interface Plan {
  code: string | null;
  shape: string;
  size: number[];
  cells: number;
  start: number;
  goals: number[];
  tiles: boolean;
  layout?: Layout;
}

export interface Ring {
  first: number;
  count: number;
  template: number;
  outer: number;
}

export interface RingPattern {
  kind: "rings";
  rings: Ring[];
}

export interface RowPattern {
  kind: "rows";
  columns: number[];
  rows: number[];
  period: readonly [number, number];
}

export interface SearchResult {
  route: number;
  solved: boolean;
  gaveUp: boolean;
  steps: number;
  cost: number;
  expanded: number;
}

export interface ShapeChoice {
  sizes: string[];
  generators: string[];
  label: string;
  outlined: GridChoice | null;
}

export interface StatisticsView {
  solutionLength: number | null;
  isEightWay: boolean;
  decisions: number | null;
  wastedSteps: number | null;
  deadEnds: number;
  junctions: number;
  loops: number;
  longestPath: number;
  longestIsExact: boolean;
}

export interface WalkView {
  keep: number;
  add: number[];
  steps: number;
  status: "idle" | "walking" | "solved";
  wasLed: boolean;
  layer: number;
  shafts: string[];
  onward: string[];
  room: number[];
  inRoom: string[];
  hintAt: number | null;
}
