/** Sorts mice, fingers and pens into one contact at a time, pinches, and things to ignore. */

import { apart, between, type Point } from "./numbers";

/** Touches within so many milliseconds of a pen are its owner's palm. */
const PALM_TIME = 1000;
/** A contact younger or shorter than this was only the start of something else. */
const BEGUN_TIME = 700;
const BEGUN_PIXELS = 60;

/** Positions are in client pixels. */
export interface PointerHandler {
  /** Return false to have nothing to do with this contact. */
  down(at: Point, event: PointerEvent): boolean;
  move(path: Point[], event: PointerEvent): void;
  /** There is no event if something else has ended the contact. */
  up(event?: PointerEvent): void;
  /** The contact was never meant: undo what it began. */
  retract(): void;
  /** What lay at `from` should come to lie at `to`, magnified by `factor`. */
  pinch(from: Point, to: Point, factor: number): void;
  /** Whether there is a contact, or any finger on the surface. */
  hold?(isHeld: boolean): void;
}

interface Contact {
  id: number;
  isTouch: boolean;
  since: number;
  at: Point;
  travelled: number;
}

const position = (event: MouseEvent): Point => [event.clientX, event.clientY];

export class Pointers {
  private contact?: Contact;
  private readonly fingers = new Map<number, Point>();
  private penSeen = -PALM_TIME;

  constructor(
    private readonly surface: HTMLElement,
    private readonly handler: PointerHandler,
  ) {
    surface.addEventListener("pointerdown", (event) => {
      this.down(event);
      this.reportHold();
    });
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => this.up(event));
    addEventListener("pointercancel", (event) => this.up(event));
    addEventListener("blur", () => {
      this.fingers.clear();
      this.lift();
      this.reportHold();
    });
    // iOS starts its magnifier and text selection from touch events, whatever touch-action says.
    // A board that took the focus from a click would show a focus ring at the next key.
    const refuse = (event: Event) => {
      const isControl = event.target instanceof Element && event.target.closest("button, a");
      if (event.cancelable && !isControl) event.preventDefault();
    };
    for (const name of ["touchstart", "mousedown", "contextmenu", "selectstart", "dragstart"]) {
      surface.addEventListener(name, refuse, { passive: false });
    }
  }

  /** End the contact, if there is one, as though it had lifted. */
  lift(event?: PointerEvent): void {
    if (!this.contact) return;
    this.contact = undefined;
    this.handler.up(event);
    this.reportHold();
  }

  private reportHold(): void {
    this.handler.hold?.(Boolean(this.contact) || this.fingers.size > 0);
  }

  private down(event: PointerEvent): void {
    if (event.button > 0 || (event.target as Element).closest("button, a")) return;
    const at = position(event);
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const isTouch = event.pointerType === "touch";
    if (isTouch) {
      if (this.contact?.isTouch === false || event.timeStamp - this.penSeen < PALM_TIME) return;
      // The first of a new set of touches: any that are still on record have gone unreported.
      if (event.isPrimary) this.fingers.clear();
      this.fingers.set(event.pointerId, at);
    } else {
      this.fingers.clear();
    }
    if (event.pointerType === "pen") this.penSeen = event.timeStamp;
    this.interrupt(event);
    if (this.fingers.size > 1 || !this.handler.down(at, event)) return;
    this.contact = { id: event.pointerId, isTouch, since: event.timeStamp, at, travelled: 0 };
    if (event.isTrusted) this.surface.setPointerCapture(event.pointerId);
  }

  /** Another pointer has come down. A finger that had barely begun was a pinch's, or a palm. */
  private interrupt(event: PointerEvent): void {
    const contact = this.contact;
    if (!contact) return;
    const isBegun =
      event.timeStamp - contact.since < BEGUN_TIME || contact.travelled < BEGUN_PIXELS;
    if (contact.isTouch && isBegun) {
      this.contact = undefined;
      this.handler.retract();
    }
    this.lift();
  }

  private move(event: PointerEvent): void {
    if (event.pointerType === "pen") this.penSeen = event.timeStamp;
    const contact = this.contact;
    if (this.fingers.has(event.pointerId)) this.moveFinger(event.pointerId, position(event));
    if (contact?.id !== event.pointerId) return;
    if (event.isTrusted && !contact.isTouch && !(event.buttons & 1)) {
      this.lift();
      return;
    }
    const samples = event.getCoalescedEvents?.() ?? [];
    const path = (samples.length ? samples : [event]).map(position);
    for (const at of path) {
      contact.travelled += apart(contact.at, at);
      contact.at = at;
    }
    this.handler.move(path, event);
  }

  private moveFinger(id: number, at: Point): void {
    const [a, b] = this.fingers.values();
    this.fingers.set(id, at);
    const [c, d] = this.fingers.values();
    if (a && b && c && d && apart(a, b) > 0 && apart(c, d) > 0) {
      this.handler.pinch(between(a, b, 0.5), between(c, d, 0.5), apart(c, d) / apart(a, b));
    }
  }

  private up(event: PointerEvent): void {
    this.fingers.delete(event.pointerId);
    if (event.pointerType === "pen") this.penSeen = event.timeStamp;
    if (this.contact?.id === event.pointerId) this.lift(event);
    else this.reportHold();
  }
}

/** How far a wheel has turned, in pixels, whatever unit the browser counts in. */
export function wheelPixels(event: WheelEvent): Point {
  const unit = [1, 16, 400][event.deltaMode] ?? 1;
  return [event.deltaX * unit, event.deltaY * unit];
}
