/** Walking keys. Two directions held together arrive as a pair, so that they can be a diagonal. */

import type { Shortcut } from "./mode";
import type { Point } from "./numbers";

/** How long a key waits for a partner, in milliseconds, unless it is released sooner. */
const PARTNER_TIME = 80;

const STRAIGHT = ["up", "left", "down", "right"];
const PAD: Record<string, string> = {
  1: "down-left",
  2: "down",
  3: "down-right",
  4: "left",
  6: "right",
  7: "up-left",
  8: "up",
  9: "up-right",
};

/** Whether the player is more likely to have a finger than keys. */
export const isTouched = () => matchMedia("(pointer: coarse)").matches;

const isUpright = (heading: string) => heading === "up" || heading === "down";

/** The heading of a swipe, out of four or out of eight. */
export function headingOf([x, y]: Point, hasDiagonals: boolean): string {
  const [across, upright] = [x > 0 ? "right" : "left", y > 0 ? "down" : "up"];
  const slope = Math.abs(y / x);
  if (hasDiagonals && slope > 0.41 && slope < 2.41) return `${upright}-${across}`;
  return slope > 1 ? upright : across;
}

export class Steering {
  private readonly held = new Map<string, string>();
  private waiting?: string;
  private timer = 0;

  /** Where `hasDiagonals` says there are none, no key waits. */
  constructor(
    private readonly step: (headings: string[]) => void,
    private readonly hasDiagonals: () => boolean,
  ) {
    addEventListener("keyup", ({ code }) => {
      if (this.held.delete(code)) this.flush();
    });
    addEventListener("blur", () => this.held.clear());
  }

  /** The arrows and the number pad, and W A S D if the mode has those letters to spare. */
  shortcuts(label: string, hasLetters: boolean): Shortcut[] {
    const straight = (key: string, heading: string) => ({
      keys: [key],
      label,
      repeats: true,
      act: (event: KeyboardEvent) => this.press(heading, event),
    });
    return [
      ...STRAIGHT.map((heading) => straight(`arrow${heading}`, heading)),
      ...(hasLetters ? STRAIGHT.map((heading, n) => straight("wasd".charAt(n), heading)) : []),
      ...Object.entries(PAD).map(([digit, heading]) => ({
        keys: [`numpad${digit}`],
        label: "Diagonals: two arrows together, or",
        shown: "Number pad",
        repeats: true,
        act: () => this.step([heading]),
      })),
    ];
  }

  private press(heading: string, event: KeyboardEvent): void {
    const partner = [...this.held.values()].find((h) => isUpright(h) !== isUpright(heading));
    this.held.set(event.code, heading);
    if (!this.hasDiagonals()) {
      this.step([heading]);
    } else if (partner && (event.repeat || partner === this.waiting)) {
      this.waiting = undefined;
      this.step([partner, heading]);
    } else {
      this.flush();
      this.waiting = heading;
      this.timer = window.setTimeout(() => this.flush(), event.repeat ? 0 : PARTNER_TIME);
    }
  }

  private flush(): void {
    clearTimeout(this.timer);
    if (this.waiting) this.step([this.waiting]);
    this.waiting = undefined;
  }
}

/** After a slider or a list has been set by pointer, the arrow keys are for walking again. */
export function returnKeys(root: HTMLElement): void {
  const isControl = (target: EventTarget | null): target is HTMLElement =>
    target instanceof HTMLElement && target.matches("select, [type=range]");
  let isByPointer = false;
  for (const name of ["pointerdown", "keydown"]) {
    root.addEventListener(name, () => {
      isByPointer = name === "pointerdown";
    });
  }
  root.addEventListener(
    "change",
    ({ target }) => isByPointer && isControl(target) && target.blur(),
  );
  // A click on a slider's thumb changes nothing.
  root.addEventListener("click", ({ target }) => {
    if (isByPointer && isControl(target) && target instanceof HTMLInputElement) target.blur();
  });
}
