/** The keys of the bench. */

import { TURNS } from "../../boundary/light";
import type { Shortcut } from "../../shell/mode";
import type { Point } from "../../shell/numbers";
import type { TurnSize } from "../moves";

export const WAYS: Record<string, Point> = {
  left: [-1, 0],
  up: [0, -1],
  down: [0, 1],
  right: [1, 0],
};

export interface Commands {
  turn(direction: 1 | -1, size: TurnSize): void;
  nudge(by: Point, isFar: boolean): void;
  /** Select the next piece on the bench. */
  next(): void;
  putBack(): void;
  undo(): void;
  redo(): void;
  reset(): void;
  hint(): void;
  pause(): void;
}

export function shortcutsFor(commands: Commands): Shortcut[] {
  const turns = (label: string, keys: string[], size: TurnSize) =>
    keys.map((key, n) => ({
      keys: [key],
      label,
      repeats: true,
      act: () => commands.turn(n ? 1 : -1, size),
    }));
  const nudges = Object.entries(WAYS).map(([way, by]) => ({
    keys: [`arrow${way}`],
    label: "Nudge; further with Shift",
    repeats: true,
    act: ({ shiftKey }: KeyboardEvent) => commands.nudge(by, shiftKey),
  }));
  return [
    ...turns(`Turn by ${TURNS.usual}°`, ["q", "e"], "usual"),
    ...turns(`Turn to the next ${TURNS.snap}°`, ["shift+q", "shift+e"], "snap"),
    ...turns("Turn by half a degree", [",", "."], "fine"),
    ...nudges,
    { keys: ["n"], label: "Select the next piece", act: commands.next },
    { keys: ["delete", "backspace"], label: "Put back", act: commands.putBack },
    { keys: ["mod+z"], label: "Undo", repeats: true, act: commands.undo },
    { keys: ["mod+shift+z", "mod+y"], label: "Redo", repeats: true, act: commands.redo },
    { keys: ["r"], label: "Reset", act: commands.reset },
    { keys: ["h"], label: "Hint", act: commands.hint },
    { keys: ["escape"], label: "Pause", act: commands.pause },
  ];
}
