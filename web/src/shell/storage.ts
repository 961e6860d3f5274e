/** Browser storage that never throws. Other sites share the origin, so every name has our prefix. */

import { notify } from "./notices";

export const PREFIX = "mazeology.";

let warned = false;

export function read(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** A stored object, or an empty one if there is none that can be read. */
export function readObject(name: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(read(name) ?? "{}") };
  } catch {
    return {};
  }
}

/** Store a value, or with null remove it. False, and one notice a visit, if that failed. */
export function write(name: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, value);
    return true;
  } catch {
    if (!warned) notify("Storage is blocked or full. You can play, but nothing new is saved.");
    warned = true;
    return false;
  }
}

/** In milliseconds. A slower answer came from a person. */
const INSTANT = 500;
let hasAsked = false;

/**
 * Ask the browser not to evict our storage. Safari and Chromium answer silently, and may agree on a
 * later visit. Firefox asks the player, who should be asked only once.
 */
export async function persist(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  try {
    if (read("prompted") || (await navigator.storage.persisted())) return;
    const timer = setTimeout(() => write("prompted", "true"), INSTANT);
    await navigator.storage.persist().finally(() => clearTimeout(timer));
  } catch {
    // An insecure page has no `navigator.storage`. Settings says how else to keep a save.
  }
}

/** Our stored names that begin with `start`, in order. */
export function names(start: string): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return ours.sort().map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
