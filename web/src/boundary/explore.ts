// Generated from Python's types by `python3 build.py types`. Do not edit.

import type * as shared from "./shared";

export const CUBE_SIDE = { north: 1, west: 8, above: 16, below: 32 } as const;

export interface Catalogue {
  shapes: Record<string, ShapeChoice>;
  generators: Record<string, string>;
  searches: Record<string, string>;
}

export interface CubeGame {
  move:
    | { do: "build"; fields: Record<string, string> }
    | { do: "cancel"; seed: string }
    | { do: "eight_way"; on: boolean }
    | { do: "hint" }
    | { do: "open"; code: string | null; seed: string }
    | { do: "open_file" }
    | { do: "restart" }
    | { do: "step"; headings: string[] }
    | { do: "take"; code: string | null; file: string | null; rule: "either" | "both" }
    | { do: "type_code"; code: string }
    | { do: "watch"; kind: "carve" | "search" | "race" | "heat"; algorithm?: string };
  questions: {
    buffer: { args: { number: number }; answer: Uint8Array<ArrayBuffer> | null };
    catalogue: { args: Record<string, never>; answer: Catalogue };
    drawable: { args: Record<string, never>; answer: string };
    file: {
      args: {
        kind: "png" | "svg" | "text" | "blocks" | "unicode" | "json" | "binary";
        solution: "none" | "plain" | "hand";
        seed: number;
      };
      answer: Uint8Array<ArrayBuffer>;
    };
    read_file: { args: { attachment: Uint8Array<ArrayBuffer> }; answer: boolean };
    read_pixels: {
      args: { width: number; height: number; attachment: Uint8Array<ArrayBuffer> };
      answer: null;
    };
    ready_sheet: { args: { paper: "a4" | "letter" }; answer: shared.Printout | null };
    sheet: { args: { paper: "a4" | "letter" }; answer: shared.Printout };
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
  arrival?: boolean;
  task: shared.TaskView | null;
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
  kind: "png" | "svg" | "text" | "blocks" | "unicode" | "json" | "binary";
  label: string;
  name: string;
  mediaType: string;
  holdsSolution: boolean;
}

export interface FilmShow {
  kind: "carve" | "search" | "race";
  films: FilmView[];
}

export interface FilmView {
  algorithm: string;
  changes: number;
  steps: number;
  answer?: SearchResult;
}

export const GREY_WEIGHTS = [77, 150, 29] as const;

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
    | { do: "open"; code: string | null; seed: string }
    | { do: "open_file" }
    | { do: "restart" }
    | { do: "step"; headings: string[] }
    | { do: "take"; code: string | null; file: string | null; rule: "either" | "both" }
    | { do: "type_code"; code: string }
    | { do: "watch"; kind: "carve" | "search" | "race" | "heat"; algorithm?: string };
  questions: {
    buffer: { args: { number: number }; answer: Uint8Array<ArrayBuffer> | null };
    catalogue: { args: Record<string, never>; answer: Catalogue };
    drawable: { args: Record<string, never>; answer: string };
    file: {
      args: {
        kind: "png" | "svg" | "text" | "blocks" | "unicode" | "json" | "binary";
        solution: "none" | "plain" | "hand";
        seed: number;
      };
      answer: Uint8Array<ArrayBuffer>;
    };
    read_file: { args: { attachment: Uint8Array<ArrayBuffer> }; answer: boolean };
    read_pixels: {
      args: { width: number; height: number; attachment: Uint8Array<ArrayBuffer> };
      answer: null;
    };
    ready_sheet: { args: { paper: "a4" | "letter" }; answer: shared.Printout | null };
    sheet: { args: { paper: "a4" | "letter" }; answer: shared.Printout };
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

export const MOST_FILE_BYTES = 100000000;

export interface MazeView {
  plan: Plan;
  sides: number;
  fields: Record<string, string> | null;
  size: string;
  diagonals: "never" | "optional" | "always";
  costs: string;
  layers: number;
  goalLayer: number;
  files: FileChoice[];
}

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
  label: string;
  sizes: string[];
  generators: string[];
}

export interface StatisticsView {
  solutionLength: number | null;
  deadEnds: number;
  junctions: number;
  loops: number;
  longestPath: number;
  longestIsExact: boolean;
}

export const TINT_BIAS = 272;

export const TINT_SHIFT = 5;

export interface WalkView {
  keep: number;
  add: number[];
  steps: number;
  status: "idle" | "walking" | "solved";
  layer: number;
  hintAt: number | null;
}
