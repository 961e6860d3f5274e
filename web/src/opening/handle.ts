/** A button that lies on the picture, and is moved by dragging it or by the arrow keys. */

import { apart, minus, type Point } from "../shell/numbers";

/** A pointer that moves fewer pixels than this has tapped. */
export const TAP_PIXELS = 6;
const SHIFTED_STEPS = 5;

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Mover {
  /** Its middle is being dragged to a point of the window. */
  drag(to: Point): void;
  drop?(): void;
  /** An arrow key asks for so many steps. */
  step(by: Point): void;
  /** It has been tapped, or pressed by a key. */
  press?(byKey: boolean): void;
}

export function makeHandle(element: HTMLElement, mover: Mover): void {
  let grip: { id: number; from: Point; offset: Point } | undefined;
  let hasMoved = false;
  element.addEventListener("pointerdown", (event) => {
    if (event.button > 0 || grip) return;
    const { x, y, width, height } = element.getBoundingClientRect();
    const from: Point = [event.clientX, event.clientY];
    grip = { id: event.pointerId, from, offset: minus(from, [x + width / 2, y + height / 2]) };
    hasMoved = false;
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (grip?.id !== event.pointerId) return;
    const at: Point = [event.clientX, event.clientY];
    hasMoved ||= apart(at, grip.from) >= TAP_PIXELS / 2;
    if (hasMoved) mover.drag(minus(at, grip.offset));
  });
  for (const name of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(name, (event) => {
      if (grip?.id !== event.pointerId) return;
      grip = undefined;
      if (hasMoved) mover.drop?.();
    });
  }
  element.addEventListener("click", ({ detail }) => {
    if (!detail || !hasMoved) mover.press?.(!detail);
  });
  element.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const steps = event.shiftKey ? SHIFTED_STEPS : 1;
    mover.step([arrow[0] * steps, arrow[1] * steps]);
  });
}
