/** Plays the machine's amber line, to the timing that Python gave it. */

import type { Hand } from "../boundary/draw";
import { isCalm } from "../shell/settings";
import { FrameLoop } from "../stage/frames";

/** The share of the length drawn when a share of the time has gone, found by bisection. */
function drawnAt(times: number[], time: number): number {
  let [low, high] = [0, times.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((times[middle] ?? 0) <= time) low = middle;
    else high = middle;
  }
  const [from = 0, to = 1] = [times[low], times[high]];
  return (low + (to > from ? (time - from) / (to - from) : 1)) / (times.length - 1);
}

export class AutoLine {
  seed: number | null = null;
  private frames?: FrameLoop;

  constructor(private readonly element: SVGPathElement) {}

  get isPlaying(): boolean {
    return this.frames?.isRunning ?? false;
  }

  get path(): string {
    return this.element.getAttribute("d") ?? "";
  }

  play(seed: number, { path, times, duration }: Hand, onEnd: () => void): void {
    this.clear();
    this.seed = seed;
    this.element.setAttribute("d", path);
    if (isCalm()) return;
    const { style } = this.element;
    const length = this.element.getTotalLength();
    const began = performance.now();
    this.frames = new FrameLoop((now) => {
      const time = Math.max(0, now - began) / (1000 * duration);
      if (time >= 1) {
        this.stop();
        onEnd();
        return false;
      }
      style.strokeDashoffset = String(length * (1 - drawnAt(times, time)));
      return true;
    });
    // The gap is the longer, or the next dash's round cap would show at the far end.
    style.strokeDasharray = `${length} ${length + 2}`;
    this.frames.drawNow(began);
  }

  clear(): void {
    this.stop();
    this.seed = null;
    this.element.removeAttribute("d");
  }

  private stop(): void {
    this.frames?.stop();
    this.element.style.strokeDasharray = "";
    this.element.style.strokeDashoffset = "";
  }
}
