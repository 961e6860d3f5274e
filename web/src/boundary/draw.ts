// Generated from Python's types by `python3 build.py types`. Do not edit.

import type * as shared from "./shared";

export interface BestTimes {
  hinted?: number;
  plain?: number;
}

export interface Confirmation {
  title: string;
  warning: string;
  verb: string;
}

export interface DrawGame {
  move:
    | { do: "back"; at: number }
    | { do: "cancel"; at: number }
    | { do: "clear"; at: number }
    | { do: "daily"; today: string; seed: string }
    | { do: "date"; today: string }
    | {
        do: "deal";
        level: string;
        shape: string;
        tricky: boolean;
        seed: string;
        outline?: string;
        width?: number;
      }
    | {
        do: "down";
        x: number;
        y: number;
        pixel: number;
        at: number;
        pointer?: "mouse" | "pen" | "touch";
      }
    | { do: "look"; at: number }
    | { do: "move"; points: number[]; at: number }
    | { do: "new"; level: string; seed: string; shape?: string }
    | {
        do: "open";
        code: string;
        today: string;
        seed: string;
        walls?: string | null;
        file?: string | null;
      }
    | { do: "redo"; at: number }
    | { do: "resume"; seed: string; at: number; name?: string | null }
    | { do: "solve"; seed: number; at: number; ask?: boolean }
    | { do: "step"; headings: string[]; at: number }
    | { do: "undo"; at: number }
    | { do: "up"; at: number };
  questions: {
    daily: { args: { today: string }; answer: string };
    outlines: { args: Record<string, never>; answer: OutlineChoices };
    records: { args: { today: string; shape?: string }; answer: Records };
    sheet: { args: { paper: "a4" | "letter" }; answer: shared.Printout };
    silhouette: {
      args: { width: number; height: number; attachment: Uint8Array<ArrayBuffer> };
      answer: string;
    };
    spare: {
      args: { level: string; seed: string; shape?: string; tricky?: boolean };
      answer: readonly [string, string] | null;
    };
    word: { args: { text: string }; answer: string };
  };
  view: DrawView | null;
}

export interface DrawView {
  status: "idle" | "on-track" | "off-track" | "dead-end" | "solved" | "auto-solved";
  message: string;
  ink: InkChanges;
  fork: readonly [number, number] | null;
  tip: readonly [number, number] | null;
  pointTo: readonly [number, number] | null;
  canRedo: boolean;
  canExport: boolean;
  result: Result | null;
  auto: number | null;
  hand?: Hand;
  maze?: MazeView;
  ways: string;
  canResume: boolean;
  offered: string | null;
  question: Confirmation | null;
}

export interface Hand {
  path: string;
  times: number[];
  duration: number;
}

export interface InkChanges {
  fresh: boolean;
  gone: string[];
  changed: PieceChange[];
}

export interface MazeView {
  code: string | null;
  file: string | null;
  shape: string;
  outline: string;
  border: string | null;
  extent: readonly [number, number];
  start: readonly [number, number];
  goals: (readonly [number, number])[];
  path: string | null;
  walls: string | null;
  level: string | null;
  day: string | null;
  isDetour: boolean;
}

export interface OutlineChoices {
  outlines: (readonly [string, string, string])[];
  shapes: string[];
}

export interface PieceChange {
  name: string;
  tone: "on-track" | "off-track" | "dead-end" | "solved" | "note" | "wrong" | "spare";
  keep: number;
  add: number[];
}

export interface Records {
  best: Record<string, BestTimes>;
  others: Record<string, Record<string, BestTimes>>;
  tricky: Record<string, Record<string, BestTimes>>;
  streak: number;
  today: string;
}

export interface Result {
  time: number;
  accuracy: number;
  goal: readonly [number, number];
  toBeat: number | null;
  remarks: string[];
}
