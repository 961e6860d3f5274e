// Generated from Python's types by `python3 build.py types`. Do not edit.

export interface BookChoices {
  ages: (readonly [string, string])[];
  bySize: string;
  shapes: (readonly [string, string])[];
  algorithms: string[];
  outlines: OutlineChoice[];
  perPage: number[];
  usual: Record<string, string | boolean>;
  last: Record<string, string | boolean> | null;
  printed: PrintedSet[];
}

export interface BookPreview {
  printout?: Printout;
  advice?: string;
  refusal?: string;
  field?: string;
}

export const DEFAULT_SETTINGS = {
  theme: "system",
  level: "easy",
  shape: "square",
  outline: "",
  tricky: false,
  sound: true,
  hints: true,
  keys: true,
  loupe: true,
  contrast: false,
  calm: false,
  assist: false,
  volume: 70,
  hum: 70,
  cues: 70,
} as const;

export const DRAW_SHAPES = {
  square: "Square",
  hex: "Hexagon",
  triangle: "Triangle",
  circle: "Circle",
} as const;

export const HAND_LINE_WIDTH = 0.2;

export const HAND_WALL_WIDTH = 0.1;

export const JOURNAL_VERSION = 1;

export const LEVELS = ["easy", "medium", "hard"] as const;

export const LONGEST_SHARED_FILE = 16000;

export const MAX_DRAW_CELLS = 10000;

export const OUTLINE_WEIGHT = 2.0;

export interface OutlineChoice {
  name: string;
  label: string;
  icon: string;
}

export interface Played {
  views: Record<string, unknown>;
  busy: boolean;
  working: boolean;
}

export interface PrintedSet {
  label: string;
  fields: Record<string, string | boolean>;
}

export interface Printout {
  size: readonly [number, number];
  pages: string[];
  title: string;
  qrCodes: QrSquare[];
  notice?: string;
}

export interface QrSquare {
  page: number;
  text: string;
  x: number;
  y: number;
  size: number;
}

export interface Session {
  move: never;
  questions: {
    collect: { args: { task: number }; answer: unknown };
    export: { args: Record<string, never>; answer: string };
    ping: { args: Record<string, never>; answer: boolean };
    play: { args: { moves: unknown[] }; answer: Played };
    recover: { args: { journal: string }; answer: boolean };
    restore: { args: { snapshots: string }; answer: null };
    sync: { args: { stored: string | null }; answer: Synced };
    work: { args: Record<string, never>; answer: Worked };
    written: { args: { text: string }; answer: null };
  };
  view: never;
}

export interface SettingsGame {
  move:
    | { do: "import"; text: string }
    | { do: "reset" }
    | { do: "set"; name: string; value: string | boolean | number };
  questions: Record<never, never>;
  view: unknown;
}

export interface Synced {
  write: string | null;
  setAside: boolean;
  originals: Record<string, string>;
  persist: boolean;
  settings: Record<string, string | boolean | number>;
  snapshots: string;
}

export interface TaskView {
  label: string;
  share: number;
}

export interface Worked {
  views: Record<string, unknown>;
  busy: boolean;
  working: boolean;
  shares: Record<number, number>;
}

export interface WorksheetsGame {
  move: { do: "remember"; fields: Record<string, string | boolean>; printed: boolean };
  questions: {
    book: {
      args: {
        fields: Record<string, string | boolean>;
        site?: string;
        width?: number;
        attachment?: Uint8Array<ArrayBuffer>;
      };
      answer: BookPreview;
    };
    choices: { args: Record<string, never>; answer: BookChoices };
  };
  view: unknown;
}
