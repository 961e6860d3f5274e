// Generated from Python's types by `python3 build.py types`. Do not edit.

export interface LightGame {
  move:
    | { do: "erase"; at: number }
    | { do: "hint"; at: number }
    | { do: "hold"; piece: string; pose: number[]; snap: boolean; at: number }
    | { do: "look"; at: number }
    | { do: "nudge"; piece: string; dx: number; dy: number; size: string; at: number }
    | { do: "open"; level: unknown; debug: boolean; at: number }
    | { do: "put_back"; piece: string; at: number }
    | { do: "redo"; at: number }
    | { do: "release"; cancel: boolean; at: number }
    | { do: "reset"; at: number }
    | { do: "solve"; at: number }
    | { do: "take_out"; piece: string; at: number }
    | { do: "turn"; piece: string; direction: number; size: string; at: number }
    | { do: "undo"; at: number };
  questions: {
    progress: { args: Record<string, never>; answer: unknown };
    state: { args: Record<string, never>; answer: string };
  };
  view: unknown;
}
