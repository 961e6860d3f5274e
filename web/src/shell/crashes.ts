/**
 * Tells whether an earlier page crashed while its engine was starting. Browsers reload a crashed
 * page unasked, so starting again at once could loop.
 *
 * A page keeps a marker in storage while it is visible and its engine is starting. Closing,
 * reloading or hiding the page removes the marker; a crash does not. The page also holds a Web Lock
 * of the same name, which a crash does release, so that other tabs can tell that it is alive.
 */

import { freshWord } from "./numbers";
import { names, PREFIX } from "./storage";

const MARKER = "starting.";

/** In ms: time for another tab's lock, or the removal of its marker, to be seen from this one. */
const GRACE = 400;

const ownKey = PREFIX + MARKER + freshWord();

/** Pages that are served over plain HTTP have no locks. */
const locks: LockManager | undefined = navigator.locks;

let isStarting = false;
let releaseLock: (() => void) | undefined;

const markers = () => names(MARKER).map((name) => PREFIX + name);

function setMarker(isWanted: boolean): void {
  try {
    if (isWanted) localStorage.setItem(ownKey, "");
    else localStorage.removeItem(ownKey);
  } catch {
    // Without storage a crash goes unnoticed. Saving tells the player that storage is blocked.
  }
  releaseLock?.();
  if (!isWanted) return;
  const released = new Promise<void>((resolve) => {
    releaseLock = resolve;
  });
  locks?.request(ownKey, () => released).catch(() => {});
}

const update = () => setMarker(isStarting && !document.hidden);

/** Say whether this page's engine is starting. */
export function setStarting(value: boolean): void {
  isStarting = value;
  update();
}

/** Whether an earlier page crashed while starting. Each crash is reported once. */
export async function takeCrash(): Promise<boolean> {
  const suspects = markers();
  if (!suspects.length) return false;
  await new Promise((resolve) => setTimeout(resolve, GRACE));
  const held = (await locks?.query().catch(() => undefined))?.held ?? [];
  const crashed = markers().filter(
    (key) => suspects.includes(key) && !held.some(({ name }) => name === key),
  );
  for (const key of crashed) localStorage.removeItem(key);
  return crashed.length > 0;
}

document.addEventListener("visibilitychange", update);
addEventListener("pageshow", update);
addEventListener("pagehide", () => setMarker(false));
