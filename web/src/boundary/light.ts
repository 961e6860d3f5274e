// Generated from Python's types by `python3 build.py types`. Do not edit.

export const BANDS = ["red", "green", "blue"] as const;

export interface BenchView {
  poses: Record<string, readonly [number, number, number]>;
  fits: boolean;
  rays?: RayView[];
  receivers: Record<string, ReceiverView>;
  moves: number;
  elegance: number;
  isElegant: boolean;
  hints: string[];
  hintCount: number;
  tutorial: TutorialStep | null;
  canUndo: boolean;
  canRedo: boolean;
  solved: boolean;
}

export interface CheckpointView {
  x: number;
  y: number;
  radius: number;
  bands: ("red" | "green" | "blue")[];
  task: string;
}

export interface Demand {
  band: "red" | "green" | "blue" | "any";
  isLimit: boolean;
  amount: number;
}

export const HEIGHT = 600;

export const LEVEL_COUNT = 12;

export interface LevelProgress {
  number: number;
  title: string;
  chapter: string;
  isOpen: boolean;
  stars: ("finish" | "par" | "elegance")[];
  moves: number | null;
  time: number | null;
}

export interface LevelView {
  number: number;
  title: string;
  chapter: string;
  idea: string;
  par: number;
  measure: "pieces" | "path" | "checkpoint";
  limit: number;
  checkpoint: CheckpointView | null;
  debug: boolean;
  pieces: PieceView[];
}

export interface LightGame {
  move:
    | { do: "erase"; at: number }
    | { do: "hint"; at: number }
    | {
        do: "hold";
        piece: string;
        pose: readonly [number, number, number];
        snap: boolean;
        at: number;
      }
    | { do: "look"; at: number }
    | { do: "nudge"; piece: string; dx: number; dy: number; size: "near" | "far"; at: number }
    | { do: "open"; level: number; debug: boolean; at: number }
    | { do: "put_back"; piece: string; at: number }
    | { do: "redo"; at: number }
    | { do: "release"; cancel: boolean; at: number }
    | { do: "reset"; at: number }
    | { do: "solve"; at: number }
    | { do: "take_out"; piece: string; at: number }
    | { do: "turn"; piece: string; direction: -1 | 1; size: "fine" | "usual" | "snap"; at: number }
    | { do: "undo"; at: number };
  questions: {
    progress: { args: Record<string, never>; answer: LightProgress };
    state: { args: Record<string, never>; answer: string };
  };
  view: LightView;
}

export interface LightProgress {
  current: number;
  levels: LevelProgress[];
  isEndingOpen: boolean;
}

export interface LightView {
  level?: LevelView;
  refused?: boolean;
  win?: Win;
  bench: BenchView | null;
}

export interface PieceView {
  id: string;
  kind: "wall" | "lamp" | "receiver" | "mirror" | "lens" | "prism";
  name: string;
  movable: boolean;
  pose: readonly [number, number, number] | null;
  angle: number;
  body: (readonly [number, number])[];
  width?: number;
  bands?: ("red" | "green" | "blue")[];
  rays?: number;
  length?: number;
  focal?: number;
  demands?: Demand[];
}

export const REFLECTANCE = 0.98;

export interface RayView {
  lamp: string;
  band: "red" | "green" | "blue";
  ray: number;
  tenths: number[];
  met: (string | null)[];
  percents: number[];
}

export interface ReceiverView {
  light: Record<"red" | "green" | "blue" | "any", number>;
  lit: boolean;
}

export const STARS = ["finish", "par", "elegance"] as const;

export const TURNS = { fine: 0.5, usual: 5, snap: 15 } as const;

export interface TutorialStep {
  name: "place" | "carry" | "turn" | "aim";
  title: string;
  mouse: string;
  finger: string;
}

export const WIDTH = 900;

export interface Win {
  isBestMoves: boolean;
  isBestTime: boolean;
  stars: ("finish" | "par" | "elegance")[];
  moves: number;
  time: number;
  elegance: number;
  next: number | null;
}
