/** Autopilot's button and slider: starting it, stopping it, and telling Python how far it is. */

import type { InfiniteView } from "../boundary/infinite";
import { find, setText } from "../shell/dom";
import { engine, reportRefusal } from "../shell/engine";
import { count } from "../shell/names";
import { atlasOf } from "./atlas";
import { Autopilot } from "./autopilot";
import type { MazeMap } from "./map";
import { SPEEDS, type Speed, STROLL } from "./speeds";
import type { Status } from "./status";

/** The milliseconds between reports to Python. */
const REPORT_TIME = 500;

export class AutopilotControls {
  private readonly button: HTMLElement;
  private readonly slider: HTMLInputElement;
  private readonly label: HTMLElement;
  private reported = 0;

  constructor(
    root: HTMLElement,
    private readonly map: MazeMap,
    private readonly status: Status,
    private readonly onSpeed: () => void,
  ) {
    this.button = find("[data-do=autopilot]", root);
    this.slider = find("[type=range]", root);
    this.label = find(".speed span", root);
    this.slider.addEventListener("input", () => this.changeSpeed(0));
    this.notch = this.slider.valueAsNumber;
  }

  get speed(): Speed {
    return SPEEDS[this.slider.valueAsNumber] ?? STROLL;
  }

  changeSpeed(notches: number): void {
    this.notch += notches;
    this.onSpeed();
  }

  get notch(): number {
    return this.slider.valueAsNumber;
  }

  set notch(notch: number) {
    this.slider.valueAsNumber = notch;
    const { speed } = this;
    const words = Number.isFinite(speed.rate) ? `${count(speed.rate)} steps/s` : "Flat out";
    this.slider.setAttribute("aria-valuetext", words);
    setText(this.label, words);
    if (this.map.pilot?.isRunning) this.map.keepUp(speed);
  }

  /** Go on from where it stopped, or else set out from the walker's cell in this view. */
  start(view: InfiniteView): void {
    const { map } = this;
    const { x, y, steps } = view;
    map.pilot ??= new Autopilot(atlasOf(view).leg, { x, y, steps }, reportRefusal);
    map.pilot.start();
    map.keepUp(this.speed);
    this.button.setAttribute("aria-pressed", "true");
    this.status.describe(map.pilot);
  }

  stop(): void {
    const { pilot } = this.map;
    if (!pilot?.isRunning) return;
    this.halt();
    this.report(pilot);
    this.status.describe(pilot);
  }

  /** The walker has left autopilot's route, so its legs and its trail go. */
  discard(): void {
    this.halt();
    this.map.pilot = undefined;
  }

  tick(seconds: number): void {
    const { pilot } = this.map;
    if (!pilot?.isRunning) return;
    pilot.advance(seconds, this.speed.rate);
    if (!pilot.leg) return;
    this.map.cell = pilot.cell;
    this.status.showSteps(pilot.steps);
    if (pilot.hasArrived) this.stop();
    else if (performance.now() - this.reported > REPORT_TIME) this.report(pilot);
  }

  private halt(): void {
    this.map.pilot?.stop();
    this.button.setAttribute("aria-pressed", "false");
  }

  private report({ progress, pace }: Autopilot): void {
    if (!progress) return;
    this.reported = performance.now();
    const speed = Number.isFinite(this.speed.rate) ? this.speed.rate : pace;
    engine.play({ to: "infinite", do: "travel", ...progress, speed });
  }
}
