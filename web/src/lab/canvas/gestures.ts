/** Turns the wheel, drags, pinches and flicks into moves of the view, and swipes. */

import { clamp, type Point } from "../../shell/numbers";
import { type Hands, Pointers, wheelPixels } from "../../shell/pointers";
import type { Camera, View } from "./camera";
import { apart } from "./geometry";

/** A finger that lifts within so many milliseconds, and so many pixels away, has flicked. */
const FLICK_TIME = 250;
const SWIPE_PIXELS = 20;
/** A finger pans only after so long, so that most flicks do not jolt the view. */
const HOLD_TIME = 140;

interface Drag {
  isTouch: boolean;
  since: number;
  camera: Camera;
  from: Point;
  at: Point;
  pannedTo: Point;
}

export interface GestureHooks {
  moved(): void;
  swipe(by: Point): void;
}

export class Gestures implements Hands {
  private drag?: Drag;

  constructor(
    private readonly surface: HTMLElement,
    private readonly view: View,
    private readonly hooks: GestureHooks,
  ) {
    new Pointers(surface, this);
    surface.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    // Not on `contextmenu`, which a finger's long press also sends.
    surface.addEventListener("pointerdown", (event) => {
      if (event.button !== 2) return;
      view.reset();
      hooks.moved();
    });
  }

  down(at: Point, event: PointerEvent): boolean {
    const isTouch = event.pointerType === "touch";
    const { camera } = this.view;
    this.drag = { isTouch, since: performance.now(), camera, from: at, at, pannedTo: at };
    if (!isTouch) this.surface.style.cursor = "grabbing";
    return true;
  }

  move(path: Point[]): void {
    const { drag } = this;
    if (!drag) return;
    drag.at = path.at(-1) ?? drag.at;
    const isHeld = !this.view.isZoomed || performance.now() - drag.since < HOLD_TIME;
    if (drag.isTouch && isHeld) return;
    this.pinch(drag.pannedTo, drag.at, 1);
    drag.pannedTo = drag.at;
  }

  up(): void {
    const { drag } = this;
    if (!drag) return;
    const { from, at } = drag;
    const isQuick = !this.view.isZoomed || performance.now() - drag.since < FLICK_TIME;
    if (drag.isTouch && isQuick) {
      this.retract();
      if (apart(from, at) >= SWIPE_PIXELS) this.hooks.swipe([at[0] - from[0], at[1] - from[1]]);
    } else this.move([]);
    this.drag = undefined;
    this.surface.style.cursor = "grab";
  }

  retract(): void {
    const { drag } = this;
    this.drag = undefined;
    if (!drag || drag.pannedTo === drag.from) return;
    this.view.set(drag.camera);
    this.hooks.moved();
  }

  pinch(from: Point, to: Point, factor: number): void {
    const { left, top } = this.surface.getBoundingClientRect();
    const local = ([x, y]: Point): Point => [
      (x - left) * devicePixelRatio,
      (y - top) * devicePixelRatio,
    ];
    this.view.pinch(local(from), local(to), factor);
    this.hooks.moved();
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const at: Point = [event.clientX, event.clientY];
    // A pinch on a trackpad arrives as a wheel with Ctrl held, in far smaller steps.
    const power = -wheelPixels(event)[1] * (event.ctrlKey ? 0.01 : 0.002);
    this.pinch(at, at, Math.exp(clamp(power, -0.7, 0.7)));
  }
}
