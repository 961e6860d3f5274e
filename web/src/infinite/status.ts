/** The words under the map: what is going on, the steps taken, and the time to the exit. */

import type { InfiniteView } from "../boundary/infinite";
import { Caption } from "../shell/caption";
import { find, setText } from "../shell/dom";
import { count } from "../shell/names";
import { isTouched } from "../shell/steering";
import type { Autopilot } from "./autopilot";
import { withPowers } from "./scale";

export const stepsTaken = (steps: number) =>
  steps ? `${count(steps)} ${steps === 1 ? "step" : "steps"}` : "";

export class Status {
  private readonly caption: Caption;
  private readonly steps: HTMLElement;
  private readonly left: HTMLElement;
  private readonly tip: HTMLElement;
  private view?: InfiniteView;

  constructor(root: HTMLElement) {
    this.caption = new Caption(find("#status", root));
    this.steps = find(".steps", root);
    this.left = find(".left", root);
    this.tip = find(".tip", root);
    setText(
      this.tip,
      isTouched()
        ? "Flick to walk, drag to look around."
        : "Walk with the arrow keys, or drag the map.",
    );
  }

  show(view: InfiniteView, pilot?: Autopilot): void {
    this.view = view;
    if (!pilot || view.solved) this.left.replaceChildren();
    if (pilot && view.left) this.left.replaceChildren(...withPowers(`Exit in ${view.left}`));
    // Python answers autopilot's reports late, so its count may be behind.
    this.showSteps(pilot?.leg ? pilot.steps : view.steps);
    this.describe(pilot, view.walked || view.blocked || view.arrival ? view.ways : "");
  }

  showSteps(steps: number): void {
    setText(this.steps, stepsTaken(steps));
  }

  /** It is said until the journey has a step. */
  showHowToWalk(canWalk: boolean): void {
    this.tip.hidden = !canWalk || this.view?.steps !== 0;
  }

  describe(pilot?: Autopilot, ways = ""): void {
    const { view } = this;
    if (!view) return;
    let words = view.giant ? "A trillion cells each way, and one route." : "This maze has no end.";
    if (pilot?.isRunning) words = pilot.leg ? "Autopilot is on." : "Planning the route…";
    if (view.solved) words = "This is Giant’s exit.";
    this.caption.say(words, view.solved ? "solved" : "idle", ways);
  }
}
