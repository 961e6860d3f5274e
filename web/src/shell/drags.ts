/** Moving a view by hand: drags, pinches and the wheel, and the flicks and taps that are steps instead. */

import { apart, between, clamp, minus, type Point } from "./numbers";
import { type PointerHandler, Pointers, wheelPixels } from "./pointers";

/** A flick lifts within so many milliseconds, and this many pixels from where it fell. */
const FLICK_TIME = 280;
const [SHORTEST_FLICK, LONGEST_FLICK] = [12, 130];
/** A finger's drag waits so long, so that most flicks never move the view at all. */
const HOLD_TIME = 140;
/** Where walking comes first, a stroke is a swipe if it is this quick, or else this short. */
const [SWIPE_TIME, SHORT_SWIPE] = [400, 70];
/** A contact that strays less than this is a tap: a finger's, and a mouse's. */
const [TAP_PIXELS, CLICK_PIXELS] = [12, 5];
/** A hand that has been still for so long lets go with no speed. */
const STILL_TIME = 60;

/** Points are in pixels from the surface's top left corner. */
export interface Viewer {
  /**
   * What a finger's stroke from a point is just now. With "either", a flick is a swipe. With
   * "swipe-first", only a stroke that is both slow and long is a drag.
   */
  finger(at: Point): "drag" | "swipe" | "either" | "swipe-first";
  /** A drag may be starting. Return a function that undoes it. */
  begin(): () => void;
  drag(by: Point): void;
  /** A drag has been let go of, at so many pixels a second. */
  fling?(velocity: Point): void;
  swipe(by: Point): void;
  tap?(at: Point): void;
  /** What lay at `from` should come to lie at `to`, magnified by `factor`. */
  pinch(from: Point, to: Point, factor: number): void;
  /** Without this, the wheel pinches. */
  wheel?(at: Point, factor: number): void;
  /** The right button. */
  recentre?(): void;
}

interface Contact {
  kind: ReturnType<Viewer["finger"]>;
  undo(): void;
  from: Point;
  at: Point;
  draggedTo: Point;
  velocity: Point;
  /** The farthest that it has been from where it fell. */
  strayed: number;
  /** Events' own times, since a slow frame delays their delivery. */
  since: number;
  movedAt: number;
}

export class Drags implements PointerHandler {
  private contact?: Contact;

  constructor(
    private readonly surface: HTMLElement,
    private readonly viewer: Viewer,
  ) {
    new Pointers(surface, this);
    surface.style.cursor = "grab";
    surface.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    // Not on `contextmenu`, which a finger's long press also sends.
    surface.addEventListener("pointerdown", ({ button }) => button === 2 && viewer.recentre?.());
  }

  down(at: Point, { pointerType, timeStamp: since }: PointerEvent): boolean {
    const kind = pointerType === "mouse" ? "drag" : this.viewer.finger(this.local(at));
    const start = { from: at, at, draggedTo: at, strayed: 0, since, movedAt: since };
    this.contact = { kind, undo: this.viewer.begin(), velocity: [0, 0], ...start };
    this.surface.style.cursor = "grabbing";
    return true;
  }

  move(path: Point[], { timeStamp }: PointerEvent): void {
    const [contact, at] = [this.contact, path.at(-1)];
    if (!contact || !at) return;
    const [dx, dy] = minus(at, contact.at);
    const rate = 1000 / Math.max(12, timeStamp - contact.movedAt);
    contact.velocity = between(contact.velocity, [dx * rate, dy * rate], 0.5);
    [contact.at, contact.movedAt] = [at, timeStamp];
    contact.strayed = Math.max(contact.strayed, apart(contact.from, at));
    if (!isSwipe(contact, timeStamp, HOLD_TIME)) this.catchUp(contact);
  }

  up(event?: PointerEvent): void {
    const contact = this.release();
    if (!contact || event?.type !== "pointerup") return;
    const { from, at, draggedTo } = contact;
    const slack = event.pointerType === "mouse" ? CLICK_PIXELS : TAP_PIXELS;
    const isTap = this.viewer.tap && contact.strayed < slack;
    if (isTap || isSwipe(contact, event.timeStamp, FLICK_TIME)) {
      if (draggedTo !== from) contact.undo();
      if (isTap) this.viewer.tap?.(this.local(from));
      else if (apart(from, at) >= SHORTEST_FLICK) this.viewer.swipe(minus(at, from));
      return;
    }
    this.catchUp(contact);
    if (event.timeStamp - contact.movedAt < STILL_TIME) this.viewer.fling?.(contact.velocity);
  }

  retract(): void {
    const contact = this.release();
    if (contact && contact.draggedTo !== contact.from) contact.undo();
  }

  pinch(from: Point, to: Point, factor: number): void {
    this.viewer.pinch(this.local(from), this.local(to), factor);
  }

  /** From a place in the window to one on the surface. */
  local(at: Point): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return minus(at, [left, top]);
  }

  private release(): Contact | undefined {
    const { contact } = this;
    this.contact = undefined;
    this.surface.style.cursor = "grab";
    return contact;
  }

  private catchUp(contact: Contact): void {
    if (contact.draggedTo !== contact.at) this.viewer.drag(minus(contact.at, contact.draggedTo));
    contact.draggedTo = contact.at;
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const at = this.local([event.clientX, event.clientY]);
    // A pinch on a trackpad arrives as a wheel with Ctrl held, in far smaller steps.
    const power = -wheelPixels(event)[1] * (event.ctrlKey ? 0.01 : 0.002);
    const factor = Math.exp(clamp(power, -0.7, 0.7));
    if (this.viewer.wheel) this.viewer.wheel(at, factor);
    else this.viewer.pinch(at, at, factor);
  }
}

function isSwipe(contact: Contact, now: number, within: number): boolean {
  const { kind, from, at, since, movedAt, strayed } = contact;
  if (kind === "swipe-first") return movedAt - since < SWIPE_TIME || strayed <= SHORT_SWIPE;
  const isFlick = now - since < within && apart(from, at) <= LONGEST_FLICK;
  return kind === "swipe" || (kind === "either" && isFlick);
}
