// Generated from Python's types by `python3 build.py types`. Do not edit.

export interface InfiniteGame {
  move:
    | { do: "choose"; seed: string; giant: boolean }
    | { do: "go"; x: string; y: string }
    | { do: "open"; fresh: string; link: Record<string, string> }
    | { do: "resume" }
    | { do: "ride"; x: string; y: string; steps: number; ahead: number | null; speed: number }
    | { do: "step"; heading: string };
  questions: {
    leg: { args: { seed: string; giant: boolean; x: string; y: string }; answer: unknown };
    route: {
      args: { seed: string; giant: boolean; level: number; x: string; y: string };
      answer: unknown;
    };
    scale: { args: { power: number }; answer: unknown };
    zone: {
      args: { seed: string; giant: boolean; level: number; x: string; y: string };
      answer: Uint8Array<ArrayBuffer>;
    };
  };
  view: unknown;
}
