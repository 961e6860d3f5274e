// Generated from Python's types by `python3 build.py types`. Do not edit.

export const CUBE_SIDE = { north: 1, west: 8, above: 16, below: 32 } as const;

export interface CubeGame {
  move:
    | { do: "build"; fields: Record<string, string> }
    | { do: "cancel"; seed: string }
    | { do: "eight_way"; on: boolean }
    | { do: "hint" }
    | { do: "open"; code: string | null; seed: string }
    | { do: "restart" }
    | { do: "step"; headings: string[] }
    | { do: "type_code"; code: string }
    | { do: "watch"; kind: string; algorithm: string }
    | { do: "work" };
  questions: {
    buffer: { args: { number: number }; answer: Uint8Array<ArrayBuffer> | null };
    catalogue: { args: Record<string, never>; answer: unknown };
    drawable: { args: Record<string, never>; answer: string };
    file: {
      args: { kind: string; solution: string; seed: number };
      answer: Uint8Array<ArrayBuffer>;
    };
    plan: { args: Record<string, never>; answer: Plan };
    read_file: { args: { attachment: Uint8Array<ArrayBuffer> }; answer: boolean };
    read_pixels: {
      args: { width: number; height: number; attachment: Uint8Array<ArrayBuffer> };
      answer: null;
    };
    ready_sheet: { args: { paper: string }; answer: unknown };
    sheet: { args: { paper: string }; answer: unknown };
  };
  view: unknown;
}

export interface LabGame {
  move:
    | { do: "build"; fields: Record<string, string> }
    | { do: "cancel"; seed: string }
    | { do: "eight_way"; on: boolean }
    | { do: "hint" }
    | { do: "open"; code: string | null; seed: string }
    | { do: "restart" }
    | { do: "step"; headings: string[] }
    | { do: "type_code"; code: string }
    | { do: "watch"; kind: string; algorithm: string }
    | { do: "work" };
  questions: {
    buffer: { args: { number: number }; answer: Uint8Array<ArrayBuffer> | null };
    catalogue: { args: Record<string, never>; answer: unknown };
    drawable: { args: Record<string, never>; answer: string };
    file: {
      args: { kind: string; solution: string; seed: number };
      answer: Uint8Array<ArrayBuffer>;
    };
    plan: { args: Record<string, never>; answer: Plan };
    read_file: { args: { attachment: Uint8Array<ArrayBuffer> }; answer: boolean };
    read_pixels: {
      args: { width: number; height: number; attachment: Uint8Array<ArrayBuffer> };
      answer: null;
    };
    ready_sheet: { args: { paper: string }; answer: unknown };
    sheet: { args: { paper: string }; answer: unknown };
  };
  view: unknown;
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
