/** Sends key presses to shortcuts, and leaves the rest to the browser. */

import type { Shortcut } from "./mode";
import { settings } from "./settings";

/** The keys that each kind of control keeps for itself. The first match decides. */
const KEYS_OF: [selector: string, keys: RegExp][] = [
  ["button, a, summary, [type=checkbox]", /^( |Enter)$/],
  ["[type=range]", /^(Arrow|Page|Home|End)/],
  ["input, select, textarea, [contenteditable]", /^(?!Escape)/],
];

function nameOf(event: KeyboardEvent): string {
  let key = event.key.toLowerCase();
  // On a Greek or Cyrillic layout, shortcuts go by the Latin letter on the same key.
  if (/^[^ -~]$/.test(key) && event.code.startsWith("Key")) key = event.code.slice(3).toLowerCase();
  if (/^Numpad[1-9]$/.test(event.code)) key = event.code.toLowerCase();
  return event.ctrlKey || event.metaKey ? `mod+${event.shiftKey ? "shift+" : ""}${key}` : key;
}

/** Whether a key is free for the game: no field or dialog wants it, and it is not turned off. */
function isGameKey(event: KeyboardEvent): boolean {
  const { target } = event;
  if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]"))
    return false;
  const owner = KEYS_OF.find(([kind]) => target instanceof Element && target.closest(kind));
  if (owner?.[1].test(event.key)) return false;
  return settings.keys || nameOf(event).length > 1 || event.key === " ";
}

export function listenForKeys(current: () => Shortcut[]): void {
  addEventListener("keydown", (event) => {
    if (!event.key || !isGameKey(event)) return;
    const name = nameOf(event);
    const shortcuts = current();
    const named = (key: string) => shortcuts.find(({ keys }) => keys.includes(key));
    const shortcut = (event.shiftKey && named(`shift+${name}`)) || named(name);
    if (!shortcut) return;
    event.preventDefault();
    if (shortcut.repeats || !event.repeat) shortcut.act(event);
  });
}
