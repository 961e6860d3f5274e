/** Dragging, pinching and the wheel move the map. A finger's short, quick swipe is a step. */

import type { Point } from "../shell/numbers";
import { Pointers, wheelPixels } from "../shell/pointers";

const SWIPE_TIME = 280;
const [SHORTEST_SWIPE, LONGEST_SWIPE] = [14, 130];

export interface MapHands {
  grab(): void;
  pan(by: Point): void;
  fling(velocity: Point): void;
  /** Draw back by so many units of zoom, about a pixel of the board. */
  zoom(by: number, about: Point, isEased: boolean): void;
  canSwipe(): boolean;
  swipe(by: Point): void;
}

export function listenForGestures(board: HTMLElement, hands: MapHands): void {
  let [held, latest, velocity]: [Point, Point, Point] = [
    [0, 0],
    [0, 0],
    [0, 0],
  ];
  let [began, moved, maySwipe] = [0, 0, false];
  const onBoard = ([x, y]: Point): Point => {
    const { left, top } = board.getBoundingClientRect();
    return [x - left, y - top];
  };
  const pull = (): Point => [held[0] - latest[0], held[1] - latest[1]];

  new Pointers(board, {
    down(at, event) {
      [held, latest, velocity] = [at, at, [0, 0]];
      began = moved = performance.now();
      maySwipe = event.pointerType === "touch" && hands.canSwipe();
      hands.grab();
      return true;
    },
    move(path) {
      const [now, before] = [performance.now(), latest];
      latest = path.at(-1) ?? latest;
      const speed = (axis: 0 | 1) =>
        velocity[axis] / 2 + ((before[axis] - latest[axis]) * 500) / Math.max(12, now - moved);
      [velocity, moved] = [[speed(0), speed(1)], now];
      maySwipe &&= now - began < SWIPE_TIME && Math.hypot(...pull()) < LONGEST_SWIPE;
      if (maySwipe) return;
      hands.pan(pull());
      held = latest;
    },
    up() {
      const [x, y] = pull();
      if (maySwipe && Math.hypot(x, y) > SHORTEST_SWIPE) hands.swipe([-x, -y]);
      else if (!maySwipe && performance.now() - moved < 60) hands.fling(velocity);
    },
    retract() {},
    pinch(from, to, factor) {
      hands.pan([from[0] - to[0], from[1] - to[1]]);
      hands.zoom(-Math.log10(factor), onBoard(to), false);
    },
  });

  const turn = (event: WheelEvent) => {
    event.preventDefault();
    // A pinch on a trackpad comes as small turns with Ctrl held.
    const by = wheelPixels(event)[1] * (event.ctrlKey ? 0.004 : 0.0012);
    hands.zoom(by, onBoard([event.clientX, event.clientY]), true);
  };
  board.addEventListener("wheel", turn, { passive: false });
  board.addEventListener("dblclick", (event) =>
    hands.zoom(-0.4, onBoard([event.clientX, event.clientY]), true),
  );
}
