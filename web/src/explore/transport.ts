/** Play, pause, step, speed and the scrubber. It knows only a step number, and how far it may go. */

import { find, setAttributes } from "../shell/dom";
import { clamp } from "../shell/numbers";
import { isCalm } from "../shell/settings";

/** A whole film lasts this many milliseconds at the usual speed. */
const USUAL_TIME = 3000;
/** Steps a millisecond at the slowest speed, which is the same for every size of maze. */
const SLOW_RATE = 0.004;

export class Transport {
  private steps = 0;
  private position = 0;
  private frame = 0;
  private onSeek = (_step: number) => {};
  private readonly scrubber: HTMLInputElement;

  constructor(private readonly element: HTMLElement) {
    this.scrubber = find("input", element);
    this.scrubber.addEventListener("input", () => this.stopAt(this.scrubber.valueAsNumber));
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  get isPlaying(): boolean {
    return this.frame !== 0;
  }

  get frameShown(): number {
    return this.isOpen ? Math.floor(this.position) : 0;
  }

  /** Begin a film, or show it paused at a step. With reduced motion it opens on its last frame. */
  open(steps: number, onSeek: (step: number) => void, pausedAt?: number): void {
    this.pause();
    this.steps = steps;
    this.onSeek = onSeek;
    this.scrubber.max = String(steps);
    this.element.hidden = false;
    // On the button that opened the film, Space would close it again.
    if (document.activeElement?.closest(".strip")) find('[data-do="play"]', this.element).focus();
    const still = pausedAt ?? (isCalm() ? steps : undefined);
    this.seek(still ?? 0);
    if (still === undefined) this.toggle();
  }

  close(): void {
    this.pause();
    this.element.hidden = true;
  }

  step(by: number): void {
    if (this.isOpen) this.stopAt(Math.floor(this.position) + by);
  }

  toggle(): void {
    if (this.frame || !this.isOpen) {
      this.pause();
      return;
    }
    if (this.position >= this.steps) this.position = 0;
    let last = performance.now();
    const advance = (now: number) => {
      const { value } = find<HTMLSelectElement>("select", this.element);
      const rate = value === "slow" ? SLOW_RATE : (this.steps * Number(value)) / USUAL_TIME;
      // A hidden page gets no frames, and should not find its film over when it comes back.
      const passed = clamp(now - last, 0, 250);
      last = now;
      this.frame = requestAnimationFrame(advance);
      this.seek(this.position + rate * passed);
      if (this.position >= this.steps) this.pause();
    };
    this.frame = requestAnimationFrame(advance);
    this.showState();
  }

  pause(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.showState();
  }

  private stopAt(step: number): void {
    this.pause();
    this.seek(step);
  }

  private seek(position: number): void {
    this.position = clamp(position, 0, this.steps);
    this.scrubber.valueAsNumber = Math.floor(this.position);
    this.onSeek(Math.floor(this.position));
  }

  private showState(): void {
    const label = this.frame ? "Pause" : "Play";
    this.element.toggleAttribute("data-playing", this.frame !== 0);
    setAttributes(find('[data-do="play"]', this.element), { "aria-label": label, title: label });
  }
}
