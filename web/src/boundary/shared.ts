// Generated from Python's types by `python3 build.py types`. Do not edit.

export interface BookChoices {
  shapes: Record<string, string[]>;
  perPage: number[];
  usual: Record<string, string | number | boolean | null>;
}

export interface BookPreview {
  page?: string;
  refusal?: string;
}

export const DEFAULT_SETTINGS = {
  theme: "system",
  level: "easy",
  shape: "square",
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

export interface Played {
  views: Record<string, unknown>;
  busy: boolean;
  working: boolean;
}

export interface Printout {
  paper: string;
  pages: string[];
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
  move: never;
  questions: {
    book: { args: { fields: Record<string, string | boolean> }; answer: Printout };
    choices: { args: Record<string, never>; answer: BookChoices };
    preview: { args: { fields: Record<string, string | boolean> }; answer: BookPreview };
  };
  view: unknown;
}
