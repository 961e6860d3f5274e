/** Tells drags from flicks, and reports them with pinches, the wheel and the right button. */

import type { Point } from "../../shell/numbers";
import { Pointers, wheelPixels } from "../../shell/pointers";

/** A finger that lifts within so many milliseconds, at least so far from where it fell, flicked. */
const FLICK_TIME = 280;
const FLICK_PIXELS = 20;
/** Anything longer is a turn, however quick. */
const LONGEST_FLICK = 130;
/** A finger's drag waits so long, so that most flicks never move the picture at all. */
const HOLD_TIME = 140;

/** Points are in pixels from the surface's middle. */
export interface Gestures {
  /** A drag may be starting. Return a function that undoes it. */
  begin(): () => void;
  drag(by: Point): void;
  swipe(by: Point): void;
  pinch(from: Point, to: Point, factor: number): void;
  recentre(): void;
}

const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];

export function watchGestures(surface: HTMLElement, gestures: Gestures): void {
  let contact: { from: Point; at: Point; since: number; isTouch: boolean; undo(): void };
  // Events' own times are used, since a slow frame delays their delivery.
  let latest: PointerEvent | undefined;
  for (const name of ["pointermove", "pointerup", "pointercancel"] as const) {
    surface.addEventListener(name, (event) => {
      latest = event;
    });
  }
  const age = () => (latest?.timeStamp ?? 0) - contact.since;
  const local = (at: Point): Point => {
    const { left, top, width, height } = surface.getBoundingClientRect();
    return minus(at, [left + width / 2, top + height / 2]);
  };

  new Pointers(surface, {
    down(at, { timeStamp, pointerType }) {
      const isTouch = pointerType !== "mouse";
      contact = { from: at, at, since: timeStamp, isTouch, undo: gestures.begin() };
      latest = undefined;
      return true;
    },
    move(path) {
      const at = path.at(-1);
      if (!at || (contact.isTouch && age() < HOLD_TIME)) return;
      gestures.drag(minus(at, contact.at));
      contact.at = at;
    },
    up() {
      if (!contact.isTouch || latest?.type !== "pointerup" || age() > FLICK_TIME) return;
      const by = minus([latest.clientX, latest.clientY], contact.from);
      if (Math.hypot(...by) > LONGEST_FLICK) {
        gestures.drag(minus([latest.clientX, latest.clientY], contact.at));
        return;
      }
      contact.undo();
      if (Math.hypot(...by) >= FLICK_PIXELS) gestures.swipe(by);
    },
    retract: () => contact.undo(),
    pinch: (from, to, factor) => gestures.pinch(local(from), local(to), factor),
  });

  surface.addEventListener("pointerdown", (event) => {
    if (event.button === 2) gestures.recentre();
  });
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const at = local([event.clientX, event.clientY]);
    // A touchpad's pinch arrives as a slow wheel with Ctrl held.
    gestures.pinch(at, at, Math.exp(-wheelPixels(event)[1] / (event.ctrlKey ? 120 : 500)));
  };
  surface.addEventListener("wheel", onWheel, { passive: false });
}
