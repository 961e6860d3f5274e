/** The steps of the first level. They follow the bench, so nothing has to be dismissed. */

import type { BenchView, PieceView, RayView } from "../types";

export interface Step {
  name: "place" | "carry" | "turn" | "aim";
  mouse: string;
  finger: string;
}

export const STEPS: Step[] = [
  {
    name: "place",
    mouse: "Click the mirror in the tray to stand it on the bench.",
    finger: "Tap the mirror in the tray to stand it on the bench.",
  },
  {
    name: "carry",
    mouse: "Drag the mirror into the beam. The arrow keys move it too.",
    finger: "Drag the mirror into the beam.",
  },
  {
    name: "turn",
    mouse: "Turn the mirror: drag its ring, roll the wheel, or press Q or E.",
    finger: "Turn the mirror: drag its ring, or use the turn buttons.",
  },
  {
    name: "aim",
    mouse: "Slide and turn it until the beam enters the receiver and fills its meter.",
    finger: "Slide and turn it until the beam enters the receiver and fills its meter.",
  },
];

export function stepFor(pieces: PieceView[], bench: BenchView, rays: RayView[]): Step | undefined {
  const mirror = pieces.find(({ movable }) => movable);
  if (!mirror || bench.solved) return undefined;
  const pose = bench.poses[mirror.id];
  const isInBeam = rays.some(({ met }) => met.includes(mirror.id));
  const done = [pose, isInBeam, pose?.[2] !== mirror.angle, false];
  return STEPS[done.findIndex((isDone) => !isDone)];
}
