// Generated from Python's types by `python3 build.py types`. Do not edit.

export interface Contents {
  maze?: Found;
  legend?: LegendForm;
  picture?: PictureFile;
}

export interface Edits {
  ink: number;
  lightWalls: boolean | null;
  strokes: Stroke[];
  start: readonly [number, number] | null;
  goal: readonly [number, number] | null;
}

export interface Found {
  mode: "draw" | "lab" | "cube";
  code: string | null;
  file: string | null;
  rule: "either" | "both";
  notes: string[];
  objection: string | null;
}

export const GREY_WEIGHTS = [77, 150, 29] as const;

export const INK_STEPS = 4;

export interface LegendForm {
  question: string;
  symbols: Symbol[];
  meanings: string[];
  sample: string[][];
}

export const MOST_FILE_BYTES = 100000000;

export const OVERLAY_FLOOR = 1;

export const OVERLAY_WALL = 2;

export interface OpeningGame {
  move: never;
  questions: {
    close: { args: { name: string }; answer: null };
    exact: {
      args: {
        name: string;
        width: number;
        height: number;
        attachment: Uint8Array<ArrayBuffer>;
        mode: "draw" | "lab" | "cube";
      };
      answer: Found | null;
    };
    file: {
      args: {
        attachment: Uint8Array<ArrayBuffer>;
        mode: "draw" | "lab" | "cube";
        legend?: Record<string, string> | null;
      };
      answer: Contents;
    };
    maze: {
      args: { name: string; edits: Edits; mode: "draw" | "lab" | "cube" };
      answer: Found | null;
    };
    overlay: { args: { name: string }; answer: Uint8Array<ArrayBuffer> | null };
    photo: {
      args: {
        name: string;
        crop: readonly [number, number, number, number];
        size: readonly [number, number];
        attachment: Uint8Array<ArrayBuffer>;
        mode: "draw" | "lab" | "cube";
      };
      answer: null;
    };
    prepare: { args: Record<string, never>; answer: null };
    review: { args: { name: string; edits: Edits }; answer: ReviewView | null };
    scaling: {
      args: {
        width: number;
        height: number;
        attachment: Uint8Array<ArrayBuffer>;
        mode: "draw" | "lab" | "cube";
      };
      answer: Scaling;
    };
  };
  view: unknown;
}

export interface PictureFile {
  isVector: boolean;
  failure: string;
}

export interface ReviewView {
  status: "no-maze" | "no-start" | "no-goal" | "not-joined" | "doubtful" | "joined" | "too-large";
  message: string;
  detail: string;
  canPlay: boolean;
  walls: WallsView | null;
  start: readonly [number, number] | null;
  goal: readonly [number, number] | null;
  doubts: (readonly [number, number])[];
}

export interface Scaling {
  size: readonly [number, number];
  paper: "white" | "black";
  triesExact: boolean;
}

export interface Stroke {
  points: (readonly [number, number])[];
  radius: number;
  wall: boolean;
}

export interface Symbol {
  text: string;
  label: string;
  count: number;
  meaning: string;
}

export const TINT_BIAS = 272;

export const TINT_SHIFT = 5;

export interface WallsView {
  version: number;
  box: readonly [number, number, number, number];
  corridor: number;
  pen: number;
  eraser: number;
  light: boolean;
}
