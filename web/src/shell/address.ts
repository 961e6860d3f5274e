/**
 * The page's own changes to its address. WebKit throws a SecurityError at the 101st `replaceState`
 * in 30 seconds (10 in newer versions), so they are rationed: a burst is written at once, and
 * after that only the latest, at a steady rate. That comes to at most 90 in any 30 seconds.
 */

const BURST = 30;
/** The milliseconds in which one more write is earned. */
export const WRITE_INTERVAL = 500;

/** The address that the open mode was given, or last wrote. Any other is a later navigation. */
let accepted: string | undefined;
let waiting: { hash: string; state: string | null } | undefined;
let timer = 0;
let allowance = BURST;
let countedAt = 0;

/** The address's hash, as it will be once any change that is waiting has been written. */
export function currentAddress(): string {
  return waiting && location.hash === accepted ? waiting.hash : location.hash;
}

/** A navigation has been dealt with: from here on, the page may change the address it led to. */
export function acceptAddress(): void {
  if (location.hash !== accepted) waiting = undefined;
  accepted = location.hash;
}

/** Change the address without opening anything, or adding to the browser's history. */
export function setAddress(
  mode: string,
  parameters: Record<string, string> = {},
  state: string | null = null,
): void {
  const query = String(new URLSearchParams(parameters)).replaceAll("%2C", ",");
  waiting = { hash: `#/${mode}${query && `?${query}`}`, state };
  write();
}

function write(): void {
  clearTimeout(timer);
  const isWritten = waiting?.hash === location.hash && waiting.state === history.state;
  if (isWritten || location.hash !== accepted) waiting = undefined;
  if (!waiting) return;
  const now = performance.now();
  allowance = Math.min(BURST, allowance + (now - countedAt) / WRITE_INTERVAL);
  countedAt = now;
  if (allowance >= 1) {
    allowance--;
    try {
      history.replaceState(waiting.state, "", waiting.hash);
      accepted = location.hash;
      waiting = undefined;
      return;
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "SecurityError")) throw error;
      allowance = 0;
    }
  }
  timer = window.setTimeout(write, (1 - allowance) * WRITE_INTERVAL);
}
