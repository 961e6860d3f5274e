/** Light's hum and cues. */

import { onSettings, settings } from "../shell/settings";
import { audio, ring } from "../shell/sound";
import type { Cue } from "./bench";

type Note = [hertz: number, volume: number, delay: number, seconds: number];

/** All in A major, over a hum on A. */
const CUES: Record<Cue | "win", Note[]> = {
  pick: [[659.3, 0.12, 0, 0.14]],
  drop: [
    [329.6, 0.2, 0, 0.2],
    [440, 0.08, 0, 0.14],
  ],
  turn: [[880, 0.05, 0, 0.06]],
  lit: [
    [880, 0.14, 0, 0.6],
    [1318.5, 0.09, 0.07, 0.7],
  ],
  unlit: [
    [554.4, 0.07, 0, 0.25],
    [440, 0.06, 0.07, 0.3],
  ],
  refuse: [
    [220, 0.18, 0, 0.16],
    [185, 0.18, 0.09, 0.22],
  ],
  win: [440, 554.4, 659.3, 880, 1108.7].map((hertz, n) => [hertz, 0.16, 0.12 + 0.11 * n, 1.3]),
};

/** Two of the partials are a little apart, so that the hum swells slowly. */
const HUM = [
  [55, 0.03],
  [110, 0.035],
  [110.2, 0.012],
  [165, 0.012],
  [220, 0.005],
] as const;
/** A beam swept over a receiver, or a wheel spun, would otherwise rattle. In seconds. */
const LEAST_GAP = 0.09;
const FADE = 0.08;
const SAMPLE_TIME = 1200;

/** Loudness is heard roughly as the root of the gain. */
function gainOf(part: "hum" | "cues"): number {
  return settings.sound ? ((settings.volume / 100) * (settings[part] / 100)) ** 1.5 * 1.6 : 0;
}

export class Sound {
  private output?: { context: AudioContext; cues: GainNode };
  private hum?: { gain: GainNode; tones: OscillatorNode[] };
  private readonly lastPlayed = new Map<string, number>();
  private readonly pointers = new Set<number>();
  private state: "away" | "resting" | "playing" = "away";
  private sampled?: "volume" | "hum" | "cues";
  private sampleTimer = 0;

  constructor() {
    addEventListener("pointerdown", ({ pointerId }) => this.pointers.add(pointerId), true);
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ pointerId }) => this.pointers.delete(pointerId), true);
    }
    for (const type of ["pointerup", "keyup", "change"]) addEventListener(type, () => this.wake());
    // A pointer that is down when the window is left may never be seen to lift.
    addEventListener("blur", () => this.pointers.clear());
    onSettings(() => this.mix());
  }

  set(state: Sound["state"]): void {
    this.state = state;
    this.mix();
  }

  cue(name: Cue | "win"): void {
    if (!this.output || !this.gain("cues")) return;
    const { context, cues } = this.output;
    if (context.currentTime - (this.lastPlayed.get(name) ?? -1) < LEAST_GAP) return;
    this.lastPlayed.set(name, context.currentTime);
    for (const note of CUES[name]) ring(...note, cues);
  }

  /** Let the player hear what a slider has done, although the game is paused. */
  sample(slider: "volume" | "hum" | "cues"): void {
    this.sampled = slider;
    this.mix();
    this.cue("lit");
    clearTimeout(this.sampleTimer);
    this.sampleTimer = window.setTimeout(() => {
      this.sampled = undefined;
      this.mix();
    }, SAMPLE_TIME);
  }

  /** Making the context blocks for some 60 ms, so it waits for a gesture's end, with no drag on. */
  private wake(): void {
    if (this.state === "away" || this.pointers.size) return;
    const context = audio();
    if (!context || this.output) return;
    this.output = { context, cues: new GainNode(context, { gain: this.gain("cues") }) };
    this.output.cues.connect(context.destination);
    this.mix();
  }

  private gain(part: "hum" | "cues"): number {
    if (document.hidden || this.state === "away") return 0;
    const isHeard = this.state === "playing" || this.sampled === part || this.sampled === "volume";
    return isHeard ? gainOf(part) : 0;
  }

  private mix(): void {
    if (!this.output) return;
    const { context, cues } = this.output;
    const [now, level] = [context.currentTime, this.gain("hum")];
    cues.gain.setTargetAtTime(this.gain("cues"), now, FADE / 2);
    if (level) this.hum ??= startHum(context);
    this.hum?.gain.gain.setTargetAtTime(level, now, level ? 3 * FADE : FADE);
    if (level) return;
    for (const tone of this.hum?.tones ?? []) tone.stop(now + 8 * FADE);
    this.hum = undefined;
  }
}

function startHum(context: AudioContext): { gain: GainNode; tones: OscillatorNode[] } {
  const gain = new GainNode(context, { gain: 0 });
  gain.connect(context.destination);
  const tones = HUM.map(([frequency, volume]) => {
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(new GainNode(context, { gain: volume })).connect(gain);
    tone.start();
    return tone;
  });
  return { gain, tones };
}
