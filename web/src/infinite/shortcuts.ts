/** The keys of the map. */

import type { Shortcut } from "../shell/mode";
import type { Point } from "../shell/numbers";
import { Steering } from "../shell/steering";
import type { MazeMap } from "./map";

/** A key pans by so many pixels at once, and then glides from so many a second. */
const PAN_STEP = 40;
const PAN_SPEED = 700;
const PANS: Record<string, Point> = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };

export type Actions = Record<
  | "autopilot"
  | "route"
  | "fly"
  | "centre"
  | "zoomIn"
  | "zoomOut"
  | "slower"
  | "faster"
  | "goTo"
  | "new",
  () => void
>;

export function shortcutsFor(
  actions: Actions,
  map: MazeMap,
  step: (heading: string) => void,
): Shortcut[] {
  const steering = new Steering(
    ([heading = ""]) => step(heading),
    () => false,
  );
  const pans = Object.entries(PANS).map(([heading, [x, y]]) => ({
    keys: [`shift+arrow${heading}`],
    label: "Pan",
    shown: "Shift + arrows",
    repeats: true,
    act: () => {
      map.pan([x * PAN_STEP, y * PAN_STEP]);
      map.motion.fling([x * PAN_SPEED, y * PAN_SPEED]);
    },
  }));
  return [
    ...steering.shortcuts("Walk", true).filter(({ label }) => label === "Walk"),
    ...pans,
    { keys: ["+", "="], label: "Zoom in or out", repeats: true, act: actions.zoomIn },
    { keys: ["-"], label: "Zoom in or out", repeats: true, act: actions.zoomOut },
    { keys: ["f"], label: "Fly out, or back in", act: actions.fly },
    { keys: ["c", "0"], label: "Centre on your place", act: actions.centre },
    { keys: ["r"], label: "Show the route", act: actions.route },
    { keys: ["p", " "], label: "Autopilot", act: actions.autopilot },
    { keys: [","], label: "Slower or faster", repeats: true, act: actions.slower },
    { keys: ["."], label: "Slower or faster", repeats: true, act: actions.faster },
    { keys: ["g"], label: "Go to", act: actions.goTo },
    { keys: ["n"], label: "New maze", act: actions.new },
  ];
}
