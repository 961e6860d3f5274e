/** The keys that Lab and Cube share, apart from those that walk. */

import type { Shortcut } from "../shell/mode";

export function sharedShortcuts(actions: Record<string, () => void>): Shortcut[] {
  const key = (keys: string[], label: string, action: string, repeats = false) => ({
    keys,
    label,
    repeats,
    act: () => actions[action]?.(),
  });
  return [
    key(["h"], "Hint", "hint"),
    key(["r"], "Back to the start", "restart"),
    key(["n"], "New maze", "new"),
    key(["u", "mod+z"], "Back to the last walk or maze", "undo"),
    key([" "], "Play or pause", "play"),
    key([","], "Step back or forward", "stepBack", true),
    key(["."], "Step back or forward", "stepOn", true),
    key(["escape"], "Cancel, or close what is playing", "close"),
    key(["+", "="], "Zoom in or out", "zoomIn", true),
    key(["-"], "Zoom in or out", "zoomOut", true),
    key(["0"], "Recentre", "recentre"),
  ];
}
